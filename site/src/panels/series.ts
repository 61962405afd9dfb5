// A chart's numbers and scales.
import { max } from "d3-array";
import { scaleLinear, scaleLog } from "d3-scale";
import type { Curve, Quantity } from "../generated/engine";
import { type Area, across, extentOf, type Scale, upwards } from "../plot/Axes";
import { indexAt } from "../scene/cursor";
import type { Abscissa, Axes, Point } from "../scene/scene";
import type { Run, Study } from "../scene/study";
import { hasText, t } from "../text/catalogue";

export interface Series {
  run: Run;
  /** The abscissa at each measured step. */
  along: Float64Array;
  curve: Curve;
  band: [Float64Array, Float64Array];
}

/** A run's step, epoch or cost at each of its trail steps. */
export function abscissaOf({ outline }: Study, run: Run, x: Abscissa): Float64Array {
  if (x === "step") return run.outline.trailSteps;
  return x === "epoch" ? run.outline.cost.map((cost) => cost / outline.terms) : run.outline[x];
}

/** The same at each of its measured steps. */
export function alongOf(study: Study, run: Run, x: Abscissa): Float64Array {
  const { measuredSteps, trailSteps } = run.outline;
  const all = abscissaOf(study, run, x);
  return measuredSteps.map((step) => all[indexAt(trailSteps, step)] as number);
}

export const finite = (value: number | undefined): number => (Number.isFinite(value) ? (value as number) : Number.NaN);

/** Two standard errors either way, as a factor: that is the same where they are small, and never reaches zero. */
function errorBand({ mean, error }: Curve): Series["band"] {
  const edge = (sign: number) =>
    // The variance of an exploding run overflows long before its mean does.
    mean.map((value, i) => value * Math.exp((2 * sign * finite(error[i])) / (Math.abs(value) || 1)));
  return [edge(-1), edge(1)];
}

export function seriesOf(study: Study, { x, y }: Axes, band: "spread" | "error"): Series[] {
  return study.runs.flatMap((run): Series[] => {
    const curve = run.results.summary.value?.curves[y === "bothLosses" ? "testLoss" : y];
    if (!curve) return [];
    const along = alongOf(study, run, x);
    return [{ run, curve, along, band: band === "error" ? errorBand(curve) : [curve.low, curve.high] }];
  });
}

export const isSum = (y: Quantity): boolean => y === "stepSum" || y === "stepSquares";

/** Without an f*, the engine measures the loss itself. */
const withoutMinimum: Partial<Record<Quantity, string>> = { gap: "loss", averagedGap: "averagedLoss" };

export const quantityName = ({ outline }: Study, y: Quantity): string =>
  (!outline.constants.fStar && withoutMinimum[y]) || y;

export const quantitySymbol = (study: Study, y: Quantity): string => t(`symbol.${quantityName(study, y)}`);

/** A quantity's axis titles, from the longest down. A part of a lesson has words before symbols. */
export function quantityTitles(study: Study, y: Quantity, isPlain: boolean): string[] {
  const [name, symbol] = [quantityName(study, y), quantitySymbol(study, y)];
  const words = hasText(`words.${name}`) && t(`words.${name}`);
  const short = t(`quantity.${name}`).toLowerCase();
  if (!isPlain) return [symbol, short, ...(/loss/i.test(name) ? [t("words.loss")] : [])];
  return words ? [t("words.with", { words, symbol }), words, short, symbol] : [short, symbol];
}

/** Below this a value is rounding error, and a curve leaves the chart instead of showing a false floor. */
export function resolutionOf({ outline }: Study, y: Quantity): number {
  if (y === "gap" || y === "averagedGap") return outline.resolution;
  if (y === "stepSize") return 0;
  return y === "distance" ? 1e-12 : 1e-25;
}

function verticalDomain(study: Study, spec: Axes, series: Series[], more: Float64Array[], logarithmic: boolean): Point {
  // Step 0 is not on a logarithmic axis.
  const measured = series.flatMap(({ curve, band }) => [curve.mean, ...band]);
  const lists = measured.map((list) => (spec.logX || (isSum(spec.y) && logarithmic) ? list.subarray(1) : list));
  const opening =
    isSum(spec.y) || spec.y === "stepSize"
      ? Infinity
      : Math.max(...series.map(({ curve }) => Math.abs(curve.mean[0] ?? 0)));
  // A run that explodes goes off the top, so that the others stay readable.
  const ceiling = (opening || 1) * (logarithmic ? 1e8 : 1e3);
  const explodes = (list: Float64Array) => list.some((value) => value > ceiling);
  const top = (opening || 1) * (logarithmic ? 1e4 : 3);
  const shown = [...more, ...lists.map((list) => (explodes(list) ? list.map((value) => Math.min(value, top)) : list))];
  if (!logarithmic) return extentOf([...shown, spec.y === "accuracy" ? [1] : [0]]);
  // A run that converges to rounding error would flatten all the others.
  // A cosine ends at a step of zero.
  const smallestStep =
    spec.y === "stepSize" ? (max(lists, (list) => max(list.filter(Number.isFinite))) ?? 1) * 1e-5 : 0;
  const floor = Math.max(resolutionOf(study, spec.y), smallestStep, Number.isFinite(opening) ? opening * 1e-13 : 0);
  const [low, high] = extentOf(
    shown.map((list) => list.map((value) => Math.log10(Math.max(value, floor)))),
    0,
  );
  const pad = Math.max((high - low) / 25, (1 - (high - low)) / 2);
  return [Math.max(10 ** (low - pad), 1.001 * floor), 10 ** (high + pad)];
}

export function scalesOf(
  study: Study,
  spec: Axes,
  series: Series[],
  more: Float64Array[],
  area: Area,
): { x: Scale; y: Scale } {
  const abscissae = study.runs.map((run) => abscissaOf(study, run, spec.x));
  // A rule that takes no gradient costs nothing.
  const last = Math.max(...abscissae.map((values) => values.at(-1) as number)) || 1;
  const first = Math.min(...abscissae.map((values) => values[1] || last));
  // A loss that is not measured from its minimum may be negative, and so may a curvature.
  const signed =
    ["loss", "averagedLoss", "sharpness"].includes(quantityName(study, spec.y)) &&
    series.some(({ curve }) => curve.mean.some((value) => value < 0));
  const logY = spec.logY && !signed && spec.y !== "accuracy";
  const domain = verticalDomain(study, spec, series, more, logY);
  return {
    x: spec.logX ? scaleLog([first, Math.max(last, 10 * first)], across(area)) : scaleLinear([0, last], across(area)),
    y: (logY ? scaleLog : scaleLinear)(domain, upwards(area)),
  };
}

/** Like the scale, but for zero on a logarithmic axis, which lies far off its low end. */
export const placing =
  (scale: Scale) =>
  (value: number | undefined): number =>
    value === undefined ? Number.NaN : scale("base" in scale ? Math.max(value, 1e-300) : value);
