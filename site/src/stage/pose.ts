// The camera of the surface. It is orthographic, so with no turn and no tilt it shows exactly the flat map.
import { cross, extent, max, range } from "d3-array";
import type { Pose, Relief } from "../generated/stage";
import type { Area } from "../plot/Axes";
import type { Point, Window } from "../scene/scene";
import type { Viewport } from "./camera";

/** Shares of the window from its lower left, and a height from 0 to 1. */
export type Spot = [a: number, b: number, h: number];

const radians = Math.PI / 180;
/** The surface's height, as a share of the mean side of its floor. */
const tallness = 0.5;
/** The picture is stretched along one side by up to so much, to fill its tile. */
const mostStretch = 1.8;
/** Room for the axes' names, the buttons and the captions. */
const margins = { side: 6, top: 34, bottom: 24 };

export const floorCorners: Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** `floor` is the size that the surface has on the flat map. `raised` goes from 0 for that map to 1 for the whole surface. */
function poseOf(
  { width, height }: Area,
  [long, deep]: Point,
  [turn, tilt]: Point,
  raised: number,
  ground: Spot[],
): Pose {
  const [sin, cos] = [Math.sin(raised * turn * radians), Math.cos(raised * turn * radians)];
  const [lean, rise] = [Math.sin(raised * tilt * radians), Math.cos(raised * tilt * radians)];
  const tall = tallness * Math.sqrt(long * deep);
  const across = [long * cos, -deep * sin, 0];
  const down = [-long * sin * rise, -deep * cos * rise, -tall * lean];
  // The scale of heights stands on the leftmost corner.
  const leftmost: Spot = [Number(cos < 0), Number(sin > 0), 1];
  const spots = [...ground, leftmost, ...floorCorners.map((corner): Spot => [...corner, 0])];
  const reach = ([a = 0, b = 0, h = 0]: number[]) => extent(spots, ([u, v, w]) => a * u + b * v + h * w) as Point;
  const [[left, right], [top, bottom]] = [reach(across), reach(down)];
  const [side, above, below] = [margins.side, margins.top, margins.bottom].map((margin) => raised * margin) as Spot;
  const [wide, high] = [(width - 2 * side) / (right - left), (height - above - below) / (bottom - top)];
  const most = Math.min(wide, high) * mostStretch ** raised;
  const shares = (factors: number[], fit: number, middle: number, wanted: number, length: number) =>
    [...factors.map((factor) => (fit * factor) / length), (wanted - fit * middle) / length] as Pose["across"];
  // The lamp stays at the viewer's upper left.
  const [lampLeft, lampNear] = [0.6, 0.15];
  return {
    across: shares(across, Math.min(wide, most), (left + right) / 2, width / 2, width),
    down: shares(down, Math.min(high, most), (top + bottom) / 2, (height + above - below) / 2, height),
    toward: [(-sin * lean) / long, (-cos * lean) / deep, rise / tall],
    light: [
      -lampLeft * cos - lampNear * sin,
      lampLeft * sin - lampNear * cos,
      Math.sqrt(1 - lampLeft ** 2 - lampNear ** 2),
    ],
    size: [long, deep, tall],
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

/** A window of the flat map, seen as a surface. */
export function tilted(flat: Viewport, window: Window, relief: Relief, orbit: Point, raised: number): Viewport {
  const { area, x, y } = flat;
  const floor: Point = [x(window[0][1]) - x(window[0][0]), y(window[1][0]) - y(window[1][1])];
  const spotOf = (point: Point): Spot => {
    const [a, b] = window.map(([low, high], j) => ((point[j] as number) - low) / (high - low)) as Point;
    return [a, b, Math.min(a, b) >= 0 && Math.max(a, b) <= 1 ? heightAt(relief, point) : Number.NaN];
  };
  const ground = cross(
    ...(window.map(([low, high]) => range(9).map((i) => low + ((high - low) * (i + 0.01)) / 8.02)) as [
      number[],
      number[],
    ]),
  );
  const pose = poseOf(area, floor, orbit, raised, ground.map(spotOf));
  const ridgeOver = (point: Point) => {
    const [a, b, h] = spotOf(point);
    const [alongA, alongB, up] = pose.toward.map((part) => part / Math.hypot(pose.toward[0], pose.toward[1])) as Spot;
    // The height that the point would need in order to be seen over each place between it and the viewer.
    const needed = range(0.01, 1, 0.01).map((way) => {
      const place = window.map(([low, high], j) => (point[j] as number) + way * (j ? alongB : alongA) * (high - low));
      return spotOf(place as Point)[2] - way * up;
    });
    const horizon = max(needed) ?? h;
    return horizon > h + 0.025 ? project(pose, area, [a, b, horizon]) : undefined;
  };
  return { ...flat, window, pose, ridgeOver, at: (point) => project(pose, area, spotOf(point)) };
}
