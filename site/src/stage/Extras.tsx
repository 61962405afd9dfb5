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
import type { Viewport } from "./camera";
import { Histogram } from "./Histogram";
import { useFirstStep } from "./useFirstStep";

interface Props {
  study: Study;
  viewport: Viewport;
}

function FanOfSteps({ study, viewport: { at }, spec }: Props & { spec: FocusSpec }) {
  const step = useFirstStep(study, spec);
  // Other methods do not step along these.
  if (!step || !focusOf(study, spec).outline.plainUpdate) return null;
  const { ink, paper } = theme.value;
  const [u, v] = study.outline.start;
  const after = ([du, dv]: Point): Point => at([u - step.size * du, v - step.size * dv]);
  const from = at([u, v]).map(bounded) as Point;
  return (
    <>
      {step.fan.map((gradient, i) => (
        <Arrow key={i} from={from} to={after(gradient)} colour={paper} width={3.6} />
      ))}
      {step.fan.map((gradient, i) => (
        <Arrow key={i} from={from} to={after(gradient)} colour={lookOf(focusOf(study, spec).id).colour} width={1.8} />
      ))}
      <Arrow from={from} to={after(step.gradient)} colour={paper} width={7} />
      <Arrow from={from} to={after(step.gradient)} colour={ink} width={4.5} />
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
  const fan = study.scene.view.panels.find((panel) => panel.kind === "fan");
  return (
    <Clipped area={viewport.area}>
      {isGraph && <Histogram study={study} viewport={viewport} />}
      {!isGraph && fan && study.runs.length > 0 && (
        <FanOfSteps study={study} viewport={viewport} spec={fan as FocusSpec} />
      )}
      {!isGraph &&
        study.runs.map((run) => <AveragedPath key={run.index} study={study} viewport={viewport} run={run} />)}
    </Clipped>
  );
}
