import { range } from "d3-array";
import { across, Clipped, upwards } from "../plot/Axes";
import { Label } from "../plot/marks";
import { lookOf, theme } from "../plot/theme";
import { stepOf } from "../scene/cursor";
import { minimumName, runName } from "../scene/names";
import { contains, type Point, type Window } from "../scene/scene";
import type { Run, Study } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { startsOf } from "../workspace/slice";
import type { Viewport } from "./camera";
import { placeLabels, type Taken, type Wish } from "./placement";

const mostNamedRuns = 4;
const samplesPerTrail = 300;

const distance = (a: Point, b: Point): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

/** Points along a trail as drawn, with the step at which each is reached. */
function samplesOf(run: Run, { x, y, area }: Viewport): { at: Point; step: number }[] {
  const trail = run.results.trail.value;
  if (!trail) return [];
  const { points, steps } = trail;
  const samples: { at: Point; step: number }[] = [];
  const at = (i: number): Point => [x(points[2 * i] as number), y(points[2 * i + 1] as number)];
  const bounds = [across(area), upwards(area).toReversed()] as Window;
  let [from, last] = [at(0), [0, 0] as Point];
  // Late steps mostly revisit the same places, so they are sampled more thinly.
  for (let i = 1; i < steps.length && samples.length < samplesPerTrail; i += Math.ceil(i / 300)) {
    const to = at(i);
    const pieces = Math.min(Math.ceil(distance(from, to) / 10), 40);
    for (let piece = 1; piece <= pieces; piece++) {
      const share = piece / pieces;
      const next: Point = [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
      if (distance(next, last) > 6 && contains(bounds, next)) {
        samples.push({ at: next, step: steps[i] as number });
        last = next;
      }
    }
    from = to;
  }
  return samples;
}

function RunLabel({ study, run, at, from }: { study: Study; run: Run; at: Point; from: number }) {
  const { position } = useWorkspace().playback;
  if (stepOf(study, run, position.value) < from) return null;
  return (
    <Label at={at} anchor="middle" colour={lookOf(run.id).colour} bold halo>
      {runName(study, run)}
    </Label>
  );
}

/** The start, the minima and the names of the paths, on the plot itself. */
export function Annotations({ study, viewport, keyHeight }: { study: Study; viewport: Viewport; keyHeight: number }) {
  const { outline } = study;
  const { ink, paper } = theme.value;
  const { area, pose } = viewport;
  const isDrawn = ([px, py]: Point) => !Number.isNaN(px + py);
  const starts = startsOf(study).map(viewport.at).filter(isDrawn);
  const minima = outline.minima.map((minimum) => viewport.at(minimum.at));

  // On the surface names would jump about at every turn, and the legend has them.
  const samples = study.runs.map((run) => (pose ? [] : samplesOf(run, viewport)));
  const named =
    study.runs.length > 1 && study.runs.length <= mostNamedRuns && outline.plane.kind !== "graph" ? study.runs : [];
  // A path is named where no other comes near it.
  const ownSamples = named.map(({ index }) => {
    const others = samples.flatMap((list, i) => (i === index ? [] : list));
    const alone = ({ at }: { at: Point }) => others.every((other) => distance(other.at, at) > 14);
    return (samples[index] ?? [])
      .filter((_, i) => i % 3 === 2)
      .filter(alone)
      .slice(0, 24);
  });
  const landmarks: Wish[] = [
    ...starts.slice(0, 3).map((at) => ({ text: t("stage.start"), anchors: [at], clearance: 11 })),
    // Among many minima, only the lowest are named.
    ...minima.flatMap((at, i) =>
      minima.length > 4 && outline.minima[i]?.name === "local"
        ? []
        : [{ text: minimumName(outline.minima, i), anchors: [at], clearance: 14 }],
    ),
  ];
  const names = named.map((run) => ({
    text: runName(study, run),
    anchors: (ownSamples[run.index] ?? []).map((sample) => sample.at),
    clearance: 6,
    optional: true,
  }));
  const keyRows = range(0, keyHeight, 16).map(
    (down): Taken => ({ at: [area.left + area.width / 2, area.top + 12 + down], halfWidth: area.width / 2 }),
  );
  const placed = placeLabels(
    [...landmarks, ...names],
    [...starts, ...minima, ...samples.flat().map(({ at }) => at)],
    viewport,
    keyRows,
  );

  const crosses = minima
    .filter(isDrawn)
    .map(([px, py]) => `M${px - 3},${py - 3}l6,6m0,-6l-6,6`)
    .join("");
  return (
    <Clipped area={area}>
      <path d={crosses} stroke={paper} stroke-width={3} stroke-opacity={0.8} stroke-linecap="round" />
      <path d={crosses} stroke={ink} stroke-width={1.6} stroke-linecap="round" />
      {starts.map(([cx, cy]) => (
        <circle
          key={cx}
          class="start-ring"
          cx={cx}
          cy={cy}
          r={8}
          fill={paper}
          fill-opacity={0.55}
          stroke={ink}
          stroke-width={2}
        />
      ))}
      {landmarks.map(({ text }, i) => {
        const at = placed[i]?.at;
        return (
          at && (
            <Label key={i} at={at} anchor="middle" halo>
              {text}
            </Label>
          )
        );
      })}
      {named.map((run) => {
        const spot = placed[landmarks.length + run.index];
        const from = spot && ownSamples[run.index]?.[spot.anchor]?.step;
        return spot && <RunLabel key={run.id} study={study} run={run} at={spot.at} from={from ?? 0} />;
      })}
    </Clipped>
  );
}
