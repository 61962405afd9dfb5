// Two panels on the step from the start: the fan of gradients, and the inequalities that the step obeys.
import type { Sides } from "../generated/engine";
import { Arrow } from "../plot/Arrow";
import { Axes, areaOf, extentOf } from "../plot/Axes";
import { keyRow } from "../plot/KeyRow";
import { lookOf, theme } from "../plot/theme";
import { methodName } from "../scene/names";
import type { FocusSpec, Point, Window } from "../scene/scene";
import { focusOf } from "../scene/study";
import { equalScales } from "../stage/camera";
import { useFirstStep } from "../stage/useFirstStep";
import { t } from "../text/catalogue";
import { formatNumber, formatVector } from "../text/numbers";
import { Tex } from "../text/Prose";
import { oneStepFacts } from "../text/statements";
import { titled } from "./focus";
import type { FigureProps, PanelKind, PanelProps } from "./kind";

function Fan({ study, spec, width, height, layers }: FigureProps<FocusSpec>) {
  const step = useFirstStep(study, spec);
  if (!step || ![...step.fan, step.drawn, step.gradient].flat().every(Number.isFinite)) return null;
  const { ink, muted, alert, paper } = theme.value;
  const { colour } = lookOf(focusOf(study, spec).id);
  const count = { shown: step.fan.length, terms: study.outline.terms };
  const strokes = {
    fan: { name: t(count.shown < count.terms ? "fan.some" : "fan.all", count), colour: muted, width: 1, opacity: 0.6 },
    gradient: { name: t("fan.gradient"), colour: ink, width: 3 },
    drawn: { name: t("fan.drawn"), colour, width: 2.5 },
    error: { name: "e = g − ∇f", colour: alert, dash: "4 3", width: 1.8 },
  };
  const key = keyRow(Object.values(strokes), width);
  const tips = [[0, 0], step.drawn, step.gradient, ...step.fan];
  const window = [0, 1].map((j) => extentOf([tips.map((tip) => tip[j] as number)], 0.08)) as Window;
  const plot = equalScales(window, areaOf(width, height, { top: key.top }));
  const at = ([u, v]: Point): Point => [plot.x(u), plot.y(v)];
  const [origin, [meanX, meanY]] = [at([0, 0]), at(step.fanMean)];
  return layers(
    <>
      {key.content}
      <Axes {...plot} names={[t("fan.first"), t("fan.second")]} />
      {step.fan.map((tip, i) => (
        <Arrow key={i} from={origin} to={at(tip)} {...strokes.fan} />
      ))}
      <Arrow from={origin} to={at(step.drawn)} {...strokes.drawn} />
      <circle class="fan-mean" cx={meanX} cy={meanY} r={7} fill={paper} stroke={ink} stroke-width={1.5} />
      <Arrow from={at(step.gradient)} to={at(step.drawn)} {...strokes.error} />
      <Arrow from={origin} to={at(step.gradient)} {...strokes.gradient} />
    </>,
  );
}

export const fan: PanelKind<FocusSpec> = {
  title: () => t("panel.fan"),
  Header: titled("panel.fan"),
  Figure: Fan,
};

function Fact({ name, sign, values }: { name: keyof typeof oneStepFacts; sign: string; values: string[] | null }) {
  const [left, right] = oneStepFacts[name];
  return (
    <div class="fact" data-fact={name}>
      <p class="aside">{t(`oneStep.${name}`)}</p>
      <p>
        <Tex tex={`${left}${sign === "=" ? "=" : "\\le"}{${right}}`} />
      </p>
      <p class="outcome">{values ? values.join(` ${sign} `) : t("oneStep.unavailable")}</p>
    </div>
  );
}

const written = (sides: Sides | null): string[] | null =>
  sides && [
    formatNumber(sides.left, 4) + (sides.error > 0 ? ` ± ${formatNumber(sides.error, 1)}` : ""),
    formatNumber(sides.right, 4),
  ];

function OneStep({ study, spec }: PanelProps<FocusSpec>) {
  const step = useFirstStep(study, spec);
  if (!step) return null;
  const run = focusOf(study, spec);
  const dimension = study.outline.plane.kind === "graph" ? 1 : 2;
  const vectors = [step.fanMean, step.gradient].map((vector) =>
    formatVector(vector.slice(0, dimension).map((value) => (Math.abs(value) < 1e-13 ? 0 : value))),
  );
  return (
    <>
      {!run.outline.plainUpdate && <p class="note">{t("oneStep.plain", { method: methodName(run) })}</p>}
      <Fact name="unbiased" sign="=" values={vectors} />
      <Fact name="expected" sign="≤" values={written(step.expected)} />
      <Fact name="single" sign="≤" values={written(step.single)} />
      <p class="aside">{t("oneStep.now", { loss: formatNumber(step.loss, 4) })}</p>
    </>
  );
}

export const oneStep: PanelKind<FocusSpec> = {
  title: () => t("panel.one-step"),
  Header: titled("panel.one-step"),
  Card: OneStep,
};
