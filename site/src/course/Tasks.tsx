// A lesson's homework, judged as the student changes the scene.

import { useEffect, useMemo } from "preact/hooks";
import { Markdown } from "../controls/Markdown";
import type { Judgement } from "../generated/engine";
import { Swatch } from "../plot/marks";
import { type Goal, type Lesson, type Task, taskKey, variantOf } from "../scene/documents";
import { runName } from "../scene/names";
import type { Scene } from "../scene/scene";
import type { Study } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { nameOf, type Topic } from "../workspace/library";
import { withAnswer } from "../workspace/progress";
import { useAnswer } from "../workspace/useQuery";
import { amountOf, goalText, judging, limitsText, nearness, settingsText } from "./goals";

const longestAnswer = 5000;

/** What is kept of a scene as an answer. A large table is left out if it is the lesson's. */
function attemptOf({ view, lesson, problem, ...scene }: Scene, { problem: planned }: Scene): Partial<Scene> {
  const holdsTable = problem.data?.csv !== undefined || problem.data?.x !== undefined;
  return holdsTable && JSON.stringify(problem) === JSON.stringify(planned) ? scene : { ...scene, problem };
}

function Standing({ goal, judgement }: { goal: Goal; judgement: Judgement }) {
  const { passed, value, locked, exceeded, repeats, diverged, steps, cost } = judgement;
  if (locked.length > 0) return <p class="diverged">{t("task.locked", { settings: settingsText(locked) })}</p>;
  if (exceeded.length > 0) return <p class="diverged">{t("task.exceeded", { settings: settingsText(exceeded) })}</p>;
  return (
    <>
      <meter value={nearness(goal, judgement)} aria-label={t("task.nearness")} data-passed={passed} />
      <p>
        <strong>{t(passed ? "task.met" : "task.notYet")}</strong>{" "}
        {diverged > 0 && !Number.isFinite(value)
          ? t("task.diverged", { diverged, repeats })
          : t("task.now", { value: amountOf(goal, value), steps, cost, repeats })}
      </p>
    </>
  );
}

interface TaskProps {
  topic: Topic;
  task: Task;
}

/** A task may have changed since it was solved. The kept solution then stays, but only as an attempt. */
function useRecheck(lesson: Lesson, task: Task, isDue: boolean): void {
  const { progressMade, updateProgress } = useWorkspace().progress;
  const key = taskKey(lesson, task);
  const { answers, passed } = progressMade.value;
  const solution = isDue && passed.includes(key) ? answers[key]?.scene : undefined;
  const { result } = useAnswer(solution ? judging(lesson, task, solution) : null);
  useEffect(() => {
    if (solution && result && !result.passed)
      updateProgress((before) => ({ passed: before.passed.filter((other) => other !== key) }), true);
  }, [result]);
}

function Judged({ topic: { lesson, variant }, task, goal, current }: TaskProps & { goal: Goal; current: Study }) {
  const workspace = useWorkspace();
  const { progressMade, updateProgress } = workspace.progress;
  const { predicting, untouchedLesson } = workspace.route;
  const { checking, progress } = workspace.store;
  const key = taskKey(lesson, task);
  const attempt = useMemo(() => attemptOf(current.scene, variant.scene), [current]);
  const request = useMemo(() => judging(lesson, task, attempt), [lesson, task, attempt]);
  // Judging waits until the figure is computed.
  const isReady = progress.value === 1 && !checking.value && !predicting.value;
  const { result, fault } = useAnswer(isReady ? request : null);
  const isAttempt = !untouchedLesson.value && !predicting.value;
  // An attempt is kept at once, as the student may leave before it is judged. One that passed stays until another does.
  useEffect(() => {
    if (!isAttempt) return;
    updateProgress((before) => {
      if (!result?.passed && before.passed.includes(key)) return {};
      const passed = [...before.passed.filter((other) => other !== key), ...(result?.passed ? [key] : [])];
      return { ...withAnswer(before, key, { scene: attempt }), passed };
    }, !result?.passed);
  }, [attempt, result, isAttempt]);
  useRecheck(lesson, task, Boolean(result && !result.passed));

  const run = current.runs.find(({ id }) => id === (goal.run ?? variant.scene.runs[0]?.style ?? 0));
  return (
    <div class="standing" role="status" data-judging={(!result && !fault && !predicting.value) || undefined}>
      {run && current.runs.length > 1 && (
        <p class="aside">
          <Swatch runId={run.id} /> {runName(current, run)}
        </p>
      )}
      {result && <Standing goal={goal} judgement={result} />}
      {result && !result.passed && progressMade.value.passed.includes(key) && (
        <p class="aside">{t("task.solutionKept")}</p>
      )}
      {fault && <p class="diverged">{t(fault.key, fault.args)}</p>}
      {!result && !fault && <p class="aside">{t(predicting.value ? "task.afterPrediction" : "task.judging")}</p>}
    </div>
  );
}

function TaskCard({ topic, task }: TaskProps) {
  const workspace = useWorkspace();
  const { progressMade, updateProgress } = workspace.progress;
  const { visitPlace } = workspace.route;
  const { load, study } = workspace.store;
  const { lesson } = topic;
  const { goal, written } = task;
  const [key, variant, current] = [taskKey(lesson, task), variantOf(lesson, task), study.value];
  const [answer, passed] = [progressMade.value.answers[key], progressMade.value.passed.includes(key)];
  const place = nameOf(lesson, variant);
  return (
    <section class="task-card" data-passed={passed}>
      <Markdown text={task.text} />
      {goal && (
        <p class="aside">
          {goalText(goal)} {limitsText(goal, variant.scene)} {t("task.free", { settings: settingsText(goal.free) })}
        </p>
      )}
      {goal && current && variant === topic.variant && (
        <Judged topic={topic} task={task} goal={goal} current={current} />
      )}
      <div class="buttons">
        {goal && variant !== topic.variant && (
          <button type="button" onClick={() => visitPlace(place)}>
            {t("task.go")}
          </button>
        )}
        {answer?.scene && (
          <button
            type="button"
            class="link"
            onClick={() =>
              load({ ...variant.scene, steps: undefined, epochs: undefined, ...answer.scene, lesson: place })
            }
          >
            {t(passed ? "task.showSolution" : "task.showAttempt")}
          </button>
        )}
      </div>
      {written && (
        <textarea
          rows={3}
          maxLength={longestAnswer}
          aria-label={t("task.answer")}
          placeholder={t("task.answer")}
          value={answer?.text ?? ""}
          onInput={({ currentTarget: { value } }) =>
            updateProgress((before) => withAnswer(before, key, { text: value }))
          }
        />
      )}
    </section>
  );
}

export function Tasks({ topic }: { topic: Topic }) {
  const { showDialog } = useWorkspace().screen;
  const { tasks = [] } = topic.lesson;
  if (tasks.length === 0) return null;
  return (
    <>
      <h2>{t("task.title")}</h2>
      {tasks.map((task) => (
        <TaskCard key={task.id} topic={topic} task={task} />
      ))}
      <p>
        <button type="button" class="link" onClick={() => showDialog("handIn")}>
          {t("handIn.link")}
        </button>
      </p>
    </>
  );
}
