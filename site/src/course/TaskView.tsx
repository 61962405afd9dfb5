// The task that is being worked on. It takes the place of the lesson's text and sliders.

import { useEffect, useMemo, useRef } from "preact/hooks";
import { Swatch } from "../plot/marks";
import { differencesOfRun } from "../scene/attempts";
import { type Goal, judgedRun, studentId, variantOf } from "../scene/documents";
import { fullName } from "../scene/names";
import type { Study } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import type { Topic } from "../workspace/library";
import { sceneSetUp } from "../workspace/tasks";
import { useAnswer } from "../workspace/useQuery";
import { amountOf, measureName, nearness, settingsText } from "./goals";
import type { Item } from "./items";
import { useJudged } from "./judging";
import { type GoalPart, judgedAttempt, markOf } from "./marks";
import { TaskControls } from "./TaskControls";
import { Answers, HandInLink, Statement, taskTitle, useFigureIsBusy, useItems } from "./TaskParts";

function Standing({ goal, latest: { verdict, note, judgement } }: { goal: Goal; latest: GoalPart }) {
  if (note) return <p class="diverged">{note}</p>;
  if (!judgement) return <p class="aside">{verdict === "waiting" && t("task.judging")}</p>;
  const { passed, value, repeats, diverged, steps, cost } = judgement;
  return (
    <>
      <meter value={nearness(goal, judgement)} aria-label={t("task.nearness")} data-passed={passed} />
      <p>
        <strong>{t(passed ? "task.met" : "task.notYet")}</strong>{" "}
        {diverged > 0 && !Number.isFinite(value)
          ? t("task.diverged", { diverged, repeats })
          : t("task.now", { measure: measureName(goal), value: amountOf(goal, value), steps, cost, repeats })}
      </p>
    </>
  );
}

/** Says so if the figure is not what is judged: a fixed setting was changed, or the task or the attempt was changed elsewhere. */
function Difference({ study, item, runId }: { study: Study; item: Item; runId: number }) {
  const workspace = useWorkspace();
  const { enterTask, taskRequest } = workspace.tasks;
  const { lesson, task, key } = item;
  const work = workspace.progress.progressMade.value;
  const answering = { lesson, task, student: studentId(work), attempt: work.answers[key]?.attempt };
  const { result: changes } = useAnswer(useFigureIsBusy() ? null : taskRequest("setUpTask", answering));
  const paths = useMemo(
    () => (changes ? differencesOfRun(sceneSetUp(item, changes), study.scene, runId) : []),
    [changes, study, item.fingerprint],
  );
  if (paths.length === 0) return null;
  const isThere = study.runs.some(({ id }) => id === runId);
  return (
    <div class="note" role="status">
      {isThere ? t("task.differs", { settings: settingsText(paths) }) : t("task.noRun")}{" "}
      <button type="button" class="link" onClick={() => enterTask(lesson, task)}>
        {t("task.showJudged")}
      </button>
    </div>
  );
}

function OpenTask({ study, item }: { study: Study; item: Item }) {
  const workspace = useWorkspace();
  const { progressMade, updateAnswer } = workspace.progress;
  const { enterTask } = workspace.tasks;
  const { lesson, task, key } = item;
  const [work, goal] = [progressMade.value, task.goal];
  const { attempt, solution } = work.answers[key] ?? {};
  const { value, left } = useJudged(
    (consult) => ({ mark: markOf(item, work, consult), latest: goal && judgedAttempt(item, work, attempt, consult) }),
    useFigureIsBusy(),
  );
  const { mark, latest } = value;
  const isNewSolution = latest?.verdict === "passed" && JSON.stringify(attempt) !== JSON.stringify(solution);
  useEffect(() => {
    if (isNewSolution) updateAnswer(key, { solution: attempt }, false);
  }, [isNewSolution, attempt]);

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest("article")?.scrollTo({ top: 0 });
    scrollTo({ top: 0 });
    heading.current?.scrollIntoView({ block: "nearest" });
  }, []);

  const runId = goal ? judgedRun(goal, variantOf(lesson, task).scene) : (study.runs[0]?.id as number);
  const run = study.runs.find(({ id }) => id === runId);
  return (
    <section class="open-task" data-judging={left > 0 || undefined}>
      <h2 ref={heading} tabIndex={-1}>
        {taskTitle(item)}
      </h2>
      <Statement item={item} />
      {goal && run && (
        <>
          <p class="judged-run">
            {t("task.judgedRun")} <Swatch runId={run.id} /> {fullName(study, run)}
          </p>
          <TaskControls study={study} run={run} free={goal.free} />
        </>
      )}
      {goal && latest && (
        <div class="standing" role="status">
          <Standing goal={goal} latest={latest} />
          {latest.verdict !== "passed" && mark.goal?.verdict === "passed" && (
            <p class="aside">
              {t("task.solutionKept")}{" "}
              <button type="button" class="link" onClick={() => enterTask(lesson, task, solution)}>
                {t("task.showSolution")}
              </button>
            </p>
          )}
        </div>
      )}
      <Difference study={study} item={item} runId={runId} />
      <Answers mark={mark} />
      <div class="buttons">
        <HandInLink />
        {goal && (
          <button type="button" class="link" onClick={() => enterTask(lesson, task, {})}>
            {t("task.again")}
          </button>
        )}
      </div>
    </section>
  );
}

export function TaskView({ study, topic }: { study: Study; topic: Topic }) {
  const item = useItems(topic).find(({ task }) => task.id === topic.task?.id);
  return item ? <OpenTask key={item.key} study={study} item={item} /> : null;
}
