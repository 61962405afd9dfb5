// How examples and their classes look, in every picture that has them.

import { range } from "d3-array";
import { contours } from "d3-contour";
import { scaleLinear } from "d3-scale";
import { useMemo } from "preact/hooks";
import type { Rows } from "../generated/engine";
import { type Area, across, upwards } from "../plot/Axes";
import { markerPath } from "../plot/marks";
import { theme } from "../plot/theme";
import type { Viewport } from "../stage/camera";

/** A class's colour deepens at each of these leads over the other classes' outputs. */
export const leads = [0, 1, 3];

/** The label −1 has the index 0, and +1 has 1. An example without a class is grey. */
export const classColour = (index?: number): string =>
  index === undefined ? theme.value.muted : (theme.value.classes[index % theme.value.classes.length] as string);

export const classShape = (index: number | undefined, radius: number): string =>
  markerPath([2, 0, 1, 3][(index ?? 1) % 4] as number, radius);

interface RegionsProps {
  leadsByClass: Float64Array[];
  side: number;
  area: Area;
  levels?: number[];
  /** The colour and the width of the boundary. */
  edge: [string, number];
}

export function Regions({ leadsByClass, side, area, levels = leads, edge }: RegionsProps) {
  const bands = useMemo(
    () => leadsByClass.map((values) => contours().size([side, side]).thresholds(levels)(Array.from(values))),
    [leadsByClass],
  );
  // d3 puts node i at i + ½.
  const [u, v] = [scaleLinear([0.5, side - 0.5], across(area)), scaleLinear([0.5, side - 0.5], upwards(area))];
  const outline = (ring: number[][]) =>
    `M${ring.map(([i = 0, j = 0]) => `${u(i).toFixed(1)},${v(j).toFixed(1)}`).join("L")}z`;
  return bands.flatMap((own, index) =>
    own.map(({ coordinates, value }) => (
      <path
        key={`${index} ${value}`}
        class="region"
        d={coordinates.flat().map(outline).join("")}
        fill={classColour(index)}
        fill-opacity={levels === leads ? 0.13 : 0.22}
        stroke={value === 0 ? edge[0] : undefined}
        stroke-width={edge[1]}
        stroke-linejoin="round"
      />
    )),
  );
}

/** The size of an example's mark, where so many share an area. */
export const radiusIn = ({ width, height }: Area, count: number): number =>
  Math.min(Math.max(Math.sqrt((width * height) / count) / 6, 2.4), 5);

/** Training examples are large and filled, and test examples small and hollow. */
export function Dots({ rows, viewport: { x, y, area }, isTest }: { rows: Rows; viewport: Viewport; isTest?: boolean }) {
  const { ink, paper } = theme.value;
  const radius = isTest ? 1.7 : radiusIn(area, rows.total);
  const paths = new Map<number | undefined, string>();
  for (const row of range(rows.points.length / 2)) {
    const at = [x(rows.points[2 * row] as number), y(rows.points[2 * row + 1] as number)];
    const index = rows.classes[row];
    paths.set(index, `${paths.get(index) ?? ""}M${at.map((end) => end.toFixed(1))}${classShape(index, radius)}`);
  }
  return [...paths].map(([index, d]) => {
    const look = isTest ? { fill: paper, stroke: classColour(index) } : { fill: classColour(index), stroke: ink };
    return <path key={index} class={isTest ? "test-rows" : "train-rows"} d={d} stroke-width={0.8} {...look} />;
  });
}
