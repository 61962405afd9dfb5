// Working on a task. Each has a place of its own, whose scene is made from the lesson and the stored attempt.

import { computed } from "@preact/signals";
import { attemptIn } from "../scene/attempts";
import { type Attempt, studentId, type Task, taskKey, variantOf } from "../scene/documents";
import { withChanges } from "../scene/json";
import type { Scene } from "../scene/scene";
import { asFault } from "../text/catalogue";
import { isEdit } from "./changes";
import { type Listed, placeName } from "./library";
import type { Workspace } from "./workspace";

export interface Answering {
  lesson: Listed;
  task: Task;
  student: string;
  attempt?: Attempt;
  number?: number;
}

/** The scene that the answer to "setUpTask" describes. */
export const sceneSetUp = ({ lesson, task }: Pick<Answering, "lesson" | "task">, changes: string): Scene =>
  withChanges(variantOf(lesson, task).scene, JSON.parse(changes) ?? []);

export function createTasks(
  workspace: Pick<
    Workspace,
    "library" | "notices" | "progress" | "queries" | "route" | "storageOpened" | "store" | "studies" | "topic"
  >,
) {
  const { findLesson } = workspace.library;
  const { tell } = workspace.notices;
  const { progressMade, updateAnswer } = workspace.progress;
  const { ask } = workspace.queries;
  const { currentPlace, keep } = workspace.route;
  const { load, onShown, study, whenEdited } = workspace.store;
  const { sourceOfScene } = workspace.studies;
  const { onTopic, sourceLesson } = workspace.topic;

  /** The task that is being worked on. */
  const openTask = computed(() => (onTopic.value ? sourceLesson.value?.task : undefined));

  function taskRequest<Name extends "setUpTask" | "judge" | "compare">(job: Name, answering: Answering) {
    const { lesson, task, student, attempt = {}, number = 0 } = answering;
    const { text, ...demands } = task;
    return {
      job,
      args: { task: JSON.stringify(demands), student, attempt: JSON.stringify(attempt), number },
      about: { source: sourceOfScene(variantOf(lesson, task).scene) },
    };
  }

  const sceneOfAttempt = async (answering: Answering): Promise<Scene> =>
    sceneSetUp(answering, await ask(taskRequest("setUpTask", answering)));

  /** Shows a task with the stored attempt, or with another that then takes its place. Resolves to whether it is shown. */
  async function enterTask(lesson: Listed, task: Task, other?: Attempt): Promise<boolean> {
    await Promise.all([whenEdited(), workspace.storageOpened]);
    const [key, place] = [taskKey(lesson, task), placeName({ lesson, task, variant: variantOf(lesson, task) })];
    const [student, stored] = [studentId(progressMade.value), progressMade.value.answers[key]?.attempt];
    const show = async (attempt?: Attempt) => {
      const scene = await sceneOfAttempt({ lesson, task, student, attempt });
      // Undo must not bring back an earlier visit's scene, which may be that of another revision.
      if (currentPlace.value !== place) keep(place, undefined);
      return !(await load({ ...scene, lesson: place }));
    };
    try {
      // An attempt that the task has come to refuse must not lock the student out.
      if (!(await show(other ?? stored).catch(() => show()))) return false;
    } catch (error) {
      tell(asFault(error));
      return false;
    }
    if (task.goal && (other || !stored)) updateAnswer(key, { attempt: other ?? {} }, Boolean(other));
    return true;
  }

  /** For an address. Resolves to false if that lesson has no such task. */
  async function enterTaskAt(place: string, id: string): Promise<boolean> {
    const lesson = findLesson(place)?.lesson;
    const task = lesson?.tasks?.find((one) => one.id === id);
    return lesson && task ? enterTask(lesson, task) : false;
  }

  // Only an edit of a free setting, Undo and Redo change an attempt. A scene from a link or a file never does.
  onShown(({ change, previous }) => {
    const [topic, task] = [sourceLesson.value, openTask.value];
    const goal = task?.goal;
    if (!topic || !goal || !previous || !(isEdit(change) || change.isRestored)) return;
    const [before, attempt] = [previous, study.value].map((one) =>
      attemptIn(one?.scene as Scene, goal, topic.variant.scene),
    );
    if (attempt && (!isEdit(change) || JSON.stringify(before) !== JSON.stringify(attempt)))
      updateAnswer(taskKey(topic.lesson, task), { attempt });
  });

  return { openTask, taskRequest, sceneOfAttempt, enterTask, enterTaskAt };
}
