// The engine as the page sees it. Unit tests stand a fake in for it.
import { type ReadonlySignal, signal } from "@preact/signals";
import type { Jobs } from "../generated/engine";
import { runEnsemble, type Watcher } from "./ensemble";
import { haltFault } from "./halt";
import { outlastingCrashes, Pool } from "./pool";
import type { Source } from "./source";
import type { Options } from "./thread";

export interface Engine {
  /** Runs one job on one worker. */
  call<Name extends keyof Jobs>(
    source: Source,
    job: Name,
    args: Jobs[Name]["args"],
    options?: Options<Name>,
  ): Promise<Jobs[Name]["result"]>;
  /** Computes all repeats of a run, on all workers. */
  repeat<Name extends "tally" | "result">(
    source: Source,
    job: Name,
    run: number,
    blocks: number,
    signal: AbortSignal,
    watcher?: Watcher,
  ): Promise<Jobs[Name]["result"]>;
  /** Runs long work when a slot is free, so that it never delays the first path of a new run. */
  inSlot<T>(work: () => Promise<T>): Promise<T>;
  /** Ends all work. A worker that is building a problem reads no messages, so the busy workers are terminated. */
  halt(): void;
  /** Ends the workers that have nothing to do, once cancelled jobs have had time to leave. */
  release(): void;
  /** Why a worker died last, as a new object each time. */
  lastCrash: ReadonlySignal<{ cause: string } | null>;
}

export function createEngine(): Engine {
  const lastCrash = signal<{ cause: string } | null>(null);
  const pool = new Pool((cause) => {
    lastCrash.value = { cause };
  });
  return {
    call: (...job) => outlastingCrashes(async () => (await pool.start(...job)).result),
    repeat: (...run) => outlastingCrashes(() => runEnsemble(pool, ...run)),
    inSlot: (work) => pool.inSlot(work),
    halt: () => pool.stopBusy(haltFault()),
    release: () => void setTimeout(() => pool.stopIdle(), 200),
    lastCrash,
  };
}
