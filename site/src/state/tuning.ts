// Has the engine find runs' best steps, and takes them. Searches and their results outlive the workbench.
import { effect, signal, untracked } from "@preact/signals";
import { call } from "../engine/pool";
import type { Jobs } from "../generated/engine";
import { asFault, type Fault } from "../text/catalogue";
import { commonsOf, runPath, withoutSize } from "./scene";
import { set, study, visit, whenEdited } from "./store";
import type { Run, Study } from "./study";

export interface Tuning {
  /** All that the search depends on. */
  about: string;
  visit: number;
  /** Set while it searches. */
  stopper?: AbortController;
  found?: Jobs["tune"]["result"];
  fault?: Fault;
}

/** By the run's style. */
const tunings = signal<Record<number, Tuning | undefined>>({});

function aboutOf({ problemId, scene, runs }: Study, { spec }: Run): string {
  const budget = Math.min(...runs.map(({ outline }) => outline.cost.at(-1) as number));
  return JSON.stringify([problemId, commonsOf(scene), budget, withoutSize(spec)]);
}

function record(style: number, tuning: Tuning | undefined): void {
  tunings.peek()[style]?.stopper?.abort();
  tunings.value = { ...tunings.peek(), [style]: tuning };
}

/** A run's search, or its result so long as that is still true of the run. */
export function tuningOf(current: Study, run: Run): Tuning | undefined {
  const tuning = tunings.value[run.spec.style];
  const holds = tuning?.about === aboutOf(current, run) && (!tuning.found || tuning.found.size === run.spec.step.size);
  return tuning?.stopper || holds ? tuning : undefined;
}

export const cancelTuning = (style: number): void => record(style, undefined);

async function search(style: number): Promise<void> {
  const current = study.value;
  const run = current?.runs.find(({ spec }) => spec.style === style);
  if (!current || run?.spec.step.size === undefined) return cancelTuning(style);
  const [tuning, stopper] = [{ about: aboutOf(current, run), visit: visit.value }, new AbortController()];
  const { signal } = stopper;
  record(style, { ...tuning, stopper });
  try {
    const found = await call(current.source, "tune", { run: run.index }, { signal });
    await set(`${runPath(run.spec)}.step.size`, found.size);
    if (!signal.aborted) record(style, { ...tuning, found });
  } catch (error) {
    if (!signal.aborted) record(style, { ...tuning, fault: asFault(error) });
  }
}

export const tune = (style: number): Promise<void> => whenEdited().then(() => search(style));

// A search starts over when what it depends on changes, and ends with its scene.
effect(() => {
  const [current, during] = [study.value, visit.value];
  untracked(() => {
    for (const [key, tuning] of Object.entries(tunings.value)) {
      if (!tuning?.stopper) continue;
      const run = current?.runs.find(({ spec }) => spec.style === Number(key));
      if (!current || !run || tuning.visit !== during) cancelTuning(Number(key));
      else if (tuning.about !== aboutOf(current, run)) void search(Number(key));
    }
  });
});
