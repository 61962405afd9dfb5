// The stage's paths and clouds in SVG: for exports, for paper, and where there is no WebGL2.

import { range } from "d3-array";
import { type Area, Clipped } from "../plot/Axes";
import { Marker, markerPath } from "../plot/marks";
import { lookOf, theme } from "../plot/theme";
import { recordAt } from "../scene/cursor";
import type { Point } from "../scene/scene";
import type { Run, Study } from "../scene/study";
import { useWorkspace } from "../workspace/context";
import type { Viewport } from "./camera";
import { runFrame } from "./frame";

export const written = ([x, y]: Point): string => `${x.toFixed(1)},${y.toFixed(1)}`;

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
    <g class="cloud" stroke={lookOf(run.id).colour} stroke-opacity={0.7} stroke-width={4.2} stroke-linecap="round">
      <path d={dots.map((at) => `M${written(at)}h.01`).join("")} stroke={theme.value.paper} stroke-width={5.8} />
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
  const width = points.length > 2000 ? 1.3 : 2.2;
  let [lines, marks] = ["", ""];
  let last: Point | undefined;
  for (let i = 0; i <= count && points.length > 0; i++) {
    const next: Point =
      i < count ? [x(points[2 * i] as number), y(points[2 * i + 1] as number)] : [x(head[0]), y(head[1])];
    const length = last ? Math.abs(next[0] - last[0]) + Math.abs(next[1] - last[1]) : 1;
    if (length < 1) continue;
    if (last) lines += segment(area, [last, next]);
    if (length > 8 && sees(area, next)) marks += `M${written(next)}${markerPath(marker, i < 300 ? 2.8 : 1.6)}`;
    last = next;
  }
  return (
    <g class="trail" data-run={run.index} fill="none" stroke-linecap="round">
      <path d={lines} stroke={theme.value.paper} stroke-width={width + 2.6} />
      <path d={lines} stroke={colour} stroke-width={width} />
      <path d={marks} fill={colour} />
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
      {[VectorTrail, VectorCloud, VectorHead].map((Part) =>
        study.runs.toReversed().map((run) => <Part key={run.index} study={study} run={run} viewport={viewport} />),
      )}
    </Clipped>
  );
}
