// The camera of the surface. It is orthographic, so with no turn and no tilt it shows exactly the flat map.
import { extent } from "d3-array";
import type { Pose, Relief } from "../generated/stage";
import type { Area } from "../plot/Axes";
import type { Point } from "../state/scene";
import type { Viewport } from "./camera";

/** Shares of the window from its lower left, and a height from 0 to 1. */
export type Spot = [a: number, b: number, h: number];

const radians = Math.PI / 180;
/** The surface's height, as a share of the shorter side of its floor. */
const tallness = 0.5;
/** Room for the axes' names, the buttons and the captions. */
const margins = { side: 14, top: 14, bottom: 22 };

export const floorCorners: Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** `raised` goes from 0 for the flat map to 1 for the whole surface. */
export function poseOf({ width, height }: Area, [turn, tilt]: Point, raised: number): Pose {
  const [sin, cos] = [Math.sin(raised * turn * radians), Math.cos(raised * turn * radians)];
  const [lean, rise] = [Math.sin(raised * tilt * radians), Math.cos(raised * tilt * radians)];
  const tall = tallness * Math.min(width, height);
  const across = [width * cos, -height * sin, 0];
  const down = [-width * sin * rise, -height * cos * rise, -tall * lean];
  const reach = ([a = 0, b = 0, h = 0]: number[]) =>
    extent(floorCorners.flatMap(([u, v]) => [a * u + b * v, a * u + b * v + h])) as Point;
  const [[left, right], [top, bottom]] = [reach(across), reach(down)];
  const [side, above, below] = [margins.side, margins.top, margins.bottom].map((margin) => raised * margin) as Spot;
  const fit = Math.min((width - 2 * side) / (right - left), (height - above - below) / (bottom - top));
  const shares = (factors: number[], middle: number, wanted: number, length: number) =>
    [...factors.map((factor) => (fit * factor) / length), (wanted - fit * middle) / length] as Pose["across"];
  // The lamp stays at the viewer's upper left.
  const [lampLeft, lampNear] = [0.6, 0.15];
  return {
    across: shares(across, (left + right) / 2, width / 2, width),
    down: shares(down, (top + bottom) / 2, (height + above - below) / 2, height),
    toward: [(-sin * lean) / width, (-cos * lean) / height, rise / tall],
    light: [
      -lampLeft * cos - lampNear * sin,
      lampLeft * sin - lampNear * cos,
      Math.sqrt(1 - lampLeft ** 2 - lampNear ** 2),
    ],
    size: [width, height, tall],
    lit: raised,
  };
}

/** Where a spot is in the figure. */
export function project({ across, down }: Pose, { left, top, width, height }: Area, [a, b, h]: Spot): Point {
  const share = ([p, q, r, constant]: Pose["across"]) => p * a + q * b + r * h + constant;
  return [left + width * share(across), top + height * share(down)];
}

function heightAt({ window, columns, rows, heights }: Relief, point: Point): number {
  const [i, j] = [columns, rows].map((count, axis) => {
    const [low, high] = window[axis] as Point;
    return Math.round((((point[axis] as number) - low) / (high - low)) * (count - 1));
  }) as Point;
  return heights[j * columns + i] ?? Number.NaN;
}

/** The same window, seen as a surface. */
export function tilted(flat: Viewport, pose: Pose, relief: Relief): Viewport {
  const { window, area } = flat;
  const at = (point: Point): Point => {
    const [a, b] = window.map(([low, high], j) => ((point[j] as number) - low) / (high - low)) as Point;
    const inside = Math.min(a, b) >= 0 && Math.max(a, b) <= 1;
    return project(pose, area, [a, b, inside ? heightAt(relief, point) : Number.NaN]);
  };
  return { ...flat, pose, at };
}
