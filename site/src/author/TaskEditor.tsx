import { settingName } from "../controls/labels";
import { Check } from "../controls/Toggle";
import { isShare, measureName } from "../course/goals";
import { additions } from "../generated/scene";
import { Choice } from "../import/TableChoices";
import { freshId, type Goal, type Task, variantOf } from "../scene/documents";
import { getIn } from "../scene/json";
import { runName } from "../scene/names";
import type { Run, Study } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { nameOf, type Topic } from "../workspace/library";
import { authoringOf } from "./authoring";
import { Action, append, Cards, NumberInput, TextField, toggled } from "./inputs";

function measuresOf({ outline }: Study): Pick<Goal, "measure" | "well">[] {
  const wells = [...new Set(outline.minima.map(({ name }) => name))];
  return outline.measures.flatMap<Pick<Goal, "measure" | "well">>((measure) =>
    measure === "well" ? wells.map((well) => ({ measure, well })) : { measure, well: undefined },
  );
}

/** The settings that a task can leave to the student. */
function freeable({ scene }: Study, { spec }: Run): string[] {
  const ofMethod = Object.keys(spec.method).filter((name) => typeof getIn(spec.method, name) === "number");
  const ofRun = [
    "step.size",
    "step",
    "batch",
    "sampling",
    ...ofMethod.map((name) => `method.${name}`),
    "method",
    ...additions,
    "averageFrom",
  ];
  const ofProblem = ["l2", "hidden", "activation"].filter((name) => name in scene.problem);
  return [
    ...ofRun.map((name) => `run.${name}`),
    scene.epochs ? "epochs" : "steps",
    "start",
    ...ofProblem.map((name) => `problem.${name}`),
  ];
}

const firstGoal = ({ runs }: Study): Goal => ({
  run: runs[0]?.id,
  measure: "gap",
  target: 0.001,
  free: ["run.step.size"],
});

function GoalEditor({ study, path, goal }: { study: Study; path: string; goal: Goal }) {
  const { write } = authoringOf(useWorkspace());
  const run = study.runs.find(({ id }) => id === goal.run) ?? (study.runs[0] as Run);
  const measures = measuresOf(study);
  const choose = (index: string) => {
    const next = measures[Number(index)] as Goal;
    write(path, {
      ...goal,
      ...next,
      target: isShare(next) === isShare(goal) ? goal.target : isShare(next) ? 0.9 : 0.001,
    });
  };
  return (
    <>
      <Choice
        label={t("panel.run")}
        value={String(run.id)}
        options={study.runs.map((each) => [String(each.id), runName(study, each)])}
        onChange={(id) => write(`${path}.run`, Number(id))}
      />
      <Choice
        label={t("editor.measure")}
        value={String(measures.findIndex(({ measure, well }) => measure === goal.measure && well === goal.well))}
        options={measures.map((each, i) => [String(i), measureName(each)])}
        onChange={choose}
      />
      <NumberInput
        path={`${path}.target`}
        label={t(isShare(goal) ? "editor.atLeast" : "editor.atMost")}
        per={isShare(goal) ? 100 : 1}
      />
      <NumberInput path={`${path}.gradients`} label={t("editor.gradients")} empty={t("editor.noBudget")} whole />
      <NumberInput path={`${path}.largestStep`} label={t("editor.largestStep")} empty={t("editor.noBudget")} />
      <NumberInput path={`${path}.largestBatch`} label={t("editor.largestBatch")} empty={t("editor.noBudget")} whole />
      <p class="aside">{t("editor.free")}</p>
      {[...new Set([...freeable(study, run), ...goal.free])].map((setting) => (
        <Check
          key={setting}
          label={setting === "run.method" ? t("editor.anyMethod") : settingName(setting)}
          on={goal.free.includes(setting)}
          onChange={(on) => write(`${path}.free`, toggled(goal.free, setting, on))}
        />
      ))}
    </>
  );
}

export function TaskEditor({ study, topic: { lesson, variant } }: { study: Study; topic: Topic }) {
  const workspace = useWorkspace();
  const { write } = authoringOf(workspace);
  const { visitPlace } = workspace.route;
  const add = () =>
    append(workspace, "tasks", { id: freshId("task"), text: "", variant: variant.id, goal: firstGoal(study) });
  return (
    <>
      <Cards<Task> path="tasks" title={(_, index) => t("editor.tasks", { index: index + 1 })}>
        {(path, task) => (
          <>
            <TextField path={`${path}.text`} label={t("editor.taskText")} rows={3} />
            <Check
              label={t("editor.written")}
              on={task.written ?? false}
              onChange={(on) => write(`${path}.written`, on)}
            />
            {variantOf(lesson, task) === variant ? (
              <>
                <Check
                  label={t("editor.hasGoal")}
                  on={Boolean(task.goal)}
                  onChange={(on) =>
                    write(path, { ...task, goal: on ? firstGoal(study) : undefined, written: task.written || !on }, !on)
                  }
                />
                {task.goal && <GoalEditor study={study} path={`${path}.goal`} goal={task.goal} />}
              </>
            ) : (
              <Action label="task.go" onClick={() => visitPlace(nameOf(lesson, variantOf(lesson, task)))} />
            )}
          </>
        )}
      </Cards>
      <Action label="editor.addTask" onClick={add} />
    </>
  );
}
