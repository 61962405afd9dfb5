// The documents that authors and students save. docs/authors.md describes them, and sim/lesson checks them.
import type { Goal, Lesson, Question, Task, Variant } from "../generated/course";
import type { Scene } from "./scene";

export * from "../generated/course";

/** A student's choices for one task, from paths such as run.step.size to values. Null leaves a setting at its default. */
export type Attempt = Record<string, unknown>;

export interface Answer {
  /** The latest attempt, and the latest that met the goal as it was then. */
  attempt?: Attempt;
  solution?: Attempt;
  /** As it was typed. */
  number?: string;
  text?: string;
  /** In milliseconds since 1970, as all times here are. */
  changed?: number;
}

/** What one student has done in one course. It holds no verdict. */
export interface Work {
  name: string;
  /** The ID from which personal tasks are drawn, as it was typed. */
  student: string;
  /** A random id, which tells two files of one student from those of namesakes. */
  work: string;
  /** By `taskKey`. */
  answers: Record<string, Answer | undefined>;
  /** The ids of options, by the keys of `checksOf`. */
  choices: Record<string, string | undefined>;
  /** The ids of the lessons that have been opened. */
  seen: string[];
}

export interface HandIn extends Work {
  format: "sgdlab-hand-in";
  version: 2;
  /** The course's id and title. */
  course: string;
  title: string;
  /** For each lesson with tasks or checks, a digest of them as the student saw them. */
  revision: Record<string, string>;
  saved: number;
}

export const noWork: Work = { name: "", student: "", work: "", answers: {}, choices: {}, seen: [] };

/** The same ID, however its case and spaces were typed. */
export const studentId = ({ student }: Pick<Work, "student">): string =>
  student.normalize("NFKC").replace(/\s/g, "").toUpperCase();

export const isSameName = (a: string, b: string): boolean => plainName(a) === plainName(b);

export const plainName = (name: string): string => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

export const taskKey = (lesson: Lesson, task: Task): string => `${lesson.id}/${task.id}`;

/** A check of format 1 has no ids. Its place stands in for them, and is what that format stored. */
export const withIds = (check: Question, index: number): Question & { id: string; optionIds: string[] } => ({
  ...check,
  id: check.id ?? String(index + 1),
  optionIds: check.optionIds ?? check.options.map((_, option) => String(option)),
});

export const checksOf = (lesson: Lesson) =>
  (lesson.checks ?? []).map(withIds).map((check) => ({ check, key: `${lesson.id}/${check.id}` }));

export type ListedCheck = ReturnType<typeof checksOf>[number];

/** The index of the option that was chosen, unless none was or it has been removed since. */
export function chosenIn({ choices }: Work, { check, key }: ListedCheck): number | undefined {
  const index = check.optionIds.indexOf(choices[key] ?? "");
  return index < 0 ? undefined : index;
}

export const variantOf = ({ variants }: Lesson, { variant }: { variant?: string }): Variant =>
  variants.find(({ id }) => id === variant) ?? variants[0];

/** The id of the run that a goal is about. A run without one has the first that is free. */
export function judgedRun({ run }: Goal, { runs }: Scene): number {
  let free = 0;
  while (runs.some(({ style }) => style === free)) free++;
  return run ?? runs[0]?.style ?? free;
}

export const freshId = (stem: string): string => `${stem}-${Math.random().toString(36).slice(2, 8)}`;
