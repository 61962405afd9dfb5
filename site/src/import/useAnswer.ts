import { call } from "../engine/pool";
import { problemSourceOf, type Source } from "../engine/source";
import type { Jobs } from "../generated/engine";
import { type Outcome, useOutcome } from "../state/useOutcome";

/** The engine's result or refusal for a problem that is in no scene yet. */
export function useAnswer<Name extends "sheet" | "fit">(
  job: Name,
  problem: object | null,
): Outcome<Jobs[Name]["result"]> {
  const source = problem && { ...problemSourceOf(problem), settings: "" };
  return useOutcome(source?.problem ?? null, (signal) => call(source as Source, job, {}, { signal }));
}
