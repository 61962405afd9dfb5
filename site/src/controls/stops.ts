// A slider moves between stops, so that it only ever gives round numbers and each arrow key changes the value.
import { bisectRight, range } from "d3-array";

export function evenStops(low: number, high: number, stride: number): number[] {
  return range(low, high + stride / 2, stride).map((value) => Number(value.toFixed(10)));
}

/** For a decay factor such as momentum's β, whose distance from 1 is what matters. */
export const decayStops = [...evenStops(0, 0.85, 0.05), ...evenStops(0.86, 0.99, 0.01), 0.995, 0.998, 0.999];

/** Forty stops to a decade, rounded to two digits. */
export function logStops(low: number, high: number, whole = false): number[] {
  const inner = range(Math.floor(40 * Math.log10(low)), 40 * Math.log10(high))
    .map((i) => Number((10 ** (i / 40)).toPrecision(2)))
    .map((value) => (whole ? Math.round(value) : value))
    .filter((value) => value > low && value < high);
  return [...new Set([low, ...inner, high])];
}

/** Where a value lies among the stops, as an index with a fraction. */
export function placeOf(stops: number[], value: number): number {
  const index = Math.min(Math.max(bisectRight(stops, value) - 1, 0), stops.length - 2);
  const [low = 0, high = 1] = stops.slice(index, index + 2);
  return index + Math.min(Math.max((value - low) / (high - low), 0), 1);
}
