// The one way in which the page asks the engine for anything but a run's own results.

import { signal } from "@preact/signals";
import { noScene } from "../engine/source";
import type { Options } from "../engine/thread";
import type { Jobs } from "../generated/engine";
import { aboutOf, isSameKey, type JobName, type Key, keyOf, type Request } from "./request";
import type { Workspace } from "./workspace";

type Listener = (report: never) => void;

/** A call that is under way, with all who wait for it. */
interface Call {
  key: Key;
  result: Promise<unknown>;
  stopper: AbortController;
  listeners: Set<{ onReport?: Listener }>;
  report?: unknown;
}

export function createQueries(workspace: Pick<Workspace, "engine" | "life">) {
  const { engine, life } = workspace;

  const calls = new Set<Call>();

  /** A job that reads no scene is sent with the latest one, as a worker that meets another problem may be replaced. */
  let latestSource = noScene;

  /** How many parts of the figure are still being computed. */
  const jobsUnderWay = signal(0);

  /** Set from Stop until the user goes on or changes the scene. */
  const halted = signal(false);

  function halt(): void {
    halted.value = true;
    engine.halt();
  }

  /** Counts some work among `jobsUnderWay`. */
  function counted<T>(work: Promise<T>): Promise<T> {
    jobsUnderWay.value = jobsUnderWay.peek() + 1;
    return work.finally(() => jobsUnderWay.value--);
  }

  function begin<Name extends JobName>(request: Request<Name>, key: Key): Call {
    const { source = latestSource, outline } = aboutOf(request);
    if (outline) latestSource = source;
    const stopper = new AbortController();
    const onReport = (report: unknown) => {
      call.report = report;
      for (const listener of call.listeners) listener.onReport?.(report as never);
    };
    const result = engine.call(source, request.job, request.args, { signal: stopper.signal, onReport });
    const call: Call = { key, stopper, listeners: new Set(), result: result.finally(() => calls.delete(call)) };
    calls.add(call);
    return call;
  }

  /** Asks the engine. Equal requests share one call, which is cancelled once all who asked have left. */
  async function ask<Name extends JobName>(
    request: Request<Name>,
    { signal, onReport }: Options<Name> = {},
  ): Promise<Jobs[Name]["result"]> {
    signal?.throwIfAborted();
    const key = keyOf(request);
    const call = [...calls].find((other) => isSameKey(other.key, key)) ?? begin(request, key);
    const listener = { onReport };
    call.listeners.add(listener);
    if (call.report !== undefined) onReport?.(call.report as never);
    return new Promise((resolve, reject) => {
      const leave = () => {
        call.listeners.delete(listener);
        if (call.listeners.size === 0) {
          calls.delete(call);
          call.stopper.abort();
        }
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", leave);
      call.result
        .then(resolve as (result: unknown) => void, reject)
        .then(() => signal?.removeEventListener("abort", leave));
    });
  }

  life.signal.addEventListener("abort", () => {
    for (const call of calls) call.stopper.abort();
  });

  return { jobsUnderWay, halted, halt, counted, ask };
}
