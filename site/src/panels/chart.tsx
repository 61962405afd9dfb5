import { useContext } from "preact/hooks";
import { Select } from "../controls/Select";
import { Toggle } from "../controls/Toggle";
import type { Quantity } from "../generated/engine";
import { Plain } from "../plot/plain";
import { lookOf, theme } from "../plot/theme";
import type { PanelPath } from "../scene/paths";
import type { ChartSpec } from "../scene/scene";
import { isNetwork, type Run, type Study } from "../scene/study";
import { t } from "../text/catalogue";
import { CurveChart, jitters, type Overlay } from "./CurveChart";
import type { FigureProps, PanelKind, PanelProps } from "./kind";
import { quantityName } from "./series";

export function AxisChips({ path, linearY }: { path: PanelPath; linearY?: boolean }) {
  return (
    <span class="chips">
      <Toggle path={`${path}.logX`} label={t("chart.logX")} chip />
      {!linearY && <Toggle path={`${path}.logY`} label={t("chart.logY")} chip />}
    </span>
  );
}

function Header({ study, spec, path }: PanelProps<ChartSpec>) {
  // Without an f*, the gap is the loss, which is then offered once.
  const twin = study.outline.constants.fStar ? undefined : spec.y === "gap" ? "loss" : "gap";
  const quantities = study.outline.quantities.filter((y) => y !== twin);
  const timed = study.scene.view.lanes > 1 || spec.x === "time";
  return (
    <>
      <Select
        path={`${path}.y`}
        label={t("chart.quantity")}
        options={quantities.map((y) => [y, t(`quantity.${quantityName(study, y)}`)])}
        bare
      />
      <Select
        path={`${path}.x`}
        label={t("chart.abscissa")}
        options={(["step", "epoch", "cost", "time"] as const)
          .filter((x) => x !== "time" || timed)
          .map((x) => [x, t(`chart.by.${x}`)])}
        bare
      />
      <AxisChips path={path} linearY={spec.y === "accuracy"} />
    </>
  );
}

/** The test loss has the run's own line and its band, and the training loss a thin line under it. */
function BothLosses(props: FigureProps<ChartSpec>) {
  const overlays = props.study.runs.flatMap((run) => {
    const values = run.results.summary.value?.curves.loss?.mean;
    const { colour } = lookOf(run.id);
    return values ? { name: t("shift.train"), width: 1.1, opacity: 0.75, colour, run, values, framed: true } : [];
  });
  return <CurveChart {...props} band="spread" role={t("shift.test")} overlays={overlays} />;
}

/** Each run's threshold of stability, where it has one. */
const edgesOf = ({ runs }: Study): Overlay[] =>
  runs
    .filter(({ outline }) => outline.edge > 0)
    .map((run) => ({
      ...levelLine(run, run.outline.edge),
      name: "2/α",
      colour: lookOf(run.id).colour,
      framed: true,
    }));

/** A logarithmic axis has no step 0. Where the first step more than doubles the loss, a level line shows where it began. */
const startsOf = ({ runs }: Study, { y, logX }: ChartSpec): Overlay[] =>
  runs.flatMap((run) => {
    const means = logX && (y === "gap" || y === "loss") ? run.results.summary.value?.curves[y]?.mean : undefined;
    const [start = 0, next = 0] = means ?? [];
    if (!means || start <= 0 || !(next > 2 * start)) return [];
    return { ...levelLine(run, start), name: t("stage.start"), colour: theme.value.muted, framed: true };
  });

/** The level at which a jittering run has stopped falling, if it has. */
export function floorOf(study: Study, run: Run, y: Quantity): number | undefined {
  const plateau = run.results.summary.value?.curves[y]?.plateau ?? Number.NaN;
  const hasFloor = (y === "gap" || y === "squaredDistance") && jitters(run) && plateau > study.outline.resolution;
  return hasFloor ? plateau : undefined;
}

export const levelLine = (run: Run, level: number) => ({
  run,
  values: run.outline.measuredSteps.map(() => level),
  dash: "2 4",
  width: 1.4,
});

const floorsOf = (study: Study, { y }: ChartSpec): Overlay[] =>
  study.runs.flatMap((run) => {
    // Repeats that lie close together have stalled on flat ground, and noise is not what holds them.
    const { low, high } = run.results.summary.value?.curves[y] ?? {};
    const floor = !isNetwork(study) && Number(high?.at(-1)) > 2 * Number(low?.at(-1)) && floorOf(study, run, y);
    return floor ? { ...levelLine(run, floor), name: t("chart.floor"), colour: theme.value.muted } : [];
  });

function Figure(props: FigureProps<ChartSpec>) {
  const { study, spec } = props;
  const isPlain = useContext(Plain);
  if (spec.y === "bothLosses") return <BothLosses {...props} />;
  const overlays =
    spec.y === "sharpness" ? edgesOf(study) : [...startsOf(study, spec), ...(isPlain ? floorsOf(study, spec) : [])];
  const unmeasured = study.runs.some(({ results: { summary } }) => summary.value && !summary.value.curves[spec.y]);
  const keys = [
    ...(spec.y.startsWith("step") && study.runs.some((run) => run.spec.method.rule)
      ? [{ name: t("chart.ruleSize"), colour: "none" }]
      : []),
    ...(unmeasured ? [{ name: t("chart.overBudget"), colour: "none" }] : []),
  ];
  return <CurveChart {...props} band="spread" keys={keys} overlays={overlays} />;
}

export const chart: PanelKind<ChartSpec> = {
  title: (study, { x, y }) => `${t(`quantity.${quantityName(study, y)}`)} ${t(`chart.by.${x}`)}`,
  Header,
  Figure,
};
