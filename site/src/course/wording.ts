// Marks in words, the same on the student's page, in the lecturer's table and in the feedback.

import type { HandIn } from "../scene/documents";
import { t } from "../text/catalogue";
import { timeText } from "../text/language";
import { formatNumber } from "../text/numbers";
import { amountOf } from "./goals";
import { type Mark, rounded, type Transcript } from "./marks";

export const pointsText = (points: number): string => String(rounded(points));

/** Points with a question mark for those that are still to be scored. */
export const wonText = ({ won, open }: Pick<Mark, "won" | "open">): string =>
  pointsText(won) + (open > 0 ? " + ?" : "");

export const savedText = ({ saved }: HandIn): string => (saved ? timeText(saved) : "–");

export function goalLine({ item, goal }: Mark): string | undefined {
  if (!goal || !item.task.goal) return undefined;
  const { value = Number.NaN, diverged = 0, repeats = 0 } = goal.judgement ?? {};
  const measured = Number.isFinite(value)
    ? t("mark.measured", { value: amountOf(item.task.goal, value) })
    : diverged > 0 && t("task.diverged", { diverged, repeats });
  return [t(`mark.goal.${goal.verdict}`), goal.note ?? measured].filter(Boolean).join(" ");
}

export function numberLine({ number }: Mark): string | undefined {
  if (!number) return undefined;
  return [t(`mark.number.${number.verdict}`, { typed: number.typed.slice(0, 40) }), number.note]
    .filter(Boolean)
    .join(" ");
}

function writtenLine({ item, written }: Mark): string | undefined {
  if (!written) return undefined;
  if (written.text === "") return t("mark.written.missing");
  if (written.points === undefined) return t("mark.written.open");
  const score = { won: pointsText(written.points), points: pointsText(item.pointsPerPart) };
  return [t("mark.written.scored", score), written.comment].filter(Boolean).join(" ");
}

export const linesOf = (mark: Mark): string[] =>
  [goalLine(mark), numberLine(mark), writtenLine(mark)].filter((line) => line !== undefined);

export function totalText({ won, open, points, right, checks }: Transcript): string {
  return [
    points > 0 && t("mark.total", { won: pointsText(won), points: pointsText(points) }),
    open > 0 && t("mark.open", { open: pointsText(open) }),
    checks > 0 && t("mark.checks", { right, checks }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** What only the lecturer is told of a mark. */
export function hintsOf({ goal, number }: Mark): string[] {
  const hasRule = JSON.stringify(goal?.attempt ?? {}).includes('"rule"');
  return [
    hasRule && t("marking.hasRule"),
    number?.right !== undefined && t("marking.rightNumber", { right: formatNumber(number.right, 6) }),
  ].filter((hint) => typeof hint === "string");
}
