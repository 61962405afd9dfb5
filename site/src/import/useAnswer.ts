import { useEffect, useState } from "preact/hooks";
import { call } from "../engine/pool";
import { problemSourceOf } from "../engine/source";
import type { Jobs } from "../generated/engine";
import { asFault, type Fault } from "../text/catalogue";

/** The engine's result or refusal for a problem that is in no scene yet. Both are absent while it works, and for null. */
export function useAnswer<Name extends "sheet" | "fit">(
  job: Name,
  problem: object | null,
): { result?: Jobs[Name]["result"]; fault?: Fault } {
  const source = problem && { ...problemSourceOf(problem), settings: "" };
  const [answer, setAnswer] = useState<{ to: string; result?: Jobs[Name]["result"]; fault?: Fault }>();
  useEffect(() => {
    if (!source) return;
    const stopper = new AbortController();
    call(source, job, {}, { signal: stopper.signal }).then(
      (result) => setAnswer({ to: source.problem, result }),
      (error) => stopper.signal.aborted || setAnswer({ to: source.problem, fault: asFault(error) }),
    );
    return () => stopper.abort();
  }, [source?.problem]);
  return answer && answer.to === source?.problem ? answer : {};
}
