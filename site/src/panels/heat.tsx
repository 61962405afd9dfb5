// What the two maps share: a grid of cells and the ways to colour it.

import { range } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { Cell, MapRow } from "../generated/engine";
import type { Area } from "../plot/Axes";
import type { Stroke } from "../plot/KeyRow";
import { theme } from "../plot/theme";
import { minimumName } from "../scene/names";
import type { Colouring, Point } from "../scene/scene";
import type { Study } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { useWaiting } from "./useRows";

interface Scheme {
  fill(cell: Cell): string;
  key: Stroke[];
}

const swatch = (name: string, colour: string): Stroke => ({ name, colour, width: 11 });

const blend = (from: string, to: string, share: number): string => scaleLinear([0, 1], [from, to]).clamp(true)(share);

function byWell({ outline: { minima } }: Study): Scheme {
  const { wells, lost, grid } = theme.value;
  const colourOf = (well: number) => wells[well % wells.length] as string;
  return {
    // The colours of the outcomes are blended in proportion to their shares.
    fill(cell) {
      let [colour, weight] = [grid, Math.max(1 - cell.lost - cell.wells.reduce((sum, share) => sum + share, 0), 0)];
      for (const [share, own] of [
        ...Array.from(cell.wells, (part, well) => [part, colourOf(well)] as const),
        [cell.lost, lost] as const,
      ]) {
        weight += share;
        if (share > 0) colour = blend(colour, own, share / weight);
      }
      return colour;
    },
    key: minima.slice(0, wells.length).map((_, well) => swatch(minimumName(minima, well), colourOf(well))),
  };
}

function byGap({ outline }: Study, cells: Cell[]): Scheme {
  const { wells, rule, lost } = theme.value;
  const gaps = cells
    .map(({ gap }) => gap)
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const logarithmic = outline.constants.fStar !== null || outline.plane.kind === "trajectory";
  const worst = gaps[Math.floor(0.95 * (gaps.length - 1))] ?? 1;
  const best = logarithmic ? Math.max(gaps[0] ?? 0, outline.resolution, worst * 1e-6) : (gaps[0] ?? 0);
  const warp = (gap: number) => (logarithmic ? Math.log(Math.max(gap, best)) : gap);
  const colourOf = (gap: number) =>
    blend(wells[0] as string, rule, (warp(gap) - warp(best)) / (warp(worst) - warp(best) || 1));
  const middle = logarithmic ? Math.sqrt(best * Math.max(worst, best)) : (best + worst) / 2;
  return {
    fill: (cell) => (cell.lost > 0 ? lost : colourOf(cell.gap)),
    key: [best, middle, worst].map((gap, i) => swatch(`${["≤ ", "", "≥ "][i]}${formatNumber(gap, 1)}`, colourOf(gap))),
  };
}

export function schemeOf(study: Study, colouring: Colouring, rows: (MapRow | undefined)[]): Scheme {
  const { grid, lost } = theme.value;
  const cells = rows.flatMap((row) => row?.cells ?? []);
  const lostKey = swatch(t("map.lost"), lost);
  if (colouring === "divergence") {
    return { fill: (cell) => blend(grid, lost, cell.lost), key: [swatch(t("map.held"), grid), lostKey] };
  }
  const { fill, key } = colouring === "wells" ? byWell(study) : byGap(study, cells);
  return { fill, key: cells.some((cell) => cell.lost > 0) ? [...key, lostKey] : key };
}

/** The column and the row, counted upwards, of the cell under a point, if there is one. */
export function cellAt(
  { left, top, width, height }: Area,
  columns: number,
  rows: number,
  [x, y]: Point,
): Point | undefined {
  const cell: Point = [Math.floor(((x - left) / width) * columns), Math.floor(((top + height - y) / height) * rows)];
  return cell[0] >= 0 && cell[0] < columns && cell[1] >= 0 && cell[1] < rows ? cell : undefined;
}

/** Rows go upwards. One that is still being computed is blank. */
interface CellsProps {
  study: Study;
  area: Area;
  rows: (MapRow | undefined)[];
  scheme: Scheme;
}

export function Cells({ study, area, rows, scheme }: CellsProps) {
  const waits = useWaiting(study);
  const height = area.height / rows.length;
  return (
    <g class="cells" shape-rendering="crispEdges" data-busy={(rows.includes(undefined) && !waits) || undefined}>
      {range(rows.length).map((row) =>
        rows[row]?.cells.map((cell, column, { length }) => (
          <rect
            key={`${row} ${column}`}
            x={area.left + (column * area.width) / length}
            y={area.top + area.height - (row + 1) * height}
            width={area.width / length + 0.3}
            height={height + 0.3}
            fill={scheme.fill(cell)}
          />
        )),
      )}
    </g>
  );
}
