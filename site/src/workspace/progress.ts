// What a student has done in the open course. It is kept in the browser.

import { computed } from "@preact/signals";
import { type Answer, chosenIn, freshId, type ListedCheck, noWork, type Work } from "../scene/documents";
import { createCollection } from "./collection";
import type { Workspace } from "./workspace";

export const builtInCourse = "sgdlab";

/** The keys in localStorage of progress of format 1 begin with this. */
export const firstProgressPrefix = "sgdlab-progress-";

/** Combines two works. If both answer a task, the later answer is kept. If both answer a check, the restored one is. */
function merged(own: Work, restored: Work): Work {
  const answerTo = (key: string): Answer => {
    const [ours, theirs] = [own.answers[key], restored.answers[key]];
    const [earlier, later] = (ours?.changed ?? 0) > (theirs?.changed ?? 0) ? [theirs, ours] : [ours, theirs];
    return { ...earlier, ...Object.fromEntries(Object.entries(later ?? {}).filter(([, value]) => value)) };
  };
  const keys = Object.keys({ ...own.answers, ...restored.answers });
  return {
    name: own.name.trim() ? own.name : restored.name,
    student: own.student.trim() ? own.student : restored.student,
    work: restored.work || own.work,
    answers: Object.fromEntries(keys.map((key) => [key, answerTo(key)])),
    choices: { ...own.choices, ...restored.choices },
    seen: [...new Set([...own.seen, ...restored.seen])],
  };
}

export function createProgress(workspace: Pick<Workspace, "host" | "life" | "notices" | "shelf">) {
  const { host } = workspace;
  const { openCourse } = workspace.shelf;
  const { all, opened, unstored, update } = createCollection<Work>(workspace, "sgdlab-work-", "task.notStored");

  const courseId = computed(() => openCourse.value?.id ?? builtInCourse);

  const workIn = (course: string): Work => all.value[course] ?? noWork;

  const progressMade = computed(() => workIn(courseId.value));

  function change(course: string, next: (before: Work) => Work, matters = true): Promise<boolean> {
    const blank = { ...noWork, work: freshId(freshId("work")) };
    return update(course, (before = blank) => next(before), matters);
  }

  const introduce = (who: Partial<Pick<Work, "name" | "student">>) =>
    change(courseId.peek(), (before) => ({ ...before, ...who }));

  /** Only what the student does sets the time, by which a restored answer is later or earlier. */
  function updateAnswer(task: string, part: Answer, byStudent = true): void {
    const fields = byStudent ? { ...part, changed: Date.now() } : part;
    void change(
      courseId.peek(),
      (before) => ({ ...before, answers: { ...before.answers, [task]: { ...before.answers[task], ...fields } } }),
      byStudent,
    );
  }

  /** Only the first choice counts, as it reveals the answer. */
  const recordChoice = (listed: ListedCheck, option: number) =>
    change(courseId.peek(), (before) =>
      chosenIn(before, listed) === undefined
        ? { ...before, choices: { ...before.choices, [listed.key]: listed.check.optionIds[option] } }
        : before,
    );

  const recordVisit = (lesson: string) =>
    change(
      courseId.peek(),
      (before) => (before.seen.includes(lesson) ? before : { ...before, seen: [...before.seen, lesson] }),
      false,
    );

  /** With `replaces`, the work that was there is dropped. */
  const restoreWork = (course: string, work: Work, replaces = false): Promise<boolean> =>
    change(course, (before) => merged(replaces ? noWork : before, work));

  function clearProgress(): Promise<boolean> {
    host.local.write(firstProgressPrefix + courseId.peek(), undefined);
    return update(courseId.peek(), () => undefined);
  }

  return {
    opened,
    unstored,
    courseId,
    workIn,
    progressMade,
    introduce,
    updateAnswer,
    recordChoice,
    recordVisit,
    restoreWork,
    clearProgress,
  };
}
