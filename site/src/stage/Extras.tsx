// What the stage adds when a panel is about it: the fan of first steps, and the averaged iterate.

import { Arrow } from "../plot/Arrow";
import { Clipped } from "../plot/Axes";
import { bounded, Label, pathOf } from "../plot/marks";
import { indexAt, stepOf } from "../state/cursor";
import { position } from "../state/playback";
import type { FocusSpec, Point } from "../state/scene";
import type { Run, Study } from "../state/study";
import { focusOf } from "../state/study";
import { lookOf, theme } from "../state/theme";
import { useFirstStep } from "../state/useFirstStep";
import { t } from "../text/catalogue";
import type { Viewport } from "./camera";
import { Histogram } from "./Histogram";

interface Props {
  study: Study;
  viewport: Viewport;
}

function FanOfSteps({ study, viewport: { x, y }, spec }: Props & { spec: FocusSpec }) {
  const step = useFirstStep(study, spec);
  // Other methods do not step along these.
  if (!step || !focusOf(study, spec).outline.plainUpdate) return null;
  const { ink, muted } = theme.value;
  const [u, v] = study.outline.start;
  const after = ([du, dv]: Point): Point => [x(u - step.size * du), y(v - step.size * dv)];
  const from: Point = [bounded(x(u)), bounded(y(v))];
  return (
    <>
      {step.fan.map((gradient, i) => (
        <Arrow key={i} from={from} to={after(gradient)} colour={muted} width={1} opacity={0.6} />
      ))}
      <Arrow from={from} to={after(step.gradient)} colour={ink} width={3} />
    </>
  );
}

function AveragedPath({ study, viewport: { x, y }, run }: Props & { run: Run }) {
  const trail = run.results.trail.value;
  if (!trail?.averages.length) return null;
  const { paper, ink } = theme.value;
  const { averages } = trail;
  const last = Math.min(indexAt(trail.steps, stepOf(study, run, position.value)), averages.length / 2 - 1);
  // An average moves smoothly, and ever more slowly.
  const corners = 120;
  const at = (i: number, j: number) => averages[2 * Math.round(last * (i / corners) ** 3) + j] as number;
  const path = pathOf(
    corners + 1,
    (i) => x(at(i, 0)),
    (i) => y(at(i, 1)),
  );
  const head: Point = [bounded(x(at(corners, 0))), bounded(y(at(corners, 1)))];
  if (Number.isNaN(head[0] + head[1])) return null;
  return (
    <g class="averaged">
      <path d={path} fill="none" stroke={paper} stroke-width={4} stroke-opacity={0.8} />
      <path
        d={path}
        fill="none"
        stroke={study.runs.length === 1 ? ink : lookOf(run.spec.style).colour}
        stroke-width={1.8}
      />
      <circle cx={head[0]} cy={head[1]} r={5} fill={paper} stroke={lookOf(run.spec.style).colour} stroke-width={2.5} />
      {study.runs.length === 1 && (
        <Label at={[head[0] - 8, head[1] - 16]} anchor="end" bold halo>
          {t("stage.average")}
        </Label>
      )}
    </g>
  );
}

export function Extras({ study, viewport }: Props) {
  const isGraph = study.outline.plane.kind === "graph";
  const fan = study.scene.view.panels.find((panel) => panel.kind === "fan");
  return (
    <Clipped area={viewport.area}>
      {isGraph && <Histogram study={study} viewport={viewport} />}
      {!isGraph && fan && <FanOfSteps study={study} viewport={viewport} spec={fan as FocusSpec} />}
      {!isGraph &&
        study.runs.map((run) => <AveragedPath key={run.index} study={study} viewport={viewport} run={run} />)}
    </Clipped>
  );
}
