// Names curves on the plot itself, each where its label covers the least and is not taken for another's.

import { range } from "d3-array";
import type { Point } from "../scene/scene";
import type { Area } from "./Axes";
import { bounded, Label, widthOf, wrapped } from "./marks";

export interface Tag {
  /** It may have several lines. An empty one is only kept clear of. */
  name: string;
  colour: string;
  /** In figure units, and broken where one is not a number. The label tends towards the last. */
  points: Point[];
  /** Set if the label is left out rather than cover a curve. */
  optional?: boolean;
  /** Set for a thin line that may run along a curve, and is not mistaken for it. */
  minor?: boolean;
}

type Place = (value: number) => number;

export const pointsOf = (xs: ArrayLike<number>, ys: ArrayLike<number>, x: Place, y: Place): Point[] =>
  Array.from(ys, (value, i) => [x(xs[i] as number), y(value)]);

const [size, leading, cell] = [14, 16, 4];

/** One point for each small square of the area that a line passes through. */
function inkOf(points: Point[], { left, top, width, height }: Area): Point[] {
  const cells = new Map<number, Point>();
  points.forEach((point, i) => {
    const [x, y] = point.map(bounded) as Point;
    const before = points[i - 1]?.map(bounded) ?? [];
    const [dx, dy] = [x - (before[0] as number) || 0, y - (before[1] as number) || 0];
    const count = Math.min(Math.ceil(Math.hypot(dx, dy) / cell), 400) || 1;
    for (let j = count - 1; j >= 0; j--) {
      const [u, v] = [x - (dx * j) / count, y - (dy * j) / count];
      if (u >= left && u <= left + width && v >= top && v <= top + height)
        cells.set(Math.round(u / cell) * 1e4 + Math.round(v / cell), [u, v]);
    }
  });
  return [...cells.values()];
}

interface Box {
  at: Point;
  half: Point;
}

/** How far a point lies outside a box, which is negative inside it. */
const clearance = ({ at, half }: Box, [x, y]: Point): number =>
  Math.max(Math.abs(x - at[0]) - half[0], Math.abs(y - at[1]) - half[1]);

/** Sideways and downwards from a point of the curve. */
const directions = [-1, 1, 0].flatMap((dy) => [0, -1, 1].flatMap((dx): Point[] => (dx || dy ? [[dx, dy]] : [])));

/** A label stands close to its curve, or further off with a line to it. */
const [close, ...further] = [4, 20, 44] as const;

export function placeTags(tags: Tag[], area: Area) {
  const inks = tags.map(({ points }) => inkOf(points, area));
  const placed: (Box & { lines: string[]; colour: string; anchor: Point; gap: number })[] = [];
  const middle: Point = [area.left + area.width / 2, area.top + area.height / 2];
  tags.forEach(({ name, colour, optional, minor }, t) => {
    const own = inks[t] as Point[];
    if (!name) return;
    const lines = name
      .replaceAll(" = ", "\u00a0=\u00a0")
      .split("\n")
      .flatMap((line) => wrapped(line, Math.max(0.45 * area.width, 130), size));
    const half: Point = [
      Math.max(...lines.map((line) => widthOf(line, size))) * 0.52 + 2,
      (lines.length * leading) / 2,
    ];
    const inside = { at: middle, half: [area.width / 2 - half[0], area.height / 2 - half[1]] as Point };
    const isRival = (other: number) => other !== t && (minor || !tags[other]?.minor);
    const [rest, rivals] = [false, true].map((wanted) =>
      inks.filter((_, other) => isRival(other) === wanted).flat(),
    ) as [Point[], Point[]];
    let best: (typeof placed)[number] | undefined;
    let lowest = optional ? 14 : Infinity;
    // Curves often begin at one point, which names none of them.
    for (const i of range(own.length - 1, Math.floor(own.length / 12) - 1, -Math.ceil(own.length / 30) || -1)) {
      const anchor = own[i] as Point;
      const reach = { at: anchor, half: [2 * half[0], 2 * half[1]] as Point };
      const [covered, theirs] = [rest, rivals].map((ink) => ink.filter((point) => clearance(reach, point) < 56));
      const isShared = theirs?.some(([x, y]) => Math.hypot(x - anchor[0], y - anchor[1]) < 5);
      for (const gap of [close, ...further]) {
        for (const [dx, dy] of directions) {
          const box: Box = { at: [anchor[0] + dx * (half[0] + gap), anchor[1] + dy * (half[1] + gap)], half };
          let cost = 3 * (1 - i / own.length) + (isShared ? 10 : 0) + (gap > close ? 3 + gap / 10 : 0);
          if (cost >= lowest || clearance(inside, box.at) > 0) continue;
          const hits = (other: Box) =>
            clearance({ ...other, half: [other.half[0] + half[0] + 4, other.half[1] + half[1] + 1] }, box.at) < 0;
          if (placed.some(hits)) continue;
          // The line to a label should cross no other label or curve.
          const halfway: Point = [anchor[0] + (dx * gap) / 2, anchor[1] + (dy * gap) / 2];
          if (placed.some((other) => clearance(other, halfway) < 0)) cost += 12;
          const crosses = ([x, y]: Point) => {
            const along = ((x - anchor[0]) * dx + (y - anchor[1]) * dy) / (dx * dx + dy * dy);
            return along > 5 && along < gap && Math.abs((x - anchor[0]) * dy - (y - anchor[1]) * dx) < cell;
          };
          if (gap > close && theirs?.some(crosses)) cost += 7;
          for (const point of covered ?? []) if (clearance(box, point) < 1) cost += 3;
          let crowding = 0;
          for (const point of theirs ?? []) {
            const distance = clearance(box, point);
            if (distance < 1) cost += 3;
            // Without a line, a label belongs to the nearest curve.
            if (gap === close) crowding = Math.max(crowding, 12 - distance);
          }
          cost += crowding;
          if (cost < lowest) [best, lowest] = [{ ...box, lines, colour, anchor, gap }, cost];
        }
      }
    }
    if (best) placed.push(best);
  });
  return placed;
}

/** The earlier tags get the better places. */
export function CurveLabels({ tags, area }: { tags: Tag[]; area: Area }) {
  return placeTags(tags, area).map(({ at, half, lines, colour, anchor, gap }, i) => {
    const edge = ([0, 1] as const).map((j) => Math.min(Math.max(anchor[j], at[j] - half[j]), at[j] + half[j]));
    const side = Math.sign(Math.round(anchor[0] - at[0]));
    return (
      <g key={i} class="curve-label">
        {gap > close && <path d={`M${anchor}L${edge}`} stroke={colour} stroke-width={0.8} />}
        {lines.map((line, row) => (
          <Label
            key={row}
            at={[at[0] + side * (half[0] - 2), at[1] - half[1] + (row + 0.5) * leading]}
            anchor={side ? (side > 0 ? "end" : "start") : "middle"}
            colour={colour}
            bold
            halo
          >
            {line}
          </Label>
        ))}
      </g>
    );
  });
}
