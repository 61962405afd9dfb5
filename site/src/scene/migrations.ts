// Courses, hand-ins and progress of format 1, brought up to the format of today.
import { type Answer, type Course, type HandIn, type Lesson, noWork, type Work, withIds } from "./documents";
import { type FirstLesson, withParts } from "./essays";

export const upgradedLesson = (lesson: FirstLesson): Lesson =>
  withParts(lesson.checks ? { ...lesson, checks: lesson.checks.map(withIds) } : lesson);

export const upgradedCourse = (course: Course): Course => ({
  ...course,
  version: 2,
  lessons: course.lessons.map((lesson) => (typeof lesson === "string" ? lesson : upgradedLesson(lesson))),
});

/** What a hand-in and stored progress of format 1 have in common. */
export interface FirstWork {
  version: 1;
  name?: string;
  answers?: Record<string, { text?: string; scene?: unknown }>;
  choices?: Record<string, number>;
  seen?: string[];
}

/** An attempt was a whole scene. It stays one, because only its task can say which of the settings were choices. */
export function upgradedWork({ name = "", answers = {}, choices = {}, seen = [] }: FirstWork): Work {
  const answerOf = ({ text, scene }: { text?: string; scene?: unknown }): Answer =>
    scene ? { text, attempt: { scene }, solution: { scene } } : { text };
  return {
    ...noWork,
    name,
    seen,
    answers: Object.fromEntries(Object.entries(answers).map(([key, answer]) => [key, answerOf(answer)])),
    choices: Object.fromEntries(Object.entries(choices).map(([key, option]) => [key, String(option)])),
  };
}

/** A hand-in of format 1 does not say which revision it answers, or when it was saved. */
export const upgradedHandIn = (handIn: HandIn | (FirstWork & { course: string })): HandIn =>
  handIn.version === 2
    ? handIn
    : {
        ...upgradedWork(handIn),
        format: "sgdlab-hand-in",
        version: 2,
        course: handIn.course,
        title: handIn.course,
        revision: {},
        saved: 0,
      };
