import { Arrow } from "../plot/Arrow";
import { Axes, areaOf, extentOf } from "../plot/Axes";
import { keyRow } from "../plot/KeyRow";
import { lookOf, theme } from "../plot/theme";
import { stepOf } from "../scene/cursor";
import { additionsOf, axisNames } from "../scene/names";
import type { FocusSpec, Point, Window } from "../scene/scene";
import { focusOf } from "../scene/study";
import { equalScales } from "../stage/camera";
import { hasText, t } from "../text/catalogue";
import { UpdateRule } from "../text/UpdateRule";
import { useWorkspace } from "../workspace/context";
import { useQuery } from "../workspace/useQuery";
import { titled } from "./focus";
import type { FigureProps, PanelKind, PanelProps } from "./kind";

const Title = titled("panel.update");

function Header(props: PanelProps<FocusSpec>) {
  return (
    <>
      <Title {...props} />
      <UpdateRule lines={focusOf(props.study, props.spec).outline.method.update} />
    </>
  );
}

function Figure({ study, spec, width, height, layers }: FigureProps<FocusSpec>) {
  const { position } = useWorkspace().playback;
  const run = focusOf(study, spec);
  const step = Math.ceil(stepOf(study, run, position.value));
  const anatomy = useQuery({ job: "anatomy", args: { run: run.index, step }, about: study }, run.results)?.[0];
  if (!anatomy || ![anatomy.gradient, anatomy.step].flat().every(Number.isFinite)) return null;
  const { ink, muted } = theme.value;
  const rest = `update.rest.${run.spec.method.kind}`;
  const restName = t(hasText(rest) && additionsOf(run.spec).length === 0 ? rest : "update.rest");
  const strokes = {
    gradient: { name: t("update.gradient"), colour: ink, width: 1.8 },
    rest: !run.outline.plainUpdate && { name: restName, colour: muted, dash: "4 3", width: 1.8 },
    step: {
      name: t("update.step", { step: anatomy.number, size: anatomy.size }),
      colour: lookOf(run.id).colour,
      width: 3.5,
    },
  };
  const key = keyRow([strokes.gradient, ...(strokes.rest ? [strokes.rest] : []), strokes.step], width);
  const tips = [[0, 0], anatomy.gradient, anatomy.step];
  const longest = Math.max(...tips.flat().map(Math.abs)) || 1;
  const window = [0, 1].map((j) =>
    extentOf([tips.map((tip) => tip[j] as number), [-longest / 9, longest / 9]], 0.12),
  ) as Window;
  const plot = equalScales(window, areaOf(width, height, { top: key.top + 4 }));
  const at = ([u, v]: Point): Point => [plot.x(u), plot.y(v)];
  const [first, second] = axisNames(study).map((name) => `Δ ${name}`) as [string, string];
  const isGraph = study.outline.plane.kind === "graph";
  return layers(
    null,
    <>
      {key.content}
      <Axes {...plot} y={isGraph ? [] : plot.y} names={[first, isGraph ? "" : second]} />
      <Arrow from={at([0, 0])} to={at(anatomy.step)} {...strokes.step} />
      <Arrow from={at([0, 0])} to={at(anatomy.gradient)} {...strokes.gradient} />
      {strokes.rest && <Arrow from={at(anatomy.gradient)} to={at(anatomy.step)} {...strokes.rest} />}
    </>,
  );
}

export const update: PanelKind<FocusSpec> = { title: () => t("panel.update"), Header, Figure };
