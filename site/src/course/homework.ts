// The student's side: what there is to hand in, the file that holds it, and getting the work back from that file.

import { computed, signal } from "@preact/signals";
import { outlastingStop } from "../engine/halt";
import { type HandIn, isSameName, most, studentId, type Work } from "../scene/documents";
import { upgradedHandIn } from "../scene/migrations";
import { textWithin } from "../share/files";
import { Fault, t } from "../text/catalogue";
import { textOf } from "../text/language";
import { perWorkspace } from "../workspace/context";
import { builtInCourse } from "../workspace/progress";
import type { Workspace } from "../workspace/workspace";
import { goToCourse, holdsCourse } from "./courseFile";
import { itemsOf, revisionOf } from "./items";

export async function readHandIn(workspace: Workspace, file: File): Promise<HandIn> {
  if (/\.html?$/i.test(file.name)) throw new Fault({ key: "handIn.page" });
  const text = await textWithin(file, most.handIn).catch((error) =>
    // Of a PDF or a picture, its size or encoding is not the trouble.
    /\.(json|txt)$/i.test(file.name) ? Promise.reject(error) : "",
  );
  if (!/"format"\s*:\s*"sgdlab-hand-in"/.test(text)) throw new Fault({ key: "handIn.other" });
  await outlastingStop(() => workspace.queries.ask({ job: "checkHandIn", args: { text } }));
  return upgradedHandIn(JSON.parse(text));
}

export const lengthOf = (text = ""): number => [...text].length;

export const hasAnswers = ({ answers, choices }: Work): boolean =>
  Object.keys(answers).length + Object.keys(choices).length > 0;

export const homeworkOf = perWorkspace((workspace) => {
  const { forgetHistory } = workspace.history;
  const { lessons, visitors } = workspace.library;
  const { tell } = workspace.notices;
  const { clearProgress, courseId, progressMade, restoreWork, workIn } = workspace.progress;
  const { ask } = workspace.queries;
  const { openCourse, pageCourse } = workspace.shelf;
  const { openTask } = workspace.tasks;
  const { sourceLesson } = workspace.topic;

  const visitor = computed(() => visitors.value.find((lesson) => lesson === sourceLesson.value?.lesson));

  /** The open course. A lesson that came in a link is handed in by itself. */
  const assignment = computed(() => {
    const all = visitor.value ? [visitor.value] : lessons.value;
    return { lessons: all, items: itemsOf(all) };
  });

  /** The text of the hand-in, as of now. It is refused for anything that would get it refused in marking. */
  async function handInText(): Promise<string> {
    const [work, { lessons: all, items }] = [progressMade.value, assignment.value];
    const name = work.name.trim();
    if (!name) throw new Fault({ key: "handIn.noName" });
    const needsId = items.some(({ task, key }) => task.personal && work.answers[key]);
    if (needsId && !studentId(work)) throw new Fault({ key: "handIn.noStudent" });
    const long = items.find(({ key }) => lengthOf(work.answers[key]?.text) > most.answer);
    if (long) throw new Fault({ key: "handIn.tooLong", args: { task: long.number, max: most.answer } });
    const title = textOf((visitor.value ?? openCourse.value)?.title) || t("course.builtIn");
    const handIn: HandIn = {
      format: "sgdlab-hand-in",
      version: 2,
      course: courseId.value,
      title,
      revision: revisionOf(all),
      saved: Date.now(),
      ...work,
      name,
    };
    const text = JSON.stringify(handIn);
    await ask({ job: "checkHandIn", args: { text } });
    return text;
  }

  /** A single hand-in that was dropped, until the user has said what it is for. */
  const offered = signal<{ file: File; handIn: HandIn } | null>(null);

  /** Whether this browser holds work in that course which may be someone else's. */
  function clashesWith(handIn: HandIn): boolean {
    const own = workIn(handIn.course);
    const isSame = own.work === handIn.work || isSameName(own.name, handIn.name);
    return !isSame && (hasAnswers(own) || own.name.trim() !== "");
  }

  /** A task's scene, and the steps of Undo, show attempts that are no longer the stored ones. */
  async function forgetScenes(): Promise<void> {
    if (openTask.value) await workspace.reading.backToLesson();
    forgetHistory();
  }

  async function restore({ name, student, work, answers, choices, seen, course, title }: HandIn, replaces = false) {
    await restoreWork(course, { name, student, work, answers, choices, seen }, replaces);
    await forgetScenes();
    const isHere = pageCourse.value || holdsCourse(workspace, course);
    if (isHere && course !== courseId.value) await goToCourse(workspace, course === builtInCourse ? undefined : course);
    tell({ key: isHere ? "restore.done" : "restore.elsewhere", args: { name, title } });
  }

  async function clearWork(): Promise<void> {
    await clearProgress();
    await forgetScenes();
  }

  return { assignment, handInText, offered, clashesWith, restore, clearWork };
});
