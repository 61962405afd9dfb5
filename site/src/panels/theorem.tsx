import { Select } from "../controls/Select";
import type { Quantity } from "../generated/engine";
import { lookOf, theme } from "../plot/theme";
import { runName } from "../scene/names";
import type { TheoremSpec } from "../scene/scene";
import type { Study } from "../scene/study";
import { focusOf } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import type { Workspace } from "../workspace/workspace";
import { CurveChart, type Overlay } from "./CurveChart";
import { AxisChips } from "./chart";
import type { FigureProps, PanelKind, PanelProps } from "./kind";
import { TheoremCard } from "./TheoremCard";
import { TheoremPlaque } from "./TheoremPlaque";

function Header({ study, path }: PanelProps<TheoremSpec>) {
  return (
    <>
      <Select
        path={`${path}.bound`}
        label={t("panel.theorem")}
        options={study.outline.bounds.map((id) => [id as TheoremSpec["bound"], t(`bound.${id}.name`)])}
        bare
      />
      <AxisChips path={path} />
    </>
  );
}

function overlaysOf(workspace: Workspace, study: Study, spec: TheoremSpec, quantity: Quantity): Overlay[] {
  const { ink, muted } = theme.value;
  const run = focusOf(study, spec);
  const { colour } = lookOf(run.id);
  const summary = run.results.summary.value;
  const overlays: Overlay[] = [];
  const add = (overlay: Omit<Overlay, "run">) => overlays.push({ ...overlay, run });

  for (const each of study.runs) {
    const values = each.results.summary.value?.theory?.exact[quantity];
    if (values) overlays.push({ name: t("theorem.exact"), colour: ink, width: 0.9, values, run: each });
  }
  const last = summary?.curves.gap;
  if (quantity === "averagedGap" && last) {
    add({
      name: t("theorem.lastIterate"),
      colour,
      width: 1.2,
      opacity: 0.5,
      values: last.mean,
      framed: true,
    });
  }
  const plateau = summary?.curves[quantity]?.plateau ?? Number.NaN;
  if (
    (quantity === "gap" || quantity === "squaredDistance") &&
    run.outline.constantStep &&
    plateau > study.outline.resolution
  ) {
    const values = run.outline.measuredSteps.map(() => plateau);
    add({ name: t("theorem.measuredFloor"), colour, dash: "2 3", width: 1.2, values });
  }

  const verdict = summary?.theory?.bounds[spec.bound];
  if (!verdict || verdict.objection) return overlays;
  add({
    name: study.runs.length > 1 ? t("theorem.boundFor", { run: runName(study, run) }) : t("theorem.bound"),
    colour: ink,
    width: 3,
    values: verdict.value,
    framed: true,
  });
  const hidden = false;
  if (verdict.floor.some((value) => value > 0)) {
    const isFloor = verdict.floor.at(-1) === verdict.floor[0];
    if (verdict.falling.some((value) => value > 0)) {
      add({ name: t("theorem.falling"), colour: muted, dash: "6 4", width: 1.5, values: verdict.falling, hidden });
    }
    const name = t(isFloor ? "theorem.floor" : "theorem.noiseTerm");
    add({ name, colour: muted, dash: "2 3", width: 1.5, values: verdict.floor, hidden });
  }
  return overlays;
}

function Figure(props: FigureProps<TheoremSpec>) {
  const workspace = useWorkspace();
  const { study, spec } = props;
  const y = study.outline.bounded[spec.bound] as Quantity;
  const run = focusOf(study, spec);
  const { colour } = lookOf(run.id);
  const withheld = run.results.summary.value?.theory?.bounds[spec.bound]?.objection;
  return (
    <CurveChart
      {...props}
      spec={{ ...spec, x: "step", y }}
      band="error"
      keys={[
        { name: t("theorem.measured"), colour, width: 7, opacity: 0.45 },
        ...(withheld
          ? [
              {
                name: t("theorem.noBound") + (study.runs.length > 1 ? `: ${runName(study, run)}` : ""),
                colour: "none",
              },
            ]
          : []),
      ]}
      overlays={overlaysOf(workspace, study, spec, y)}
    />
  );
}

export const theorem: PanelKind<TheoremSpec> = {
  title: (_, { bound }) => t(`bound.${bound}.name`),
  Header,
  Figure,
  Card: TheoremCard,
  Plaque: TheoremPlaque,
};
