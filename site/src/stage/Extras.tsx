// What the stage adds when a panel is about it: the fan of first steps, and the averaged iterate.

import { range } from "d3-array";
import { Arrow } from "../plot/Arrow";
import { Clipped } from "../plot/Axes";
import type { Stroke } from "../plot/KeyRow";
import { bounded, pathOf } from "../plot/marks";
import { lookOf, theme } from "../plot/theme";
import { indexAt, recordAt, stepOf } from "../scene/cursor";
import type { FocusSpec, Point } from "../scene/scene";
import type { Run, Study } from "../scene/study";
import { focusOf } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { useQuery } from "../workspace/useQuery";
import type { Viewport } from "./camera";
import { Histogram } from "./Histogram";

interface Props {
  study: Study;
  viewport: Viewport;
}

/** Where the first step would end for each example, and for all of them, if a panel is about that. */
export function useFan(study: Study, { at }: Viewport) {
  const spec = study.scene.view.panels.find(({ kind }) => kind === "fan");
  const run = spec && study.outline.plane.kind !== "graph" ? focusOf(study, spec as FocusSpec) : undefined;
  // Other methods do not step along these.
  const step = useQuery(run?.outline.plainUpdate ? { job: "firstStep", args: { run: run.index }, about: study } : null);
  if (!step || !run) return undefined;
  const [u, v] = study.outline.start;
  const after = ([du, dv]: Point): Point => at([u - step.size * du, v - step.size * dv]);
  return { run, from: at([u, v]).map(bounded) as Point, tips: step.fan.map(after), mean: after(step.gradient) };
}

function FanOfSteps({ study, viewport }: Props) {
  const fan = useFan(study, viewport);
  if (!fan) return null;
  const { ink, paper } = theme.value;
  const arrows = (tips: Point[], colour: string, width: number) =>
    tips.map((tip, i) => <Arrow key={i} from={fan.from} to={tip} colour={colour} width={width} />);
  return (
    <>
      {arrows(fan.tips, paper, 3.8)}
      {arrows(fan.tips, lookOf(fan.run.id).colour, 2)}
      {arrows([fan.mean], paper, 7)}
      {arrows([fan.mean], ink, 4.5)}
    </>
  );
}

function AveragedPath({ study, viewport, run }: Props & { run: Run }) {
  const { position } = useWorkspace().playback;
  const trail = run.results.trail.value;
  if (!trail?.averages.length) return null;
  const { paper, ink } = theme.value;
  const { averages } = trail;
  const last = Math.min(indexAt(trail.steps, stepOf(study, run, position.value)), averages.length / 2 - 1);
  // An average moves smoothly and slows down, so a few of its points are enough.
  const corners = 120;
  const points = range(corners + 1).map((i) =>
    viewport.at(recordAt(averages, 2, Math.round(last * (i / corners) ** 3)) as Point),
  );
  const path = pathOf(
    points.length,
    (i) => points[i]?.[0] as number,
    (i) => points[i]?.[1] as number,
  );
  const head = (points.at(-1) as Point).map(bounded) as Point;
  if (Number.isNaN(head[0] + head[1])) return null;
  return (
    <g class="averaged">
      <path d={path} fill="none" stroke={paper} stroke-width={4} stroke-opacity={0.8} />
      <path d={path} fill="none" stroke={study.runs.length === 1 ? ink : lookOf(run.id).colour} stroke-width={1.8} />
      <circle cx={head[0]} cy={head[1]} r={5} fill={paper} stroke={lookOf(run.id).colour} stroke-width={2.5} />
    </g>
  );
}

/** The key to an AveragedPath. Those of several runs have their runs' colours. */
export const averageStrokes = ({ runs }: Study): Stroke[] =>
  runs.length === 1 && runs[0]?.results.trail.value?.averages.length
    ? [{ name: t("stage.average"), colour: theme.value.ink }]
    : [];

export function Extras({ study, viewport }: Props) {
  const isGraph = study.outline.plane.kind === "graph";
  return (
    <Clipped area={viewport.area}>
      {isGraph && <Histogram study={study} viewport={viewport} />}
      <FanOfSteps study={study} viewport={viewport} />
      {!isGraph &&
        study.runs.map((run) => <AveragedPath key={run.index} study={study} viewport={viewport} run={run} />)}
    </Clipped>
  );
}
