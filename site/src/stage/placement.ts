// Finds places on the plot where labels cover little.
import { widthOf } from "../plot/marks";
import type { Point } from "../scene/scene";
import type { Viewport } from "./camera";

export interface Wish {
  text: string;
  /** Points, in figure units, any of which the label may stand next to. */
  anchors: Point[];
  /** The least distance between the text and its anchor. */
  clearance: number;
  /** Set if the label may be left out when every place is crowded. */
  optional?: boolean;
}

export interface Placed {
  at: Point;
  anchor: number;
}

/** A place one label high. */
export interface Taken {
  at: Point;
  halfWidth: number;
}

const halfHeight = 9;
const directions: Point[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [0.8, -0.8],
  [-0.8, -0.8],
  [0.8, 0.8],
  [-0.8, 0.8],
];

/** Places each label in turn where it covers the least of `ink` and none of the labels before it. */
export function placeLabels(wishes: Wish[], ink: Point[], { area }: Viewport, fixed: Taken[]): (Placed | undefined)[] {
  const taken = [...fixed];
  return wishes.map(({ text, anchors, clearance, optional }) => {
    const halfWidth = widthOf(text) / 2 + 2;
    let best: Placed | undefined;
    let lowest = optional ? 3 : Infinity;
    anchors.forEach(([x, y], anchor) => {
      for (const [dx, dy] of directions) {
        const at: Point = [x + dx * (halfWidth + clearance), y + dy * (halfHeight + clearance)];
        const near = (other: Point, reachX: number, reachY: number) =>
          Math.abs(other[0] - at[0]) < halfWidth + reachX && Math.abs(other[1] - at[1]) < halfHeight + reachY;
        const centre: Point = [area.left + area.width / 2, area.top + area.height / 2];
        const inside = near(centre, area.width / 2 - 2 * halfWidth, area.height / 2 - 2 * halfHeight);
        if (!inside || taken.some((other) => near(other.at, other.halfWidth, halfHeight))) continue;
        let cost = 0;
        for (const point of ink) if (near(point, 2, 2)) cost++;
        if (cost < lowest) [best, lowest] = [{ at, anchor }, cost];
      }
    });
    if (best) taken.push({ at: best.at, halfWidth });
    return best;
  });
}
