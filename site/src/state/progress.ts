// What a student has done in the open course. It is kept in the browser.
import { computed, signal } from "@preact/signals";
import { type Answer, type HandIn, largest } from "./documents";
import { notice } from "./notice";
import { openCourse } from "./shelf";
import { store, stored } from "./storage";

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

export const courseId = computed(() => openCourse.value?.id ?? builtInCourse);

const key = computed(() => `sgdlab-progress-${courseId.value}`);

/** What the browser would not keep, by its key. */
const unkept = new Map<string, Progress>();
const changes = signal(0);
addEventListener("storage", () => changes.value++);

function read(): Progress {
  const found = unkept.get(key.value) ?? stored<Progress>(key.value);
  return found?.version === nothing.version ? { ...nothing, ...found } : nothing;
}

export const progressMade = computed(() => {
  changes.value;
  return read();
});

/** Reads before it writes, as another tab may have done so. With `quietly`, a failure to keep it is not worth a word. */
export function updateProgress(update: (before: Progress) => Partial<Progress>, quietly = false): void {
  const before = read();
  const next = { ...before, ...update(before) };
  const text = JSON.stringify(next);
  if (text === JSON.stringify(before)) return;
  const isNewer = (stored<Progress>(key.value)?.version ?? 0) > nothing.version;
  if (!isNewer && text.length <= largest.work * 1e6 && store(key.value, text)) unkept.delete(key.value);
  else {
    unkept.set(key.value, next);
    if (!quietly) notice.value = { key: "task.notStored", args: { max: largest.work } };
  }
  changes.value = changes.peek() + 1;
}

export const withAnswer = ({ answers }: Progress, task: string, part: Answer): Pick<Progress, "answers"> => ({
  answers: { ...answers, [task]: { ...answers[task], ...part } },
});

/** Only the first choice counts, as it reveals the answer. */
export const recordChoice = (check: string, option: number): void =>
  updateProgress(({ choices }) => ({ choices: { [check]: option, ...choices } }), true);

export const recordVisit = (lesson: string): void =>
  updateProgress(({ seen }) => ({ seen: [...new Set([...seen, lesson])] }), true);
