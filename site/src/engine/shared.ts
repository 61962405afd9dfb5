// A panel's figure and its card often ask the same thing. They get one call between them.
import type { Jobs } from "../generated/engine";
import { call } from "./pool";
import type { Source } from "./source";

type Listener = (report: unknown) => void;

interface Shared {
  result: Promise<unknown>;
  stopper: AbortController;
  listeners: Set<Listener>;
  report?: unknown;
}

const underWay = new WeakMap<Source, Map<string, Shared>>();

/** As `call`, for arguments that `key` stands for. The job is cancelled once all who asked have left. */
export function callShared<Name extends keyof Jobs>(
  source: Source,
  job: Name,
  args: Jobs[Name]["args"],
  key: string,
  { signal, onReport }: { signal: AbortSignal; onReport: Listener },
): Promise<unknown> {
  const calls = underWay.get(source) ?? new Map<string, Shared>();
  underWay.set(source, calls);
  const begin = (): Shared => {
    const stopper = new AbortController();
    const tell = (report: unknown) => {
      begun.report = report;
      for (const listener of begun.listeners) listener(report);
    };
    const result = call(source, job, args, { signal: stopper.signal, onReport: tell });
    const begun: Shared = { stopper, listeners: new Set(), result: result.finally(() => stopper.abort()) };
    stopper.signal.addEventListener("abort", () => calls.delete(job + key));
    calls.set(job + key, begun);
    return begun;
  };
  const shared = calls.get(job + key) ?? begin();
  return new Promise((resolve, reject) => {
    shared.result.then(resolve, reject);
    shared.listeners.add(onReport);
    signal.addEventListener("abort", () => {
      shared.listeners.delete(onReport);
      if (shared.listeners.size === 0) shared.stopper.abort();
      reject(signal.reason);
    });
    if (shared.report !== undefined) onReport(shared.report);
  });
}
