import { settingName } from "../controls/labels";
import { Check } from "../controls/Toggle";
import { isShare, measureName } from "../course/goals";
import { type Item, partCount } from "../course/items";
import { useItems } from "../course/TaskParts";
import { pointsText } from "../course/wording";
import { additions } from "../generated/scene";
import { Choice } from "../import/TableChoices";
import { computedNumbers, freshId, type Goal, most, type NumberSpec, type Task, variantOf } from "../scene/documents";
import { getIn } from "../scene/json";
import { runName } from "../scene/names";
import type { Run, Study } from "../scene/study";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";
import { useWorkspace } from "../workspace/context";
import { nameOf, type Topic } from "../workspace/library";
import { authoringOf } from "./authoring";
import { Action, Add, append, Cards, NumberInput, TextField, toggled } from "./inputs";
import { OpeningTrial, PersonalTrial } from "./Trials";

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

function NumberEditor({ path, number }: { path: string; number: NumberSpec }) {
  const { write } = authoringOf(useWorkspace());
  const choose = (of: string) => write(path, { ...number, of: of || undefined, value: of ? undefined : 0 });
  return (
    <>
      <Choice
        label={t("editor.of")}
        value={number.of ?? ""}
        options={[["", t("number.stated")], ...computedNumbers.map((name) => [name, t(`number.${name}`)])]}
        onChange={choose}
      />
      {!number.of && <NumberInput path={`${path}.value`} label={t("editor.value")} />}
      <NumberInput
        key={number.relative}
        path={`${path}.tolerance`}
        label={t(number.relative ? "editor.tolerancePercent" : "editor.tolerance")}
        per={number.relative ? 100 : 1}
      />
      <Check
        label={t("editor.relative")}
        on={number.relative ?? false}
        onChange={(on) => write(`${path}.relative`, on)}
      />
    </>
  );
}

function TaskFields({ study, topic, path, item }: { study: Study; topic: Topic; path: string; item: Item }) {
  const workspace = useWorkspace();
  const { write } = authoringOf(workspace);
  const { visitPlace } = workspace.route;
  const { lesson, task } = item;
  const variant = variantOf(lesson, task);
  // A goal is set on the variant's own scene.
  const isOnScreen = variant === topic.variant && !topic.part?.changes;
  /** A task asks for something, so the written answer comes on when the last other part goes. */
  const set = (part: Partial<Task>, removes = false) => {
    const next = { ...task, ...part };
    write(path, partCount(next) > 0 ? next : { ...next, written: true }, removes);
  };
  const hasLostVariant = task.variant !== undefined && task.variant !== variant.id;
  return (
    <>
      <TextField path={`${path}.text`} label={t("editor.taskText")} rows={3} />
      {(lesson.variants.length > 1 || hasLostVariant) && (
        <Choice
          label={t("editor.variant")}
          value={task.variant ?? variant.id}
          options={lesson.variants.map(({ id, name }) => [id, textOf(name) || id])}
          onChange={(id) => set({ variant: id })}
        />
      )}
      {isOnScreen ? (
        <Check
          label={t("editor.hasGoal")}
          on={Boolean(task.goal)}
          onChange={(on) => set({ goal: on ? firstGoal(study) : undefined }, !on)}
        />
      ) : (
        <Action label="task.go" onClick={() => visitPlace(nameOf(lesson, variant))} />
      )}
      {isOnScreen && task.goal && <GoalEditor study={study} path={`${path}.goal`} goal={task.goal} />}
      {task.goal && <OpeningTrial item={item} />}
      <Check
        label={t("editor.hasNumber")}
        on={Boolean(task.number)}
        onChange={(on) => set({ number: on ? { value: 0, tolerance: 0.01, relative: true } : undefined }, !on)}
      />
      {task.number && <NumberEditor path={`${path}.number`} number={task.number} />}
      <Check label={t("editor.written")} on={task.written ?? false} onChange={(on) => set({ written: on })} />
      <NumberInput path={`${path}.points`} label={t("editor.points")} empty={String(partCount(task))} />
      {partCount(task) > 1 && (
        <p class="aside">{t("editor.pointsShared", { points: pointsText(item.pointsPerPart) })}</p>
      )}
      <Check label={t("editor.personal")} on={task.personal ?? false} onChange={(on) => set({ personal: on })} />
      {isOnScreen && task.personal && <PersonalTrial item={item} study={study} />}
    </>
  );
}

export function TaskEditor({ study, topic }: { study: Study; topic: Topic }) {
  const workspace = useWorkspace();
  const items = useItems(topic);
  const add = () =>
    append(workspace, "tasks", { id: freshId("task"), text: "", variant: topic.variant.id, goal: firstGoal(study) });
  return (
    <>
      <Cards<Task> path="tasks" title={(_, index) => t("editor.tasks", { index: index + 1 })}>
        {(path, task) => (
          <TaskFields
            study={study}
            topic={topic}
            path={path}
            item={items.find((item) => item.task.id === task.id) as Item}
          />
        )}
      </Cards>
      <Add label="editor.addTask" count={items.length} max={most.tasks} onClick={add} />
    </>
  );
}
