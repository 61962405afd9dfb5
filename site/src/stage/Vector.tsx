// The stage's picture in SVG: for exports, for paper, and where there is no WebGL2.

import { range } from "d3-array";
import { contours as isolines } from "d3-contour";
import { scaleLinear } from "d3-scale";
import { useMemo } from "preact/hooks";
import type { Contours } from "../generated/engine";
import { type Area, Clipped } from "../plot/Axes";
import { Marker, markerPath } from "../plot/marks";
import { lookOf, theme } from "../plot/theme";
import { recordAt } from "../scene/cursor";
import type { Point } from "../scene/scene";
import type { Run, Study } from "../scene/study";
import { useWorkspace } from "../workspace/context";
import type { Viewport } from "./camera";
import { runFrame } from "./frame";

const written = ([x, y]: Point): string => `${x.toFixed(1)},${y.toFixed(1)}`;

export function VectorLandscape({ contours, viewport: { area, x, y } }: { contours: Contours; viewport: Viewport }) {
  const { columns, rows, levels, bands, window } = contours;
  const regions = useMemo(
    () =>
      isolines()
        .size([columns, rows])
        .thresholds([-1, ...range(1, bands)])(Array.from(levels)),
    [contours],
  );
  // d3 puts node i at i + ½.
  const u = scaleLinear([0.5, columns - 0.5], window[0].map(x));
  const v = scaleLinear([0.5, rows - 0.5], window[1].map(y));
  const { low, high, hairline } = theme.value;
  const tint = scaleLinear([0, 1], [low, high]);
  return (
    <Clipped area={area}>
      {regions.map(({ coordinates }, band) => (
        <path
          key={band}
          class="contour"
          d={coordinates
            .flat()
            .map((ring) => `M${ring.map(([i = 0, j = 0]) => written([u(i), v(j)])).join("L")}z`)
            .join("")}
          fill={tint(Math.sqrt(band / Math.max(bands - 1, 1)))}
          stroke={hairline}
          stroke-width={0.7}
        />
      ))}
    </Clipped>
  );
}

const margin = 20;

const sees = ({ left, top, width, height }: Area, [x, y]: Point): boolean =>
  x > left - margin && x < left + width + margin && y > top - margin && y < top + height + margin;

/** The part of a segment that is in sight, as path data. A far end would bend it if it were only clamped. */
function segment(area: Area, ends: [Point, Point]): string {
  const [near, far] = ends.sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  let [enter, leave] = [0, Math.hypot(...near) < 1e13 ? 1 : 0];
  for (const [j, low, length] of [
    [0, area.left, area.width],
    [1, area.top, area.height],
  ] as const) {
    const shares = [low - margin, low + length + margin].map((edge) => (edge - near[j]) / (far[j] - near[j]));
    [enter, leave] = [Math.max(enter, Math.min(...shares)), Math.min(leave, Math.max(...shares))];
  }
  const at = (share: number): Point => [near[0] + share * (far[0] - near[0]), near[1] + share * (far[1] - near[1])];
  return enter < leave ? `M${written(at(enter))}L${written(at(leave))}` : "";
}

interface RunProps {
  study: Study;
  run: Run;
  viewport: Viewport;
}

function VectorCloud({ study, run, viewport: { area, x, y } }: RunProps) {
  const { position } = useWorkspace().playback;
  const { cloud } = runFrame(study, run, position.value);
  if (cloud < 0) return null;
  const length = 2 * run.outline.measuredSteps.length;
  const dots = run.results.cloud.value
    .flatMap((points) => range(0, points.length, length).map((first) => recordAt(points.subarray(first), 2, cloud)))
    .map(([u = 0, v = 0]): Point => [x(u), y(v)])
    .filter((at) => sees(area, at));
  // Overlapping dots within one SVG path do not get darker, so the dots are spread over several paths.
  const layers = 12;
  return (
    <g class="cloud" stroke={lookOf(run.id).colour} stroke-opacity={0.3} stroke-width={4} stroke-linecap="round">
      {range(layers).map((layer) => (
        <path key={layer} d={dots.map((at, i) => (i % layers === layer ? `M${written(at)}h.01` : "")).join("")} />
      ))}
    </g>
  );
}

function VectorTrail({ study, run, viewport: { area, x, y } }: RunProps) {
  const { position } = useWorkspace().playback;
  const { points: count, head } = runFrame(study, run, position.value);
  const points = run.results.trail.value?.points ?? new Float64Array();
  const { colour, marker } = lookOf(run.id);
  let [lines, marks] = ["", ""];
  let last: Point | undefined;
  for (let i = 0; i <= count && points.length > 0; i++) {
    const next: Point =
      i < count ? [x(points[2 * i] as number), y(points[2 * i + 1] as number)] : [x(head[0]), y(head[1])];
    if (last && Math.abs(next[0] - last[0]) + Math.abs(next[1] - last[1]) < 1) continue;
    if (last) lines += segment(area, [last, next]);
    if (sees(area, next)) marks += `M${written(next)}${markerPath(marker, i < 300 ? 2.1 : 1.4)}`;
    last = next;
  }
  return (
    <g class="trail" data-run={run.index}>
      <path d={lines} fill="none" stroke={colour} stroke-opacity={0.6} stroke-width={1.4} stroke-linecap="round" />
      <path d={marks} fill={colour} fill-opacity={0.9} />
    </g>
  );
}

function VectorHead({ study, run, viewport: { area, x, y } }: RunProps) {
  const { position } = useWorkspace().playback;
  const { points, head } = runFrame(study, run, position.value);
  const at: Point = [x(head[0]), y(head[1])];
  return points > 0 && sees(area, at) ? <Marker at={at} runId={run.id} radius={8} /> : null;
}

export function VectorPaths({ study, viewport }: Omit<RunProps, "run">) {
  return (
    <Clipped area={viewport.area}>
      {[VectorCloud, VectorTrail, VectorHead].map((Part) =>
        study.runs.toReversed().map((run) => <Part key={run.index} study={study} run={run} viewport={viewport} />),
      )}
    </Clipped>
  );
}
