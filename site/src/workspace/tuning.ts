// Has the engine find runs' best steps, and takes them. Searches and their results outlive the workbench.

import { signal, untracked } from "@preact/signals";
import type { Jobs } from "../generated/engine";
import { runPath } from "../scene/paths";
import type { Run, Study } from "../scene/study";
import { asFault, type Fault } from "../text/catalogue";
import { isSameKey, type Key, keyOf, type Request } from "./request";
import type { Workspace } from "./workspace";

export interface Tuning {
  key: Key;
  visit: number;
  /** Set while it searches. */
  stopper?: AbortController;
  found?: Jobs["tune"]["result"];
  fault?: Fault;
}

const requestFor = (about: Study, { index }: Run): Request<"tune"> => ({ job: "tune", args: { run: index }, about });

export function createTuning(workspace: Pick<Workspace, "life" | "queries" | "store">) {
  const { ask } = workspace.queries;
  const { set, study, visit, whenEdited } = workspace.store;
  const { effect } = workspace.life;

  /** By the run's id. */
  const tunings = signal<Record<number, Tuning | undefined>>({});

  function record(id: number, tuning: Tuning | undefined): void {
    tunings.peek()[id]?.stopper?.abort();
    tunings.value = { ...tunings.peek(), [id]: tuning };
  }

  /** A run's search, or its result so long as that is still true of the run. */
  function tuningOf(current: Study, run: Run): Tuning | undefined {
    const tuning = tunings.value[run.id];
    if (!tuning || tuning.stopper) return tuning;
    const hasItsSize = !tuning.found || tuning.found.size === run.spec.step.size;
    return hasItsSize && isSameKey(tuning.key, keyOf(requestFor(current, run))) ? tuning : undefined;
  }

  const cancelTuning = (id: number): void => record(id, undefined);

  async function search(id: number): Promise<void> {
    const current = study.value;
    const run = current?.runs.find((other) => other.id === id);
    if (!current || run?.spec.step.size === undefined) return cancelTuning(id);
    const request = requestFor(current, run);
    const [tuning, stopper] = [{ key: keyOf(request), visit: visit.value }, new AbortController()];
    const { signal } = stopper;
    record(id, { ...tuning, stopper });
    try {
      const found = await ask(request, { signal });
      await set(`${runPath(run.spec)}.step.size`, found.size);
      if (!signal.aborted) record(id, { ...tuning, found });
    } catch (error) {
      if (!signal.aborted) record(id, { ...tuning, fault: asFault(error) });
    }
  }

  const tune = (id: number): Promise<void> => whenEdited().then(() => search(id));

  // A search starts over when what it depends on changes, and ends with its scene.
  effect(() => {
    const [current, during] = [study.value, visit.value];
    untracked(() => {
      for (const [key, tuning] of Object.entries(tunings.value)) {
        if (!tuning?.stopper) continue;
        const run = current?.runs.find(({ id }) => id === Number(key));
        if (!current || !run || tuning.visit !== during) cancelTuning(Number(key));
        else if (!isSameKey(tuning.key, keyOf(requestFor(current, run)))) void search(run.id);
      }
    });
  });

  return { tuningOf, cancelTuning, tune };
}
