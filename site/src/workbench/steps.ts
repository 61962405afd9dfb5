import type { RunSpec } from "../state/scene";
import type { Study } from "../state/study";

/** A step under which single rows are stable. */
export const safeSize = ({ outline }: Study): number =>
  Number((0.5 / (outline.constants.Lmax?.value || 5)).toPrecision(1));

/** A line search belongs to plain gradient descent, and is left behind with it. */
export const withoutLineSearch = (run: RunSpec): RunSpec =>
  run.step.kind === "backtracking" ? { ...run, step: { ...run.step, kind: "constant" } } : run;
