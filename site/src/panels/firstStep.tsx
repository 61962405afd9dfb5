// Two panels on the step from the start: the fan of gradients, and the inequalities that the step obeys.

import { range } from "d3-array";
import { useContext } from "preact/hooks";
import type { FirstStep, Sides } from "../generated/engine";
import { Arrow } from "../plot/Arrow";
import { Axes, areaOf, extentOf } from "../plot/Axes";
import { CurveLabels } from "../plot/CurveLabels";
import { Plain } from "../plot/plain";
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
  const isPlain = useContext(Plain);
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
  const tips = [[0, 0], step.drawn, step.gradient, ...step.fan];
  const window = [0, 1].map((j) => extentOf([tips.map((tip) => tip[j] as number)], 0.12)) as Window;
  const plot = equalScales(window, areaOf(width, height));
  const at = ([u, v]: Point): Point => [plot.x(u), plot.y(v)];
  const [origin, [meanX, meanY]] = [at([0, 0]), at(step.fanMean)];
  const [gradient, drawn] = [at(step.gradient), at(step.drawn)];
  const tags = [
    {
      ...strokes.gradient,
      points: range(9).map((i): Point => [meanX + 7 * Math.cos(0.8 * i), meanY + 7 * Math.sin(0.8 * i)]),
    },
    { ...strokes.drawn, points: [origin, drawn] },
    ...(isPlain ? [] : [{ ...strokes.error, points: [drawn, gradient] }]),
    { ...strokes.fan, points: step.fan.flatMap((tip): Point[] => [origin, at(tip), [Number.NaN, Number.NaN]]) },
  ];
  return layers(
    <>
      <Axes {...plot} names={[t("fan.first"), t("fan.second")]} />
      {step.fan.map((tip, i) => (
        <Arrow key={i} from={origin} to={at(tip)} {...strokes.fan} />
      ))}
      <Arrow from={origin} to={drawn} {...strokes.drawn} />
      <circle class="fan-mean" cx={meanX} cy={meanY} r={7} fill={paper} stroke={ink} stroke-width={1.5} />
      {!isPlain && <Arrow from={gradient} to={drawn} {...strokes.error} />}
      <Arrow from={origin} to={gradient} {...strokes.gradient} />
      <CurveLabels tags={tags} area={plot.area} />
    </>,
  );
}

export const fan: PanelKind<FocusSpec> = {
  title: () => t("panel.fan"),
  Header: titled("panel.fan"),
  Figure: Fan,
  still: true,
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

/** The expected step alone, as three bars: the loss now, and the two sides of the inequality. */
function Bars({ step: { loss, expected }, colour }: { step: FirstStep; colour: string }) {
  if (!expected) return <p>{t("oneStep.unavailable")}</p>;
  const { ink, muted } = theme.value;
  const bars = [
    { name: "before", tex: "f(x)", value: loss, background: muted },
    { name: "left", tex: oneStepFacts.expected[0], value: expected.left, background: colour },
    { name: "right", tex: oneStepFacts.expected[1], value: expected.right, background: ink },
  ];
  const longest = Math.max(...bars.map(({ value }) => value));
  return (
    <div class="sides">
      {bars.map(({ name, tex, value, background }) => (
        <div key={name}>
          <p>{t(`oneStep.${name}`)}</p>
          <p>
            <Tex tex={`${tex}=`} /> <strong>{formatNumber(value)}</strong>
          </p>
          <div class="side" style={{ width: `${Math.max((100 * value) / longest, 0)}%`, background }} />
        </div>
      ))}
      <p class={expected.right < loss ? "holds" : "withheld"}>
        {t(expected.right < loss ? "oneStep.gains" : "oneStep.harms")}
      </p>
    </div>
  );
}

function OneStep({ study, spec }: PanelProps<FocusSpec>) {
  const step = useFirstStep(study, spec);
  const isPlain = useContext(Plain);
  if (!step) return null;
  const run = focusOf(study, spec);
  if (isPlain && run.outline.plainUpdate) return <Bars step={step} colour={lookOf(run.id).colour} />;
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
  still: true,
};
