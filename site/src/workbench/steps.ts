import type { RunSpec } from "../scene/scene";

/** A line search belongs to plain gradient descent, and is left behind with it. */
export const withoutLineSearch = (run: RunSpec): RunSpec =>
  run.step.kind === "backtracking" ? { ...run, step: { kind: "constant", size: run.step.size } } : run;
