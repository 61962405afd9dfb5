// Where each run is when the playhead is at a given position: a step, or in a race by cost, a count of gradients.
import { bisectRight } from "d3-array";
import type { Run, Study } from "./study";

/** The index of the last item that is at most `value`. */
export const indexAt = (sorted: ArrayLike<number>, value: number): number =>
  Math.max(bisectRight(sorted, value) - 1, 0);

/** Where each of a run's trail steps lies on the timeline. */
export const timeline = ({ scene }: Study, run: Run): Float64Array =>
  scene.view.race === "step" ? run.outline.trailSteps : run.outline[scene.view.race];

/** A rule that takes no gradient ends at once in a race by cost, but the timeline keeps a length. */
export const endOf = (study: Study): number =>
  Math.max(1, ...study.runs.map((run) => timeline(study, run).at(-1) ?? 0));

/** A run's step. It glides between steps in a race by steps; by cost, a step happens once it is paid for. */
export function stepOf(study: Study, run: Run, position: number): number {
  if (study.scene.view.race === "step") return Math.min(position, run.outline.steps);
  return run.outline.trailSteps[indexAt(timeline(study, run), position)] ?? 0;
}

/** A step's place among recorded steps. It has a fraction only between consecutive ones, where the path is known. */
export function placeAmong(steps: Float64Array, step: number): number {
  const index = indexAt(steps, step);
  const recorded = steps[index] ?? 0;
  return steps[index + 1] === recorded + 1 ? index + step - recorded : index;
}

/** The `width` numbers that a trail or a repeat of a cloud holds for a place. */
export function recordAt(values: Float64Array | Float32Array, width: number, place: number): number[] {
  const first = Math.floor(place) * width;
  return Array.from(values.subarray(first, first + width), (value, j) =>
    place % 1 === 0 ? value : value + (place % 1) * ((values[first + width + j] as number) - value),
  );
}

/** The next position, forwards or backwards, at which some run takes a step. */
export function neighbour(study: Study, position: number, direction: 1 | -1): number {
  if (study.scene.view.race === "step") return direction > 0 ? Math.floor(position) + 1 : Math.ceil(position) - 1;
  const candidates = study.runs.map((run) => {
    const times = timeline(study, run);
    if (direction > 0) return times[indexAt(times, position) + 1] ?? endOf(study);
    return times[indexAt(times, position - 1e-6)] ?? 0;
  });
  return direction > 0 ? Math.min(...candidates) : Math.max(...candidates);
}
