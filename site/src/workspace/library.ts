// Every lesson that the page knows: built in, in a course, or come with a scene.

import { computed, signal } from "@preact/signals";
import type { Course, Lesson, Task, Variant } from "../scene/documents";
import type { Scene } from "../scene/scene";
import type { Workspace } from "./workspace";

export interface Listed extends Lesson {
  /** What the address and a scene call it. A built-in lesson's is its id, and any other's has a dot. */
  key: string;
}

export interface Topic {
  lesson: Listed;
  variant: Variant;
  /** Set while one of its tasks is being worked on. */
  task?: Task;
}

export const isOwn = ({ key, id }: Listed): boolean => key !== id;

export const documentOf = ({ key, ...lesson }: Listed): Lesson => lesson;

function findAmong(list: Listed[], name: string): Topic | undefined {
  const [key, variantId, taskId] = name.split("/");
  const lesson = list.find((candidate) => candidate.key === key);
  const variant = lesson?.variants.find((candidate) => !variantId || candidate.id === variantId);
  const task = lesson?.tasks?.find((candidate) => candidate.id === taskId);
  return lesson && variant && { lesson, variant, task };
}

export const nameOf = (lesson: Listed, variant: Variant): string =>
  variant.id === lesson.variants[0].id ? lesson.key : `${lesson.key}/${variant.id}`;

/** A task's place has a third part. */
export const placeName = ({ lesson, variant, task }: Topic): string =>
  task ? `${lesson.key}/${variant.id}/${task.id}` : nameOf(lesson, variant);

export const isTaskPlace = (place: string): boolean => place.split("/").length > 2;

export function createLibrary(workspace: Pick<Workspace, "shelf">) {
  const { openCourse, pageCourse, shelf } = workspace.shelf;

  /** In course order, and in the reader's language. */
  const builtIn = signal<Listed[]>([]);

  /** Those that came in a link, a file or a script. */
  const visitors = signal<Listed[]>([]);

  const listOf = (course: Course): Listed[] =>
    course.lessons.flatMap((lesson) =>
      typeof lesson === "string"
        ? builtIn.value.filter(({ id }) => id === lesson)
        : { author: course.author || undefined, ...lesson, key: `${course.id}.${lesson.id}` },
    );

  /** The lessons of the open course. */
  const lessons = computed(() => (openCourse.value ? listOf(openCourse.value) : builtIn.value));

  const known = computed(() => [
    ...lessons.value,
    ...visitors.value,
    ...(pageCourse.value
      ? []
      : [builtIn.value, ...Object.values(shelf.value).map(({ course }) => listOf(course))].flat()),
  ]);

  const frontPage = (): string => (openCourse.value && lessons.value[0]?.key) || "narrow-wide";

  /** Finds "lesson" or "lesson/variant". */
  const findLesson = (name: string): Topic | undefined => findAmong(known.value, name);

  /** The place that a link in a lesson's text leads to. A lesson of the open course can be named by its id alone. */
  function linkedPlace(name: string): string | undefined {
    const [id, ...rest] = name.split("/");
    const key = lessons.value.find((lesson) => lesson.id === id)?.key ?? id;
    const found = findLesson([key, ...rest].join("/"));
    return found && nameOf(found.lesson, found.variant);
  }

  /** The scene of a built-in lesson that is known to exist. */
  const builtInScene = (name: string): Scene => (findAmong(builtIn.value, name) as Topic).variant.scene;

  return { builtIn, visitors, listOf, lessons, frontPage, findLesson, linkedPlace, builtInScene };
}
