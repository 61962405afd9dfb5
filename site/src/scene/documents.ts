// The documents that authors and students save. docs/authors.md describes them, and sim/lesson checks them.
import type { Lesson, Task, Variant } from "../generated/course";
import type { Scene } from "./scene";

export type * from "../generated/course";

export interface Answer {
  text?: string;
  /** Its field `problem` is left out if that is the same as the lesson's. */
  scene?: Partial<Scene>;
}

export interface HandIn {
  format: "sgdlab-hand-in";
  version: 1;
  course: string;
  name: string;
  /** By `taskKey` and `checkKey`. */
  answers: Record<string, Answer | undefined>;
  choices: Record<string, number | undefined>;
}

export const taskKey = (lesson: Lesson, task: Task): string => `${lesson.id}/${task.id}`;
export const checkKey = (lesson: Lesson, index: number): string => `${lesson.id}/${index + 1}`;

export const variantOf = ({ variants }: Lesson, { variant }: Task): Variant =>
  variants.find(({ id }) => id === variant) ?? variants[0];

/** In megabytes. The engine has the same limits, but a file is refused before it is read. */
export const largest = { course: 4, work: 1 };

export const freshId = (stem: string): string => `${stem}-${Math.random().toString(36).slice(2, 8)}`;
