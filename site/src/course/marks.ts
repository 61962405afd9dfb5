// The marks of one student's work. The student's page and the lecturer's table both get them from here.

import { sum } from "d3-array";
import type { Judgement } from "../generated/engine";
import { type Attempt, checksOf, chosenIn, studentId, type Work } from "../scene/documents";
import { t } from "../text/catalogue";
import { parseNumber } from "../text/numbers";
import type { Listed } from "../workspace/library";
import { settingsText } from "./goals";
import type { Item } from "./items";
import { type Consult, isMishap, type Outcome } from "./judging";

export type Verdict = "passed" | "failed" | "refused" | "missing" | "waiting" | "unjudged";

export interface Part {
  verdict: Verdict;
  /** Why it was refused, or not measured. */
  note?: string;
}

export interface GoalPart extends Part {
  attempt?: Attempt;
  judgement?: Judgement;
}

/** What a lecturer gives a written answer. */
export interface Score {
  /** From 0 to 1, so that it keeps its meaning when the task's points are changed. */
  share?: number;
  comment?: string;
  /** The answer that it was given for. */
  text: string;
}

export interface Mark {
  item: Item;
  goal?: GoalPart;
  number?: Part & { typed: string; right?: number };
  /** `earlier` is the score of an answer that the student has changed since. */
  written?: { text: string; points?: number; comment?: string; earlier?: Score };
  /** The points that are won, and those that still wait to be judged or scored. */
  won: number;
  open: number;
}

function partOf(outcome: Outcome | undefined): Part {
  const { result, fault } = outcome ?? {};
  if (fault) return { verdict: isMishap(fault) ? "unjudged" : "refused", note: t(fault.key, fault.args) };
  return { verdict: !result ? "waiting" : result.passed ? "passed" : "failed" };
}

const isOpen = ({ verdict }: Part): boolean => verdict === "waiting" || verdict === "unjudged";

export function judgedAttempt(item: Item, work: Work, attempt: Attempt | undefined, consult: Consult): GoalPart {
  if (!attempt) return { verdict: "missing" };
  const outcome = consult("judge", { item, student: studentId(work), attempt });
  const exceeded = outcome?.result?.exceeded ?? [];
  const note = exceeded.length > 0 ? t("task.exceeded", { settings: settingsText(exceeded) }) : undefined;
  return { note, ...partOf(outcome), attempt, judgement: outcome?.result };
}

/** The latest attempt counts, unless it fails and the solution from before it still passes. */
function goalOf(item: Item, work: Work, consult: Consult): GoalPart {
  const { attempt, solution } = work.answers[item.key] ?? {};
  const latest = judgedAttempt(item, work, attempt, consult);
  if (!solution || latest.verdict === "passed" || isOpen(latest)) return latest;
  const earlier = judgedAttempt(item, work, solution, consult);
  return earlier.verdict === "passed" || isOpen(earlier) ? earlier : latest;
}

function numberOf(item: Item, work: Work, consult: Consult): Mark["number"] {
  const typed = work.answers[item.key]?.number?.trim() ?? "";
  const number = parseNumber(typed, false);
  if (typed === "") return { verdict: "missing", typed };
  if (typeof number === "string") return { verdict: "refused", typed, note: t("task.notANumber") };
  const outcome = consult("compare", { item, student: studentId(work), number });
  return { ...partOf(outcome), typed, right: outcome?.result?.right };
}

type ScoreOf = (item: Item) => Score | undefined;

function writtenOf(item: Item, work: Work, scoreOf?: ScoreOf): Mark["written"] {
  const text = work.answers[item.key]?.text ?? "";
  if (text.trim() === "") return { text: "", points: 0 };
  const score = scoreOf?.(item);
  if (score?.text.trim() !== text.trim()) return { text, earlier: score };
  return { text, comment: score.comment, points: score.share && score.share * item.pointsPerPart };
}

export const rounded = (points: number): number => Math.round(100 * points) / 100;

export function markOf(item: Item, work: Work, consult: Consult, scoreOf?: ScoreOf): Mark {
  const { task, pointsPerPart } = item;
  const goal = task.goal && goalOf(item, work, consult);
  const number = task.number && numberOf(item, work, consult);
  const written = task.written ? writtenOf(item, work, scoreOf) : undefined;
  const judged = [goal ?? [], number ?? []].flat();
  const won = pointsPerPart * judged.filter(({ verdict }) => verdict === "passed").length + (written?.points ?? 0);
  const open = judged.filter(isOpen).length + Number(written !== undefined && written.points === undefined);
  return { item, goal, number, written, won, open: open * pointsPerPart };
}

/** Whether the student has nothing left to do for a task. */
export const isDone = ({ goal, number, written }: Mark): boolean =>
  [goal, number].every((part) => !part || part.verdict === "passed") && written?.text !== "";

export interface Transcript {
  marks: Mark[];
  won: number;
  open: number;
  points: number;
  /** How many checks were right at the first try, and how many there are. */
  right: number;
  checks: number;
}

export function transcriptOf(
  { lessons, items }: { lessons: Listed[]; items: Item[] },
  work: Work,
  consult: Consult,
  scoreOf?: ScoreOf,
): Transcript {
  const marks = items.map((item) => markOf(item, work, consult, scoreOf));
  const checks = lessons.flatMap(checksOf);
  return {
    marks,
    won: rounded(sum(marks, ({ won }) => won)),
    open: rounded(sum(marks, ({ open }) => open)),
    points: rounded(sum(items, ({ points }) => points)),
    right: checks.filter((listed) => chosenIn(work, listed) === listed.check.answer).length,
    checks: checks.length,
  };
}
