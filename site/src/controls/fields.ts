import type { Point } from "../state/scene";
import type { Study } from "../state/study";
import type { NumberFieldProps } from "./NumberField";
import { evenStops, logStops } from "./stops";

type Slider = Pick<NumberFieldProps, "stops" | "marks" | "whole" | "full">;

const usualMarks = ["oneOverL", "twoOverL", "twoOverLmax", "minimum", "tuned"];

/** How a slider for a field behaves, over a given range or one that suits the problem. */
export function sliderFor(
  { outline, runs }: Study,
  field: string,
  run: number,
  { range, marks = usualMarks }: { range?: Point; marks?: string[] } = {},
): Slider {
  if (field === "batch") {
    const [low, high] = range ?? [1, Math.max(outline.terms, 2)];
    return { stops: logStops(low, Math.min(high, Math.max(outline.terms, 8)), true), whole: true, full: true };
  }
  if (field === "step.size") {
    const usualSize = runs[run]?.outline.usualSize;
    const decade = Math.round(Math.log10(usualSize || 1 / (outline.constants.L?.value || 1)));
    const top = Math.max(decade + 2, ...outline.marks.map(({ size }) => Math.ceil(Math.log10(2 * size))));
    const [low, high] = range ?? [Number(`1e${decade - 3}`), Number(`1e${top}`)];
    // The marks are about a constant multiple of the gradient.
    const offered = runs[run]?.spec.step.kind === "constant" && !usualSize ? marks : [];
    return { stops: logStops(low, high), marks: outline.marks.filter(({ name }) => offered.includes(name)) };
  }
  if (/method\.(beta\d?|alpha)$/.test(field))
    return { stops: [...evenStops(0, 0.85, 0.05), ...evenStops(0.86, 0.99, 0.01)] };
  if (field.endsWith("kappa")) return { stops: logStops(1, 1000) };
  const whole = /(^|\.)(n|features|steps|repeats|seed|lanes|period|every|length|splitSeed)$/.test(field);
  return range ? { stops: logStops(...range, whole), whole } : { whole };
}
