// Goals and judgements in words.

import { settingName } from "../controls/labels";
import type { Judgement } from "../generated/engine";
import type { Goal, NumberSpec } from "../scene/documents";
import type { Scene } from "../scene/scene";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";

export const isShare = ({ measure }: Pick<Goal, "measure">): boolean => measure === "well" || measure === "accuracy";

export function amountOf(goal: Goal, value: number): string {
  if (isShare(goal)) return `${formatNumber(100 * value)} %`;
  // Beside a target of 0.0015, 0.000804 is easier to compare than 8.04×10⁻⁴.
  return goal.target >= 1e-3 && value >= 1e-5 && value < 1e-3
    ? String(Number(value.toPrecision(3)))
    : formatNumber(value);
}

export const measureName = ({ measure, well }: Pick<Goal, "measure" | "well">): string =>
  t(`measure.${measure}`, { well: well ? t(`minimum.${well}`) : "" });

export const goalText = (goal: Goal): string =>
  t(goal.gradients ? "task.goalWithin" : "task.goal", {
    measure: measureName(goal),
    target: `${isShare(goal) ? "≥" : "≤"} ${amountOf(goal, goal.target)}`,
    gradients: goal.gradients ?? 0,
  });

/** All else that the judge enforces. The run ends with the lesson's steps, even if some of the budget is left. */
export function limitsText({ free, largestStep, largestBatch }: Goal, { steps, epochs }: Scene): string {
  const isLengthFixed = !free.includes("steps") && !free.includes("epochs");
  const limits = { ...(isLengthFixed && { steps, epochs }), largestStep, largestBatch };
  return Object.entries(limits)
    .flatMap(([name, limit]) => (limit ? t(`task.limit.${name}`, { limit }) : []))
    .join(" ");
}

export const settingsText = (paths: string[]): string => paths.slice(0, 8).map(settingName).join(", ");

/** How near a value is to its goal, from 0 to 1. A value that is four powers of ten away counts as 0. */
export function nearness(goal: Goal, { value, passed }: Judgement): number {
  if (passed) return 1;
  const share = isShare(goal) ? value / goal.target : 1 - Math.log10(value / goal.target) / 4;
  return share > 0 ? Math.min(share, 0.97) : 0;
}

export const toleranceText = ({ tolerance, relative }: NumberSpec): string =>
  tolerance === 0
    ? t("task.exact")
    : t("task.tolerance", { tolerance: relative ? `${formatNumber(100 * tolerance)} %` : formatNumber(tolerance) });
