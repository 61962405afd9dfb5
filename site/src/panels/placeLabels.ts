import type { Area } from "../plot/Axes";
import { widthOf } from "../plot/marks";
import type { Point } from "../scene/scene";

export interface Wish {
  text: string;
  colour: string;
  /** The points that it may stand beside, best first. */
  beside: Point[];
}

const margin = 7;
const directions: Point[] = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];

/** Finds each label's centre: inside the area, clear of the labels before it, and over as little ink as it can. */
export function placeLabels(wishes: Wish[], ink: Point[], area: Area, size: number): (Wish & { at: Point })[] {
  const placed: (Wish & { at: Point; half: number })[] = [];
  for (const wish of wishes) {
    const half = widthOf(wish.text, size) / 2;
    const within = (at: number, low: number, length: number, reach: number) =>
      Math.min(Math.max(at, low + reach + 3), low + length - reach - 3);
    const places = wish.beside.flatMap(([u, v]) =>
      directions.map(
        ([du, dv]): Point => [
          within(u + du * (half + margin), area.left, area.width, half),
          within(v + dv * (size / 2 + margin), area.top, area.height, size / 2),
        ],
      ),
    );
    const costs = places.map(([u, v]) => {
      const covers = ([x, y]: Point, across: number, up: number) =>
        Math.abs(x - u) < half + across && Math.abs(y - v) < size / 2 + up;
      const labels = placed.filter((other) => covers(other.at, other.half + margin, size / 2 + 2));
      return 1000 * labels.length + ink.filter((point) => covers(point, 4, 4)).length;
    });
    const at = places[costs.indexOf(Math.min(...costs))];
    if (at) placed.push({ ...wish, at, half });
  }
  return placed;
}
