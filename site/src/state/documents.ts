// The documents that authors and students save. docs/authors.md describes them, and sim/lesson checks them.
import type { Point, Scene } from "./scene";

/** One text for all readers, or one for each language. */
export type Text = string | Partial<Record<string, string>>;

export interface ControlSpec {
  /** A field of the runs with these styles, or of the scene if there are none. */
  field: string;
  styles?: number[];
  /** Other fields, which keep their ratio to it. */
  tied?: string[];
  label?: Text;
  range: Point;
  /** The step marks to offer, if not the usual ones. */
  marks?: string[];
}

export interface Variant {
  id: string;
  name?: Text;
  /** These stand in for the lesson's. */
  lead?: Text;
  body?: Text;
  scene: Scene;
  controls?: ControlSpec[];
}

export interface Question {
  question: Text;
  options: Text[];
  /** Counts the options from 0. */
  answer: number;
  why?: Text;
  /** The index of the panel that it asks about, which then leads. */
  panel?: number;
}

/** An experiment on the first variant. */
export interface Prediction extends Question {
  /** Values by path. */
  changes: Record<string, unknown>;
  /** The index of a run that is also shown as it was. */
  compare?: number;
}

export interface Goal {
  /** A run's style. */
  run?: number;
  measure: string;
  well?: string;
  target: number;
  gradients?: number;
  repeats?: number;
  largestStep?: number;
  largestBatch?: number;
  /** The paths that a student may change. Those of the run begin with "run.". */
  free: string[];
}

export interface Task {
  id: string;
  text: Text;
  variant?: string;
  goal?: Goal;
  written?: boolean;
}

export interface Lesson {
  id: string;
  title: Text;
  lead?: Text;
  body?: Text;
  variants: [Variant, ...Variant[]];
  predict?: Prediction;
  checks?: Question[];
  tasks?: Task[];
}

export interface Course {
  format: "sgdlab-course";
  version: 1;
  id: string;
  title: Text;
  /** A built-in lesson goes by its id. */
  lessons: (Lesson | string)[];
}

export interface Answer {
  text?: string;
  /** It has no problem if that is the lesson's. */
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
