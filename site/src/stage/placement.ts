// Finds places on the plot where labels cover little.
import type { Area } from "../plot/Axes";
import type { Point } from "../scene/scene";

export interface Wish {
  width: number;
  height: number;
  /** Points, in figure units, any of which the label may stand next to. */
  anchors: Point[];
  /** The least distance between the text and its anchor. */
  clearance: number;
  /** Set if the label may be left out when every place is crowded. */
  optional?: boolean;
  /** The side that it prefers, as an index of `directions`. A moving label keeps its last, so that it does not flit about. */
  side?: number;
}

export interface Placed extends Area {
  anchor: number;
  side: number;
  /** Set if it found no room next to its anchor, and needs a line to it. */
  isFar: boolean;
}

const directions: Point[] = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [0.85, -0.85],
  [-0.85, -0.85],
  [0.85, 0.85],
  [-0.85, 0.85],
];

export const around = ([x, y]: Point, reach: number): Area => ({
  left: x - reach,
  top: y - reach,
  width: 2 * reach,
  height: 2 * reach,
});

export const overlap = (a: Area, b: Area): boolean =>
  a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;

/** The point of a box that is nearest to a given one. */
export const nearestIn = ({ left, top, width, height }: Area, [x, y]: Point): Point => [
  Math.max(Math.min(x, left + width), left),
  Math.max(Math.min(y, top + height), top),
];

/** Places each label in turn within the area, where it covers the least of `ink`, and nothing that is taken. */
export function placeLabels(wishes: Wish[], ink: Point[], area: Area, fixed: Area[]): (Placed | undefined)[] {
  const taken = [...fixed];
  const spots = ink.map((at) => around(at, 2));
  return wishes.map(({ width, height, anchors, clearance, optional, side: before }) => {
    const corners = {
      left: area.left + 4,
      top: area.top + 2,
      width: area.width - width - 8,
      height: area.height - height - 4,
    };
    let best: Placed | undefined;
    let lowest = optional ? 3 : Infinity;
    for (const further of optional ? [0] : [0, 22, 44, 70, 100]) {
      anchors.forEach(([x, y], anchor) => {
        directions.forEach(([dx, dy], side) => {
          let cost = 2 * further - (side === before ? 8 : 0);
          if (cost >= lowest) return;
          const reach = clearance + further;
          const wanted: Point = [x + dx * (width / 2 + reach) - width / 2, y + dy * (height / 2 + reach) - height / 2];
          const [left, top] = nearestIn(corners, wanted);
          const box = { left, top, width, height };
          if (taken.some((other) => overlap(box, other))) return;
          for (const spot of spots) if (overlap(box, spot)) cost++;
          if (cost < lowest) [best, lowest] = [{ ...box, anchor, side, isFar: further > 0 }, cost];
        });
      });
    }
    if (best) taken.push(best);
    return best;
  });
}
