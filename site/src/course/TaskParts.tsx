// What a task's card and the view in which it is worked on have in common.

import { Markdown } from "../controls/Markdown";
import { type Answer, most, variantOf } from "../scene/documents";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import type { Topic } from "../workspace/library";
import { goalText, limitsText, toleranceText } from "./goals";
import { homeworkOf, lengthOf } from "./homework";
import { type Item, itemsOf } from "./items";
import type { Mark } from "./marks";
import { numberLine, pointsText } from "./wording";

/** A lesson's tasks, with the numbers that they have in its course. */
export function useItems({ lesson }: Topic): Item[] {
  const own = homeworkOf(useWorkspace()).assignment.value.items.filter((item) => item.lesson.key === lesson.key);
  return own.length > 0 ? own : itemsOf([lesson]);
}

/** Judging waits until the figure is computed. */
export function useFigureIsBusy(): boolean {
  const { checking, progress } = useWorkspace().store;
  return progress.value < 1 || checking.value;
}

export const taskTitle = ({ number, points }: Item): string =>
  t("task.numbered", { number, points: pointsText(points) });

export function Statement({ item: { lesson, task } }: { item: Item }) {
  return (
    <>
      <Markdown text={task.text} />
      {task.goal && (
        <p class="aside">
          {goalText(task.goal)} {limitsText(task.goal, variantOf(lesson, task).scene)}
        </p>
      )}
    </>
  );
}

/** The fields for a number and for words. */
export function Answers({ mark }: { mark: Mark }) {
  const { progressMade, updateAnswer } = useWorkspace().progress;
  const { key, task } = mark.item;
  const answer = progressMade.value.answers[key];
  const box = (part: keyof Answer & ("number" | "text")) => ({
    value: answer?.[part] ?? "",
    autocomplete: "off",
    onInput: (event: Event) => updateAnswer(key, { [part]: (event.currentTarget as HTMLInputElement).value }),
  });
  const length = lengthOf(answer?.text);
  return (
    <>
      {task.number && (
        <>
          <label class="stacked">
            {t("task.number")} {toleranceText(task.number)}
            <input type="text" {...box("number")} />
          </label>
          <p role="status" class="verdict" data-verdict={mark.number?.verdict}>
            {mark.number?.verdict !== "missing" && numberLine(mark)}
          </p>
        </>
      )}
      {task.written && (
        <label class="stacked">
          {t("task.answer")}
          <textarea rows={3} aria-invalid={length > most.answer} {...box("text")} />
        </label>
      )}
      {task.written && length > most.answer && (
        <p class="diverged" role="alert">
          {t("task.tooLongAnswer", { length, max: most.answer })}
        </p>
      )}
    </>
  );
}

export function HandInLink() {
  const { showDialog } = useWorkspace().screen;
  return (
    <button type="button" onClick={() => showDialog("handIn")}>
      {t("handIn.link")}
    </button>
  );
}
