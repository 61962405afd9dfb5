import type { Worked } from "../generated/engine";
import { stepOf } from "../scene/cursor";
import type { Point } from "../scene/scene";
import type { Run, Study } from "../scene/study";
import { formatNumber } from "../text/numbers";
import { useWorkspace } from "../workspace/context";
import { useQuery } from "../workspace/useQuery";

/** Rounding error would read as a number that matters. */
export const tidy = (value: number | undefined = Number.NaN, digits = 4): string =>
  formatNumber(Math.abs(value) < 1e-12 ? 0 : value, digits);

/** The same window as the graph on the stage has. */
export const useWindow = ({ outline }: Study) => useWorkspace().store.camera.value ?? outline.home;

/**
 * The step that a run takes at the playhead, where it begins, and the share of it that is done.
 * At the end that is the last step, all done. Without a run it begins at the start, and is never taken.
 */
export function useWorked(study: Study, run?: Run): (Worked & { here: Point; done: number }) | undefined {
  const { position } = useWorkspace().playback;
  const now = run ? stepOf(study, run, position.value) : 0;
  const step = Math.max(Math.min(Math.floor(now), (run?.outline.steps ?? 1) - 1), 0);
  const args = { run: run?.index ?? 0, step, span: useWindow(study)[0] };
  const worked = useQuery({ job: "worked", args, about: study });
  return worked && { ...worked, here: worked.path.at(-1) as Point, done: Math.min(Math.max(now - worked.step, 0), 1) };
}
