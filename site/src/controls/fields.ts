// How the engine's description of a field becomes a control.

import type { Description, Slider } from "../generated/engine";
import type { CheckedPath, Path } from "../scene/paths";
import { checkedPath, enginePath } from "../scene/paths";
import type { Point } from "../scene/scene";
import type { Study } from "../scene/study";
import type { NumberFieldProps } from "./NumberField";
import { decayStops, evenStops, logStops } from "./stops";

type Behaviour = Pick<NumberFieldProps, "stops" | "marks" | "whole" | "full" | "automatic">;

const usualMarks = ["oneOverL", "twoOverL", "twoOverLmax", "minimum", "tuned"];

export function describe({ scene, outline }: Study, path: string): Description | undefined {
  const wanted = enginePath(scene, path);
  return outline.fields.find((field) => field.path === wanted);
}

/** The fields directly under a path, each with its name and with its path as given. */
export function fieldsUnder(
  { scene, outline }: Study,
  path: Path,
): (Description & { name: string; path: CheckedPath })[] {
  const prefix = `${enginePath(scene, path)}.`;
  return outline.fields.flatMap((field) => {
    const name = field.path.slice(prefix.length);
    return field.path.startsWith(prefix) && !/[.[]/.test(name)
      ? { ...field, name, path: checkedPath(`${path}.${name}`) }
      : [];
  });
}

function stopsOf({ scale, low, high }: Slider, whole: boolean): number[] {
  if (scale === "decay") return decayStops.filter((stop) => stop >= low && stop <= Math.max(high, 0.05 + low));
  if (scale === "logarithmic") return logStops(low, high, whole);
  const stops = evenStops(low, high, (high - low) / 100);
  return whole ? [...new Set(stops.map(Math.round))] : stops;
}

/** How the control of a number behaves, over a given range or the engine's. */
export function behaviourOf(
  study: Study,
  path: string,
  { range, marks = usualMarks }: { range?: Point; marks?: string[] } = {},
): Behaviour {
  const { outline, runs } = study;
  const { type, slider, presence, usual, path: own = "" } = describe(study, path) ?? {};
  const whole = type === "whole";
  const [, index, field] = /^runs\[(\d+)\]\.(.+)/.exec(own) ?? [];
  const [from, high] = range ?? [slider?.low ?? 1, slider?.high ?? 1];
  const low = field === "batch" ? Math.max(from, 1) : field === "step.size" && from <= 0 ? high / 1000 : from;
  if (field === "batch")
    return { stops: logStops(low, Math.min(high, Math.max(outline.terms, 8)), true), whole, full: true };
  if (field === "step.size") {
    const run = runs[Number(index)]?.outline;
    const top = Math.max(high, ...outline.marks.map(({ size }) => Number(`1e${Math.ceil(Math.log10(2 * size))}`)));
    // The marks hold only for a constant step along the plain gradient.
    const offered = run?.constantStep && run.feelsCurvature ? marks : [];
    return {
      stops: logStops(low, range ? high : top),
      marks: outline.marks.filter(({ name }) => offered.includes(name)),
    };
  }
  // An author's range may reach zero, or differ from the engine's.
  const scale = low <= 0 && slider?.scale !== "decay" ? "even" : (slider?.scale ?? "logarithmic");
  const stops = slider || range ? stopsOf({ scale, low, high }, whole) : undefined;
  if (own === "view.shift" && outline.breakEven > 0)
    return { stops, marks: [{ name: "breakEven", size: outline.breakEven }] };
  return { stops, whole, automatic: presence === "automatic" ? usual : undefined };
}
