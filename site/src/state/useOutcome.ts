import { useEffect, useState } from "preact/hooks";
import { halted, isHalt } from "../engine/halt";
import { asFault, type Fault } from "../text/catalogue";

export interface Outcome<Result> {
  result?: Result;
  fault?: Fault;
}

/** The result or refusal of some work, which `key` stands for. Both are absent while it goes on, and for a key of null. */
export function useOutcome<Result>(
  key: string | null,
  work: (signal: AbortSignal) => Promise<Result>,
): Outcome<Result> {
  const [outcome, setOutcome] = useState<Outcome<Result> & { key: string }>();
  useEffect(() => {
    if (key === null || outcome?.key === key) return;
    const stopper = new AbortController();
    work(stopper.signal).then(
      (result) => stopper.signal.aborted || setOutcome({ key, result }),
      (error) => stopper.signal.aborted || isHalt(error) || setOutcome({ key, fault: asFault(error) }),
    );
    return () => stopper.abort();
  }, [key, halted.value]);
  return outcome?.key === key ? outcome : {};
}
