import { scaleLinear } from "d3-scale";
import type { Pose } from "../generated/stage";
import { type Area, across, type Scale, upwards } from "../plot/Axes";
import type { Point, Window } from "../scene/scene";
import type { Study } from "../scene/study";

/** A window of the plane, laid over an area of the figure. */
export interface Viewport {
  area: Area;
  window: Window;
  x: Scale;
  y: Scale;
  /** Where a point of the plane is drawn. On the surface it is NaN outside the window. */
  at(point: Point): Point;
  /** Set while the map is tilted into a surface. */
  pose?: Pose;
  /** On the surface: where the ridge that hides a point is drawn, straight above it, if there is one. */
  ridgeOver?(point: Point): Point | undefined;
}

const span = ([low, high]: Point): number => high - low;

export function stretched(window: Window, area: Area): Viewport {
  const [x, y] = [scaleLinear(window[0], across(area)), scaleLinear(window[1], upwards(area))];
  return { area, window, x, y, at: ([u, v]) => [x(u), y(v)] };
}

/** Shows all of the window, and more along one axis, so that angles are kept. */
export function equalScales(wanted: Window, area: Area): Viewport {
  const perUnit = Math.max(span(wanted[0]) / area.width, span(wanted[1]) / area.height);
  const widen = ([low, high]: Point, length: number): Point => [
    (low + high - perUnit * length) / 2,
    (low + high + perUnit * length) / 2,
  ];
  return stretched([widen(wanted[0], area.width), widen(wanted[1], area.height)], area);
}

/** A map keeps its angles, so that gradients cross contours squarely. */
export const viewportOf = ({ outline }: Study, wanted: Window, area: Area): Viewport =>
  (outline.plane.kind === "graph" ? stretched : equalScales)(wanted, area);

/** Moves the window by a share of its width and height. */
export const panned = (window: Window, shares: Point): Window =>
  window.map((side, j) => side.map((end) => end + (shares[j] as number) * span(side))) as Window;

/** The deepest zoom. Clouds are stored as float32, and beyond this their points would form a lattice. */
const deepestZoom = 2e4;
const widestZoom = 1e-4;

/** Zooms in by a factor, around a point that stays put. */
export function zoomed(window: Window, home: Window, factor: number, centre?: Point): Window {
  const zoom = span(home[1]) / span(window[1]);
  const allowed = Math.min(Math.max(factor, Math.min(widestZoom / zoom, 1)), Math.max(deepestZoom / zoom, 1));
  return window.map((side, j) => {
    const fixed = centre?.[j] ?? (side[0] + side[1]) / 2;
    return side.map((end) => fixed + (end - fixed) / allowed);
  }) as Window;
}
