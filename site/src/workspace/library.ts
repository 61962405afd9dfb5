// Every lesson that the page knows: built in, in a course, or come with a scene.

import { computed, signal } from "@preact/signals";
import type { Course, Lesson, Task, Variant } from "../scene/documents";
import { type ListedPart, partsOf } from "../scene/parts";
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
  /** Set while one of its parts is open. */
  part?: ListedPart;
  /** Set once that part's question shows its answer. */
  answered?: boolean;
}

export type PartTopic = Topic & { part: ListedPart };

export const isOwn = ({ key, id }: Listed): boolean => key !== id;

export const documentOf = ({ key, ...lesson }: Listed): Lesson => lesson;

export const topicOfPart = (lesson: Listed, part: ListedPart, answered = false): PartTopic => ({
  lesson,
  variant: part.variant,
  part,
  answered: answered && Boolean(part.predict ?? part.check),
});

/** The scene that a topic opens with. */
export const sceneOf = ({ variant, part, answered }: Topic): Scene =>
  (answered && part?.outcome) || (part ?? variant).scene;

function findAmong(list: Listed[], name: string): Topic | undefined {
  const [key, variantId, third, partId] = name.split("/");
  const lesson = list.find((candidate) => candidate.key === key);
  const variant = lesson?.variants.find((candidate) => !variantId || candidate.id === variantId);
  if (!lesson || !variant) return undefined;
  if (!partId) return { lesson, variant, task: lesson.tasks?.find(({ id }) => id === third) };
  const part = partsOf(lesson).find(({ id }) => id === partId);
  return part ? topicOfPart(lesson, part, third === "answer") : { lesson, variant };
}

export const nameOf = (lesson: Listed, variant: Variant): string =>
  variant.id === lesson.variants[0].id ? lesson.key : `${lesson.key}/${variant.id}`;

/** A place is LESSON, LESSON/VARIANT, LESSON/VARIANT/TASK, or LESSON/VARIANT/part/ID with "answer" for "part" once that is shown. */
export function placeName({ lesson, variant, task, part, answered }: Topic): string {
  const within = part ? `${answered ? "answer" : "part"}/${part.id}` : task?.id;
  return within ? `${lesson.key}/${variant.id}/${within}` : nameOf(lesson, variant);
}

export const isTaskPlace = (place: string): boolean => place.split("/").length === 3;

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

  /** Finds a place by its name. */
  const findLesson = (name: string): Topic | undefined => findAmong(known.value, name);

  /** Where reading begins: at a lesson's first part, or for LESSON/VARIANT at the first part that shows that variant. */
  function firstPartOf(name: string): string {
    const found = findLesson(name);
    const part = found && partsOf(found.lesson).find(({ variant }) => !name.includes("/") || variant === found.variant);
    return part ? placeName(topicOfPart(found.lesson, part)) : name;
  }

  /** The name of the lesson that a link in a text leads to. A lesson of the open course can be named by its id alone. */
  function linkedPlace(name: string): string | undefined {
    const [id, ...rest] = name.split("/");
    const whole = [lessons.value.find((lesson) => lesson.id === id)?.key ?? id, ...rest].join("/");
    return findLesson(whole) && whole;
  }

  /** The scene of a built-in lesson that is known to exist. */
  const builtInScene = (name: string): Scene => (findAmong(builtIn.value, name) as Topic).variant.scene;

  return { builtIn, visitors, listOf, lessons, frontPage, findLesson, firstPartOf, linkedPlace, builtInScene };
}
