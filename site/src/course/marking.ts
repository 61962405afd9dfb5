// Hand-ins, judged afresh against the open course. Nothing that a file says of its own results is read.
import { computed, effect, signal, untracked } from "@preact/signals";
import { call, inSlot } from "../engine/pool";
import { noScene } from "../engine/source";
import type { Judgement } from "../generated/engine";
import { checkKey, type HandIn, largest, type Task, taskKey } from "../state/documents";
import { type Listed, lessons } from "../state/library";
import { asFault, type Fault } from "../text/catalogue";
import { textWithin } from "./courseFile";
import { judge } from "./goals";

export interface Paper {
  file: string;
  handIn: HandIn;
}

export const papers = signal<Paper[]>([]);
export const damaged = signal<{ file: string; fault: Fault }[]>([]);

export async function receiveHandIns(files: File[]): Promise<void> {
  for (const file of files) {
    try {
      const text = await textWithin(file, largest.work);
      await call(noScene, "checkHandIn", { text });
      const paper = { file: file.name, handIn: JSON.parse(text) as HandIn };
      const isRepeat = papers.value.some((other) => JSON.stringify(other) === JSON.stringify(paper));
      if (!isRepeat) papers.value = [...papers.value, paper];
    } catch (error) {
      damaged.value = [
        ...damaged.value.filter((other) => other.file !== file.name),
        { file: file.name, fault: asFault(error) },
      ];
    }
  }
}

export function clearHandIns(): void {
  papers.value = [];
  damaged.value = [];
}

export interface Column {
  lesson: Listed;
  task: Task;
  key: string;
}

export const columns = computed(() =>
  lessons.value.flatMap((lesson) =>
    (lesson.tasks ?? []).map((task): Column => ({ lesson, task, key: taskKey(lesson, task) })),
  ),
);

export type Mark = { judgement: Judgement } | { fault: Fault };

/** By the task and the scene, so that students who agree cost one run. */
const marks = new WeakMap<Task, Map<string, Mark | null>>();
/** Counts the scenes that wait to be judged. */
export const unmarked = signal(0);

const attemptOf = ({ handIn }: Paper, { key }: Column) => handIn.answers[key]?.scene;

/** Null while it is being judged, and undefined if there is nothing to judge. */
export function markOf(paper: Paper, column: Column): Mark | null | undefined {
  unmarked.value;
  const attempt = attemptOf(paper, column);
  return attempt && column.task.goal ? (marks.get(column.task)?.get(JSON.stringify(attempt)) ?? null) : undefined;
}

async function mark({ lesson, task }: Column, attempt: unknown): Promise<void> {
  const [own, text] = [marks.get(task) ?? new Map<string, Mark | null>(), JSON.stringify(attempt)];
  if (own.has(text)) return;
  marks.set(task, own.set(text, null));
  unmarked.value++;
  const outcome = await inSlot(() => judge(lesson, task, attempt, new AbortController().signal)).then(
    (judgement) => ({ judgement }),
    (error) => ({ fault: asFault(error) }),
  );
  own.set(text, outcome);
  unmarked.value--;
}

/** Judges what has not been, until the returned function is called. */
export const keepMarking = (): (() => void) =>
  effect(() => {
    const pairs = papers.value.flatMap((paper) =>
      columns.value.map((column) => [column, attemptOf(paper, column)] as const),
    );
    untracked(() => {
      for (const [column, attempt] of pairs) if (attempt && column.task.goal) void mark(column, attempt);
    });
  });

/** How many of the course's checks a student got right at the first try, and how many there are. */
export function checksOf({ handIn: { choices } }: Paper): [right: number, all: number] {
  const right = lessons.value.flatMap((lesson) =>
    (lesson.checks ?? []).map(({ answer }, i) => choices[checkKey(lesson, i)] === answer),
  );
  return [right.filter(Boolean).length, right.length];
}
