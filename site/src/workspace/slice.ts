// A network has no plane of its own. The engine fits one to the runs' paths, and projects them into it.

import { batch, signal } from "@preact/signals";
import { isHalt } from "../engine/halt";
import type { Plane } from "../generated/engine";
import type { Point } from "../scene/scene";
import { isNetwork, type Study } from "../scene/study";
import { asFault } from "../text/catalogue";
import type { Workspace } from "./workspace";

interface Slice {
  problemId: number;
  plane: Plane;
  /** How much of the motion the plane holds. */
  share: number;
}

/** Where the runs begin on the stage. */
export function startsOf(current: Study): Point[] {
  if (!isNetwork(current)) return [current.outline.start];
  const starts = current.runs.map(({ results }) => Array.from(results.trail.value?.points.subarray(0, 2) ?? []));
  return [...new Map(starts.map((at) => [String(at), at])).values()].filter((at): at is Point => at.length === 2);
}

/** While paths grow, the plane stays for so long, so that the map does not turn under them at every moment. */
const steadyTime = 1000;

export function createSlice(workspace: Pick<Workspace, "life" | "notices" | "queries" | "store">) {
  const { tell } = workspace.notices;
  const { ask, counted } = workspace.queries;
  const { study, upcoming } = workspace.store;
  const { effect } = workspace.life;

  const slice = signal<Slice | null>(null);

  const sliceOf = ({ problemId }: Study): Slice | null => (slice.value?.problemId === problemId ? slice.value : null);

  let [growingSince, projecting, stale] = [Infinity, false, false];
  let projected: unknown[] = [];

  async function project(current: Study): Promise<void> {
    const traces = current.runs.map(({ results }) => results.unprojected.peek());
    const throughEnds = current.scene.view.plane === "ends";
    const inputs = [throughEnds, ...traces];
    const isDone = inputs.length === projected.length && inputs.every((input, i) => input === projected[i]);
    // A study that is not on screen yet can wait for all its paths.
    if (isDone || !(current === study.peek() ? traces.some(Boolean) : traces.every(Boolean))) return;
    const [now, growing] = [performance.now(), traces.some((trace) => !trace?.whole)];
    const kept = growing && now < growingSince + steadyTime ? sliceOf(current)?.plane : undefined;
    growingSince = growing ? Math.min(kept ? growingSince : now, now) : Infinity;
    const paths = traces.map((trace) => trace?.trail.iterates ?? new Float32Array());
    const { plane, points, share } = await ask({
      job: "project",
      args: { paths, plane: kept ?? null, throughEnds },
      about: current,
    });
    projected = inputs;
    batch(() => {
      slice.value = { problemId: current.problemId, plane: kept ?? plane, share };
      current.runs.forEach(({ results }, i) => {
        const trail = traces[i]?.trail;
        if (trail) results.trail.value = { ...trail, points: points[i] as Float64Array };
      });
    });
  }

  async function keepUp(): Promise<void> {
    while (stale) {
      stale = false;
      const current = upcoming.peek() ?? study.peek();
      await (current && project(current))?.catch((error) => {
        if (!isHalt(error)) tell(asFault(error));
      });
    }
    projecting = false;
  }

  effect(() => {
    const [next, shown] = [upcoming.value, study.value];
    const current = next ?? shown;
    if (!current || !isNetwork(current)) {
      projected = [];
      return;
    }
    for (const { results } of current.runs) results.unprojected.value;
    stale = true;
    if (!projecting) void counted(Promise.resolve().then(keepUp));
    projecting = true;
  });

  return { sliceOf };
}
