// The tasks of a course as they are marked: numbered, with their points, and with a digest of what they ask.

import { digest } from "../platform/digest";
import { checksOf, type Task, taskKey, variantOf } from "../scene/documents";
import type { Scene } from "../scene/scene";
import { isOwn, type Listed } from "../workspace/library";

export interface Item {
  lesson: Listed;
  task: Task;
  key: string;
  /** Counts from 1 through the whole course. */
  number: number;
  points: number;
  /** The parts of a task share its points equally. */
  pointsPerPart: number;
  /** Changes with anything that a verdict depends on. */
  fingerprint: string;
}

export const partCount = ({ goal, number, written }: Task): number => [goal, number, written].filter(Boolean).length;

/** A scene may hold a large table, so each is hashed once. */
const digests = new WeakMap<Scene, string>();

function digestOf(scene: Scene): string {
  const { view, repeats, ...experiment } = scene;
  if (!digests.has(scene)) digests.set(scene, digest(experiment));
  return digests.get(scene) as string;
}

export const itemsOf = (lessons: Listed[]): Item[] =>
  lessons
    .flatMap((lesson) => (lesson.tasks ?? []).map((task) => ({ lesson, task })))
    .map(({ lesson, task }, index) => {
      const points = task.points ?? partCount(task);
      return {
        lesson,
        task,
        key: taskKey(lesson, task),
        number: index + 1,
        points,
        pointsPerPart: points / Math.max(partCount(task), 1),
        fingerprint: JSON.stringify([task.goal, task.number, task.personal, digestOf(variantOf(lesson, task).scene)]),
      };
    });

/** The words of a built-in lesson are left out, because the page holds them only in the reader's language. */
function revisionOfLesson(lesson: Listed): string {
  const words = (...texts: unknown[]) => isOwn(lesson) && texts;
  return digest(
    [
      itemsOf([lesson]).map(({ key, points, fingerprint, task }) => [
        key,
        points,
        fingerprint,
        task.written,
        words(task.text),
      ]),
      checksOf(lesson).map(({ key, check }) => [
        key,
        check.optionIds,
        check.answer,
        words(check.question, check.options),
      ]),
    ],
    8,
  );
}

/** A hand-in's `revision`. */
export const revisionOf = (lessons: Listed[]): Record<string, string> =>
  Object.fromEntries(
    lessons
      .filter(({ tasks, checks }) => tasks?.length || checks?.length)
      .map((lesson) => [lesson.id, revisionOfLesson(lesson)]),
  );
