import { signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { halted, isHalt } from "../engine/halt";
import { callShared } from "../engine/shared";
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

const identities = new WeakMap<object, number>();
let identitiesGiven = 0;

/** Arrays of numbers are long and never change, so they count by identity. */
function briefly(_: string, value: unknown): unknown {
  if (!ArrayBuffer.isView(value)) return value;
  if (!identities.has(value)) identities.set(value, ++identitiesGiven);
  return identities.get(value);
}

interface Line {
  /** The call under way. One that has given a first answer is only refining it, and makes way for the next. */
  current?: { stopper: AbortController; refining: boolean };
  next?: () => void;
}

/**
 * Keeps a job's result up to date with its arguments; null asks for nothing. One call is under way at a time and only
 * the latest waits. A change of `basis`, which is what else the result depends on, cancels the call and drops the result.
 * A job's reports stand in for its result until that is there.
 */
export function useJob<Name extends keyof Jobs>(
  source: Source,
  job: Name,
  args: (Jobs[Name]["args"] & Depends) | null,
  basis: unknown = source.problem,
): Jobs[Name]["result"] | undefined {
  const line = useMemo<Line>(() => ({}), [basis]);
  const [answer, setAnswer] = useState<{ line: Line; result: unknown }>();
  const [retries, retry] = useState(0);
  const key = JSON.stringify(args, briefly);
  useEffect(
    () => () => {
      line.next = undefined;
      line.current?.stopper.abort();
    },
    [line],
  );

  useEffect(() => {
    const makeWay = () => line.next && line.current?.refining && line.current.stopper.abort();
    const ask = async (wanted: Jobs[Name]["args"]) => {
      const own = { stopper: new AbortController(), refining: false };
      const { signal } = own.stopper;
      [line.current, line.next] = [own, undefined];
      const onReport = (result: unknown) => {
        setAnswer({ line, result });
        own.refining = true;
        makeWay();
      };
      try {
        setAnswer({ line, result: await counted(callShared(source, job, wanted, key, { signal, onReport })) });
      } catch (error) {
        if (isHalt(error)) void until(() => !halted.value).then(() => retry((count) => count + 1));
        else if (!signal.aborted) notice.value = asFault(error);
      }
      line.current = undefined;
      (line as Line).next?.();
    };
    line.next = args ? () => ask(args) : undefined;
    if (line.current) makeWay();
    else line.next?.();
  }, [line, retries, key]);

  return args && answer?.line === line ? (answer.result as Jobs[Name]["result"]) : undefined;
}
