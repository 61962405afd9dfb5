import { range } from "d3-array";
import { useRef } from "preact/hooks";
import type { Profile } from "../generated/engine";
import { type Area, Clipped } from "../plot/Axes";
import { wrapped } from "../plot/marks";
import { lookOf, theme } from "../plot/theme";
import { indexAt, stepOf } from "../scene/cursor";
import { methodName, minimumName, runName } from "../scene/names";
import type { Point } from "../scene/scene";
import type { Run, Study } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { useWorkspace } from "../workspace/context";
import { startsOf } from "../workspace/slice";
import type { Viewport } from "./camera";
import { useFan } from "./Extras";
import { runFrame } from "./frame";
import { histogramBox, repeated } from "./Histogram";
import { around, nearestIn, overlap, type Placed, placeLabels } from "./placement";
import { type Line, roomFor, Tag } from "./Tag";

const mostNamed = 4;
const samplesPerTrail = 300;

const distance = (a: Point, b: Point): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
const between = (a: Point, b: Point, share: number): Point => [
  a[0] + share * (b[0] - a[0]),
  a[1] + share * (b[1] - a[1]),
];
const isIn = (area: Area, at: Point): boolean => overlap(area, around(at, 1));

/** Points along a trail as drawn, with the step at which each is reached. */
function samplesOf(run: Run, viewport: Viewport): { at: Point; step: number }[] {
  const trail = run.results.trail.value;
  if (!trail) return [];
  const { points, steps } = trail;
  const samples: { at: Point; step: number }[] = [];
  const at = (i: number) => viewport.at([points[2 * i], points[2 * i + 1]] as Point);
  let [from, last] = [at(0), [0, 0] as Point];
  // Late steps mostly revisit the same places, so they are sampled more thinly.
  for (let i = 1; i < steps.length && samples.length < samplesPerTrail; i += Math.ceil(i / 300)) {
    const to = at(i);
    const pieces = Math.min(Math.ceil(distance(from, to) / 10), 40);
    for (let piece = 1; piece <= pieces; piece++) {
      const next = between(from, to, piece / pieces);
      if (distance(next, last) > 6 && isIn(viewport.area, next)) {
        samples.push({ at: next, step: steps[i] as number });
        last = next;
      }
    }
    from = to;
  }
  return samples;
}

/** A name that only tells a run from the others in sight. */
function shortName(study: Study, run: Run): string {
  const hasNamesake = study.runs.some((other) => other !== run && methodName(other) === methodName(run));
  return hasNamesake || run.spec.label ? runName(study, run) : methodName(run);
}

/** How many repeats of each run are in a well. With no position it counts them all, which makes the longest lines. */
function countsIn(study: Study, well: number, position?: number): Line[] {
  const { minima } = study.outline;
  const runs = minima.length > 1 && minima.length <= mostNamed ? repeated(study) : [];
  return runs.map((run) => {
    const summary = run.results.summary.value;
    const moment = indexAt(run.outline.measuredSteps, stepOf(study, run, position ?? 0));
    const [count, total] =
      position === undefined
        ? [study.scene.repeats, study.scene.repeats]
        : [summary?.wells[moment * (minima.length + 1) + well], summary?.repeats];
    const name = shortName(study, run);
    const text = total
      ? t("stage.count", { run: name, count: formatNumber(count ?? 0), total: formatNumber(total) })
      : "";
    return { text, colour: runs.length > 1 ? lookOf(run.id).colour : undefined };
  });
}

interface Note {
  anchors: Point[];
  clearance: number;
  optional?: boolean;
  side?: number;
  pull?: number;
  /** With no position, the most that it ever says. */
  lines(position?: number, anchor?: number): Line[];
}

interface Props {
  study: Study;
  viewport: Viewport;
  size: number;
  /** What labels must keep off. */
  taken: Area[];
}

function NoteTag({ note, box, size }: { note: Note; box: Placed; size: number }) {
  const { position } = useWorkspace().playback;
  return <Tag lines={note.lines(position.value, box.anchor)} size={size} box={box} of={note.anchors[box.anchor]} />;
}

/** Each run's name, beside its head. The name of a run that is out of sight waits at the edge. */
function HeadNames({ study, viewport: { area, at }, size, taken, ink }: Props & { ink: Point[] }) {
  const { position, playing } = useWorkspace().playback;
  const before = useRef<(Placed | undefined)[]>([]);
  const heads = study.runs.flatMap((run) => {
    const { head, points } = runFrame(study, run, position.value);
    const { colour } = lookOf(run.id);
    const lines = wrapped(shortName(study, run), 0.6 * area.width, size).map((text) => ({ text, colour, bold: true }));
    const spot = nearestIn(area, at(head));
    return points > 0 && !Number.isNaN(spot[0] + spot[1]) ? { lines, spot } : [];
  });
  const wishes = heads.map(({ lines, spot }, i) => ({
    ...roomFor(lines, size),
    anchors: [spot],
    clearance: 13,
    side: playing.value ? before.current[i]?.side : undefined,
  }));
  const boxes = placeLabels(wishes, ink, area, [...taken, ...heads.map(({ spot }) => around(spot, 9))]);
  before.current = boxes;
  return (
    <g class="head-names">
      {heads.map(({ lines, spot }, i) => (
        <Tag key={i} lines={lines} size={size} box={boxes[i]} of={spot} />
      ))}
    </g>
  );
}

/** The start, the minima and the names of the paths, on the plot itself. */
export function Annotations({ isPlain, profile, ...props }: Props & { isPlain: boolean; profile?: Profile }) {
  const { study, viewport, size } = props;
  const { outline, runs } = study;
  const { ink, paper, muted } = theme.value;
  const { area, pose } = viewport;
  const isSeen = (at: Point) => isIn(area, at);
  const starts = startsOf(study).map(viewport.at).filter(isSeen);
  // A well whose bottom is out of sight is named at its rim, and has no cross.
  const rims = outline.minima.map(({ at }) => viewport.ridgeOver?.(at));
  const minima = outline.minima.map(({ at }, well) => rims[well] ?? viewport.at(at));
  const fan = useFan(study, viewport);
  const samples = runs.map((run) => (pose && !isPlain ? [] : samplesOf(run, viewport)));
  const curves = (profile && isPlain ? [profile.loss, ...profile.terms.slice(0, 4)] : []).map((values) =>
    range(0, values.length, Math.ceil(values.length / 120))
      .map((i) => viewport.at([profile?.along[i], values[i]] as Point))
      .filter(isSeen),
  );

  const wellNote = (at: Point, well: number): Note[] => {
    const name = outline.minima[well]?.name;
    // Among many minima, only the lowest are named.
    if (!isSeen(at) || (minima.length > mostNamed && name === "local")) return [];
    const text = isPlain && !name ? t("stage.minimum") : minimumName(outline.minima, well);
    const lines = (position?: number) => [
      ...wrapped(text, isPlain ? 0.42 * area.width : Infinity, size).map((text) => ({ text, bold: isPlain })),
      ...(isPlain ? countsIn(study, well, position) : []),
    ];
    // A count keeps clear of the repeats that it counts.
    return [
      { anchors: [at], clearance: lines().length > 1 && !profile ? area.height / 7.5 : 14, side: 1, pull: 0.2, lines },
    ];
  };
  // In the full figure a path is named where no other comes near it. On the surface such names would jump about at every turn.
  const pathNote = (run: Run, row: number): Note => {
    const others = samples.flatMap((list, i) => (i === row ? [] : list));
    const own = (samples[row] ?? [])
      .filter(({ at }, i) => i % 3 === 2 && others.every((other) => distance(other.at, at) > 14))
      .slice(0, 24);
    const lines = (position?: number, anchor = 0) =>
      position !== undefined && stepOf(study, run, position) < (own[anchor]?.step ?? 0)
        ? []
        : [{ text: runName(study, run), colour: lookOf(run.id).colour, bold: true }];
    return { anchors: own.map(({ at }) => at), clearance: 6, optional: true, lines };
  };
  const curveNote = (points: Point[], i: number): Note => ({
    anchors: points.filter((_, j) => j % 6 === 3),
    clearance: 4,
    optional: true,
    lines: () => [i ? { text: t("stage.term"), colour: muted } : { text: t("terms.mean"), bold: true }],
  });
  const namesPaths = !isPlain && runs.length > 1 && runs.length <= mostNamed && outline.plane.kind !== "graph";
  const notes: Note[] = [
    ...starts
      .slice(0, 3)
      .map((at) => ({ anchors: [at], clearance: 12, lines: () => [{ text: t("stage.start"), bold: isPlain }] })),
    ...minima.flatMap(wellNote),
    ...(namesPaths ? runs.map(pathNote) : []),
    ...(curves.length > 1 ? curves.slice(0, 3).map(curveNote) : []),
  ];
  const arrows = fan
    ? [fan.mean, ...fan.tips].flatMap((tip) => range(10).map((i) => between(fan.from, tip, (i + 1) / 10)))
    : [];
  const inked = [...samples.flat().map(({ at }) => at), ...curves.flat(), ...arrows];
  const taken = [
    ...props.taken,
    ...(profile ? [histogramBox(study, area)] : []),
    ...[...starts, ...minima.filter(isSeen)].map((at) => around(at, 8)),
  ];
  const wishes = notes.map((note) => ({ ...note, ...roomFor(note.lines(), size) }));
  const boxes = placeLabels(wishes, inked, area, taken);

  const arm = isPlain ? 4 : 3;
  const crosses = minima
    .filter((at, well) => isSeen(at) && !rims[well])
    .map(([x, y]) => `M${x - arm},${y - arm}l${2 * arm},${2 * arm}m0,${-2 * arm}l${-2 * arm},${2 * arm}`)
    .join("");
  return (
    <Clipped area={area}>
      <path d={crosses} stroke={paper} stroke-width={arm} stroke-opacity={0.9} stroke-linecap="round" />
      <path d={crosses} stroke={ink} stroke-width={arm / 2} stroke-linecap="round" />
      {starts.map(([cx, cy]) => (
        <circle
          key={cx}
          class="start-ring"
          cx={cx}
          cy={cy}
          r={8}
          fill={paper}
          fill-opacity={0.3}
          stroke={ink}
          stroke-width={2.4}
        />
      ))}
      {boxes.map((box, i) => box && <NoteTag key={i} note={notes[i] as Note} box={box} size={size} />)}
      {isPlain && <HeadNames {...props} taken={[...taken, ...boxes.filter((box) => box !== undefined)]} ink={inked} />}
    </Clipped>
  );
}
