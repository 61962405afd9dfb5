// Has the engine judge answers. Verdicts are held only in memory, by all that they depend on, so none can be out of date.

import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { outlastingStop } from "../engine/halt";
import type { Jobs } from "../generated/engine";
import type { Attempt } from "../scene/documents";
import { asFault, type Fault } from "../text/catalogue";
import { perWorkspace, useWorkspace } from "../workspace/context";
import type { Item } from "./items";

type Job = "judge" | "compare";

export interface Case {
  item: Item;
  student: string;
  attempt?: Attempt;
  number?: number;
}

export type Outcome<Name extends Job = Job> = { result?: Jobs[Name]["result"]; fault?: Fault };

/** Gives the outcome of a case, or nothing while it is still being judged. */
export type Consult = <Name extends Job>(job: Name, asked: Case) => Outcome<Name> | undefined;

/** These say nothing about the answer, which has to be judged again. */
export const isMishap = (fault: Fault | undefined): boolean =>
  ["page.workerDied", "page.loadFailed", "engine.failed"].includes(fault?.key ?? "");

/** A table of hundreds of students is drawn again at most once in so many milliseconds. */
const drawEvery = 250;

type Wanted = Map<string, [Job, Case]>;

export const judgingOf = perWorkspace((workspace) => {
  const { engine } = workspace;
  const { ask } = workspace.queries;
  const { taskRequest } = workspace.tasks;

  const outcomes = new Map<string, Outcome>();
  const arrivals = signal(0);
  const wanted = new Map<object, Wanted>();
  const underWay = new Map<string, AbortController>();

  let isResting = false;
  let hasNews = false;

  function announce(): void {
    hasNews = isResting;
    if (isResting) return;
    isResting = true;
    arrivals.value = arrivals.peek() + 1;
    setTimeout(() => {
      isResting = false;
      if (hasNews) announce();
    }, drawEvery);
  }

  async function judge(key: string, job: Job, { item, ...answer }: Case): Promise<void> {
    const stopper = new AbortController();
    underWay.set(key, stopper);
    const once = async () => {
      stopper.signal.throwIfAborted();
      return ask(taskRequest(job, { ...item, number: undefined, ...answer }), { signal: stopper.signal });
    };
    const outcome = await engine
      .inSlot(() => outlastingStop(once))
      .then(
        (result) => ({ result }),
        (error) => (stopper.signal.aborted ? undefined : { fault: asFault(error) }),
      );
    if (underWay.get(key) === stopper) underWay.delete(key);
    if (!outcome) return;
    outcomes.set(key, outcome);
    announce();
  }

  /** Replaces what an owner waits for. Work that nobody waits for any more is cancelled. */
  function want(owner: object, cases: Wanted): void {
    if (cases.size > 0) wanted.set(owner, cases);
    else wanted.delete(owner);
    for (const [key, stopper] of underWay) {
      if ([...wanted.values()].some((some) => some.has(key))) continue;
      stopper.abort();
      underWay.delete(key);
    }
    // Task by task, so that a worker builds each problem once.
    for (const [key, [job, asked]] of [...cases].sort(([, [, a]], [, [, b]]) => a.item.number - b.item.number))
      if (!underWay.has(key) && !outcomes.has(key)) void judge(key, job, asked);
  }

  /** Computes something from the outcomes so far. `missing` holds the cases that it asked for in vain. */
  function consulting<T>(compute: (consult: Consult) => T): { value: T; missing: Wanted; asked: number } {
    arrivals.value;
    const [missing, asked]: [Wanted, Set<string>] = [new Map(), new Set()];
    const value = compute(<Name extends Job>(job: Name, given: Case) => {
      const one = given.item.task.personal ? given : { ...given, student: "" };
      const key = JSON.stringify([job, one.student, one.attempt, one.number]) + one.item.fingerprint;
      asked.add(key);
      if (!outcomes.has(key)) missing.set(key, [job, one]);
      return outcomes.get(key) as Outcome<Name> | undefined;
    });
    return { value, missing, asked: asked.size };
  }

  function judgeMishapsAgain(): void {
    for (const [key, { fault }] of outcomes) if (isMishap(fault)) outcomes.delete(key);
    announce();
  }

  return { want, consulting, judgeMishapsAgain };
});

/** Computes something from verdicts, and has those judged that are missing, unless it is told to wait. */
export function useJudged<T>(
  compute: (consult: Consult) => T,
  waits = false,
): { value: T; left: number; asked: number } {
  const { consulting, want } = judgingOf(useWorkspace());
  const owner = useRef(null);
  const { value, missing, asked } = consulting(compute);
  useEffect(() => want(owner, waits ? new Map() : missing));
  useEffect(() => () => want(owner, new Map()), []);
  return { value, left: missing.size, asked };
}
