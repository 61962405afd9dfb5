// What the stage shows at one position of the playhead.
import type { Trail } from "../generated/engine";
import type { Frame, RunFrame } from "../generated/stage";
import { lookOf, rampOf, theme } from "../plot/theme";
import { placeAmong, recordAt, stepOf } from "../scene/cursor";
import type { Point } from "../scene/scene";
import type { Run, Study } from "../scene/study";
import type { Viewport } from "./camera";

export const channels = (hex: string) =>
  [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255) as RunFrame["colour"];

/** A trail that holds the run's first repeat at the playhead, and the place in it. */
export function momentOf(study: Study, run: Run, position: number): { trail: Trail; place: number } | undefined {
  const step = stepOf(study, run, position);
  const exact = run.results.exactMoment.value;
  const trail = exact?.steps[0] === step ? exact : run.results.trail.value;
  return trail?.steps.length ? { trail, place: placeAmong(trail.steps, step) } : undefined;
}

export function runFrame(study: Study, run: Run, position: number): RunFrame {
  const { colour, marker } = lookOf(run.id);
  const step = stepOf(study, run, position);
  const trail = run.results.trail.value;
  const moment = momentOf(study, run, position);
  const showsCloud = study.scene.view.cloud && run.outline.sampled > 1;
  return {
    slot: run.id,
    colour: channels(colour),
    marker,
    points: trail ? Math.floor(placeAmong(trail.steps, step)) + 1 : 0,
    head: moment ? (recordAt(moment.trail.points, 2, moment.place) as Point) : study.outline.start,
    cloud: showsCloud ? placeAmong(run.outline.measuredSteps, step) : -1,
  };
}

export function frameOf(study: Study, position: number, { window, pose }: Viewport, scale: number): Frame {
  const { paper, muted } = theme.value;
  const ramp = rampOf(theme.value).map(channels) as Frame["palette"]["ramp"];
  return {
    window,
    pose: pose ?? null,
    scale,
    palette: { paper: channels(paper), ramp, hairline: channels(muted) },
    runs: study.runs.map((run) => runFrame(study, run, position)),
  };
}
