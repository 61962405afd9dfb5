import { signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { halted, isHalt } from "../engine/halt";
import { call } from "../engine/pool";
import type { Source } from "../engine/source";
import type { Jobs } from "../generated/engine";
import { asFault } from "../text/catalogue";
import { until } from "../wait";
import { notice } from "./notice";

/** How many parts of the figure are still being computed. */
export const jobsUnderWay = signal(0);

export function counted<T>(work: Promise<T>): Promise<T> {
  jobsUnderWay.value = jobsUnderWay.peek() + 1;
  return work.finally(() => jobsUnderWay.value--);
}

/** The engine ignores this. It names the parts of the scene whose change calls for a new answer. */
interface Depends {
  depends?: unknown;
}

/**
 * Keeps a job's result up to date with its arguments; null asks for nothing. One call is under way at a time and only
 * the latest waits. A change of `basis`, which is what else the result depends on, cancels the call and drops the result.
 */
export function useJob<Name extends keyof Jobs>(
  source: Source,
  job: Name,
  args: (Jobs[Name]["args"] & Depends) | null,
  basis: unknown = source.problem,
): Jobs[Name]["result"] | undefined {
  const line = useMemo(
    () => ({ stopper: new AbortController(), busy: false, next: null as (() => void) | null }),
    [basis],
  );
  const [answer, setAnswer] = useState<{ line: object; result: Jobs[Name]["result"] }>();
  const [retries, retry] = useState(0);
  useEffect(() => () => line.stopper.abort(), [line]);

  useEffect(() => {
    const { signal } = line.stopper;
    const ask = async (wanted: Jobs[Name]["args"]) => {
      line.busy = true;
      line.next = null;
      try {
        setAnswer({ line, result: await counted(call(source, job, wanted, { signal })) });
      } catch (error) {
        if (isHalt(error)) void until(() => !halted.value).then(() => retry((count) => count + 1));
        else if (!signal.aborted) notice.value = asFault(error);
      }
      line.busy = false;
      (line.next as (() => void) | null)?.();
    };
    line.next = args && (() => ask(args));
    if (!line.busy) line.next?.();
  }, [line, retries, JSON.stringify(args)]);

  return args && answer?.line === line ? answer.result : undefined;
}
