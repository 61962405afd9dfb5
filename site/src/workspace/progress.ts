// What a student has done in the open course. It is kept in the browser.

import { computed, signal } from "@preact/signals";
import { type Answer, type HandIn, largest } from "../scene/documents";
import type { Workspace } from "./workspace";

export interface Progress extends Pick<HandIn, "name" | "answers" | "choices"> {
  format: "sgdlab-progress";
  version: number;
  /** The keys of the tasks whose stored scene meets the goal, and the ids of the lessons that have been opened. */
  passed: string[];
  seen: string[];
}

const nothing: Progress = {
  format: "sgdlab-progress",
  version: 1,
  name: "",
  answers: {},
  choices: {},
  passed: [],
  seen: [],
};

export const builtInCourse = "sgdlab";

export const withAnswer = ({ answers }: Progress, task: string, part: Answer): Pick<Progress, "answers"> => ({
  answers: { ...answers, [task]: { ...answers[task], ...part } },
});

export function createProgress(workspace: Pick<Workspace, "host" | "life" | "notices" | "shelf">) {
  const { host, life } = workspace;
  const { warn, withdraw } = workspace.notices;
  const { openCourse } = workspace.shelf;

  const courseId = computed(() => openCourse.value?.id ?? builtInCourse);

  const key = computed(() => `sgdlab-progress-${courseId.value}`);

  /** What the browser would not keep, by its key. */
  const unkept = new Map<string, Progress>();
  const changes = signal(0);
  host.on("storage", () => changes.value++, life.signal);

  function read(): Progress {
    const found = unkept.get(key.value) ?? host.local.read<Progress>(key.value);
    return found?.version === nothing.version ? { ...nothing, ...found } : nothing;
  }

  const progressMade = computed(() => {
    changes.value;
    return read();
  });

  /** Reads before it writes, as another tab may have done so. With `quietly`, a failure to keep it is not worth a word. */
  function updateProgress(update: (before: Progress) => Partial<Progress>, quietly = false): void {
    const before = read();
    const next = { ...before, ...update(before) };
    const text = JSON.stringify(next);
    if (text === JSON.stringify(before)) return;
    const isNewer = (host.local.read<Progress>(key.value)?.version ?? 0) > nothing.version;
    if (!isNewer && text.length <= largest.work * 1e6 && host.local.write(key.value, text)) unkept.delete(key.value);
    else {
      unkept.set(key.value, next);
      if (!quietly) warn({ key: "task.notStored", args: { max: largest.work } });
    }
    if (unkept.size === 0) withdraw("task.notStored");
    changes.value = changes.peek() + 1;
  }

  /** Only the first choice counts, as it reveals the answer. */
  const recordChoice = (check: string, option: number): void =>
    updateProgress(({ choices }) => ({ choices: { [check]: option, ...choices } }), true);

  const recordVisit = (lesson: string): void =>
    updateProgress(({ seen }) => ({ seen: [...new Set([...seen, lesson])] }), true);

  return { courseId, progressMade, updateProgress, recordChoice, recordVisit };
}
