// A lesson's homework: a card for each task.

import { studentId, type Task } from "../scene/documents";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import type { Topic } from "../workspace/library";
import { WhoField, WhoseWork } from "./HandIn";
import type { Item } from "./items";
import { useJudged } from "./judging";
import { isDone, markOf } from "./marks";
import { Answers, HandInLink, Statement, taskTitle, useFigureIsBusy, useItems } from "./TaskParts";
import { goalLine, numberLine } from "./wording";

function TaskCard({ item }: { item: Item }) {
  const workspace = useWorkspace();
  const { enterTask } = workspace.tasks;
  const work = workspace.progress.progressMade.value;
  const { lesson, task } = item;
  const { value: mark, left } = useJudged((consult) => markOf(item, work, consult), useFigureIsBusy());
  const hasScene = task.goal || task.number || task.personal;
  return (
    <section class="task-card" data-passed={isDone(mark)} data-judging={left > 0 || undefined}>
      <h3>{taskTitle(item)}</h3>
      <Statement item={item} />
      {task.personal && (
        <>
          <p class="aside">{t("task.personal")}</p>
          <WhoField part="student" />
        </>
      )}
      {mark.goal && mark.goal.verdict !== "missing" && (
        <p role="status" class="verdict" data-verdict={mark.goal.verdict}>
          {goalLine(mark)}
        </p>
      )}
      {task.personal && mark.number?.typed && (
        <p role="status" class="verdict" data-verdict={mark.number.verdict}>
          {numberLine(mark)}
        </p>
      )}
      {hasScene && (
        <div class="buttons">
          <button
            type="button"
            class="primary"
            disabled={task.personal && !studentId(work)}
            onClick={() => enterTask(lesson, task)}
          >
            {t("task.enter")}
          </button>
        </div>
      )}
      {/* A personal task is answered only beside the student's own figure. */}
      {!task.personal && <Answers mark={mark} />}
    </section>
  );
}

export function Tasks({ topic, only }: { topic: Topic; only?: Task }) {
  const items = useItems(topic).filter(({ task }) => !only || task.id === only.id);
  if (items.length === 0) return <WhoseWork />;
  return (
    <>
      {!only && <h2>{t("task.title")}</h2>}
      {items.map((item) => (
        <TaskCard key={item.key} item={item} />
      ))}
      <div class="buttons">
        <HandInLink />
      </div>
      <WhoseWork />
    </>
  );
}
