// Hand-ins, judged afresh against the open course. Nothing that a file says of its own results is read.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Judgement } from "../generated/engine";
import { checkKey, type HandIn, largest, type Task, taskKey } from "../scene/documents";
import { asFault, type Fault } from "../text/catalogue";
import { perWorkspace } from "../workspace/context";
import type { Listed } from "../workspace/library";
import { textWithin } from "./courseFile";
import { judging } from "./goals";

export interface Paper {
  file: string;
  handIn: HandIn;
}

export interface Column {
  lesson: Listed;
  task: Task;
  key: string;
}

export type Mark = { judgement: Judgement } | { fault: Fault };

const attemptOf = ({ handIn }: Paper, { key }: Column) => handIn.answers[key]?.scene;

export const markingOf = perWorkspace((workspace) => {
  const { engine } = workspace;
  const { lessons } = workspace.library;
  const { ask } = workspace.queries;

  const papers = signal<Paper[]>([]);
  const damaged = signal<{ file: string; fault: Fault }[]>([]);

  async function receiveHandIns(files: File[]): Promise<void> {
    for (const file of files) {
      try {
        const text = await textWithin(file, largest.work);
        await ask({ job: "checkHandIn", args: { text } });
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

  function clearHandIns(): void {
    papers.value = [];
    damaged.value = [];
  }

  const columns = computed(() =>
    lessons.value.flatMap((lesson) =>
      (lesson.tasks ?? []).map((task): Column => ({ lesson, task, key: taskKey(lesson, task) })),
    ),
  );

  /** Keyed by the task and the scene, so that identical answers are run only once. */
  const marks = new WeakMap<Task, Map<string, Mark | null>>();
  /** Counts the scenes that wait to be judged. */
  const unmarked = signal(0);

  /** Null while it is being judged, and undefined if there is nothing to judge. */
  function markOf(paper: Paper, column: Column): Mark | null | undefined {
    unmarked.value;
    const attempt = attemptOf(paper, column);
    return attempt && column.task.goal ? (marks.get(column.task)?.get(JSON.stringify(attempt)) ?? null) : undefined;
  }

  async function mark({ lesson, task }: Column, attempt: unknown): Promise<void> {
    const [own, text] = [marks.get(task) ?? new Map<string, Mark | null>(), JSON.stringify(attempt)];
    if (own.has(text)) return;
    marks.set(task, own.set(text, null));
    unmarked.value++;
    const outcome = await engine
      .inSlot(() => ask(judging(lesson, task, attempt)))
      .then(
        (judgement) => ({ judgement }),
        (error) => ({ fault: asFault(error) }),
      );
    own.set(text, outcome);
    unmarked.value--;
  }

  /** Judges what has not been, until the returned function is called. */
  const keepMarking = (): (() => void) =>
    effect(() => {
      const pairs = papers.value.flatMap((paper) =>
        columns.value.map((column) => [column, attemptOf(paper, column)] as const),
      );
      untracked(() => {
        for (const [column, attempt] of pairs) if (attempt && column.task.goal) void mark(column, attempt);
      });
    });

  /** How many of the course's checks a student got right at the first try, and how many there are. */
  function checksOf({ handIn: { choices } }: Paper): [right: number, all: number] {
    const right = lessons.value.flatMap((lesson) =>
      (lesson.checks ?? []).map(({ answer }, i) => choices[checkKey(lesson, i)] === answer),
    );
    return [right.filter(Boolean).length, right.length];
  }

  return { papers, damaged, receiveHandIns, clearHandIns, columns, unmarked, markOf, keepMarking, checksOf };
});
