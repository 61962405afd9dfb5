import { signal } from "@preact/signals";
import { labelOf } from "../controls/labels";
import { RemoveButton } from "../controls/RemoveButton";
import { Choice } from "../import/TableChoices";
import { changesBetween } from "../scene/changes";
import { freshId, most, type Question } from "../scene/documents";
import type { PanelSpec, Scene } from "../scene/scene";
import { t } from "../text/catalogue";
import { perWorkspace, useWorkspace } from "../workspace/context";
import type { Topic } from "../workspace/library";
import type { Workspace } from "../workspace/workspace";
import { authoringOf } from "./authoring";
import { Action, Add, inLesson, TextField } from "./inputs";

const blankQuestion: Question = { question: "", options: ["", ""], answer: 0 };

export const blankCheck = (): Question => ({
  id: freshId("check"),
  optionIds: blankQuestion.options.map(() => freshId("option")),
  ...blankQuestion,
});

export function QuestionEditor({ path }: { path: string }) {
  const workspace = useWorkspace();
  const { write } = authoringOf(workspace);
  const question = inLesson<Question>(workspace, path) as Question;
  const { options, optionIds, answer } = question;
  const remove = (index: number) =>
    write(
      path,
      {
        ...question,
        options: options.toSpliced(index, 1),
        optionIds: optionIds?.toSpliced(index, 1),
        answer: Math.max(answer - Number(index <= answer), 0),
      },
      true,
    );
  const add = () =>
    write(path, { ...question, options: [...options, ""], optionIds: optionIds?.concat(freshId("option")) });
  return (
    <>
      <TextField path={`${path}.question`} label={t("editor.question")} rows={2} />
      {options.map((_, index) => (
        <div key={index} class="card-head option">
          <input
            type="radio"
            name={path}
            aria-label={t("editor.right", { index: index + 1 })}
            title={t("editor.right", { index: index + 1 })}
            checked={index === answer}
            onChange={() => write(`${path}.answer`, index)}
          />
          <TextField path={`${path}.options[${index}]`} label={t("editor.option", { index: index + 1 })} />
          <RemoveButton label={t("editor.remove")} disabled={options.length <= 2} onClick={() => remove(index)} />
        </div>
      ))}
      <Add label="editor.addOption" count={options.length} max={most.options} onClick={add} />
      <TextField path={`${path}.why`} label={t("editor.why")} rows={2} />
      <Choice
        label={t("editor.asksAbout")}
        value={String(question.panel ?? "")}
        options={[
          ["", "–"],
          ...(inLesson<PanelSpec[]>(workspace, "variants[0].scene.view.panels") ?? []).map(({ kind }, i) => [
            String(i),
            `${i + 1}. ${t(`panel.${kind}`)}`,
          ]),
        ]}
        onChange={(index) => write(`${path}.panel`, index ? Number(index) : undefined)}
      />
    </>
  );
}

/** While a prediction is recorded: its lesson, the scene that it began with, and what the author had changed before. */
export const recordingOf = perWorkspace((workspace) => {
  const { outlastingReloads } = workspace.tabMemory;
  return outlastingReloads(
    "recording",
    signal<{ key: string; before: Scene; changed: Scene | undefined } | null>(null),
  );
});

async function record(workspace: Workspace, { lesson: { key } }: Topic): Promise<void> {
  const { openingScene } = authoringOf(workspace);
  const { kept, openLesson } = workspace.route;
  const recording = recordingOf(workspace);
  const changed = kept.get(key);
  await openLesson(key, Infinity);
  recording.value = { key, before: await openingScene(), changed };
}

async function finishRecording(workspace: Workspace): Promise<void> {
  const { openingScene, write } = authoringOf(workspace);
  const { keep, openLesson, visitPlace } = workspace.route;
  const recording = recordingOf(workspace);
  if (!recording.value) return;
  const { key, before, changed } = recording.value;
  const changes = changesBetween(before, await openingScene());
  for (const path of ["view.window", "view.orbit"]) delete changes[path];
  if (Object.keys(changes).length > 0) write("predict.changes", changes);
  recording.value = null;
  await openLesson(key, Infinity);
  keep(key, changed);
  if (changed) await visitPlace(key);
}

const changeText = ([path, value]: [string, unknown]): string =>
  labelOf(path) + (typeof value === "object" ? "" : ` → ${String(value).slice(0, 40)}`);

export function PredictionEditor({ topic }: { topic: Topic }) {
  const workspace = useWorkspace();
  const { write } = authoringOf(workspace);
  const recording = recordingOf(workspace);
  const { predict, key } = topic.lesson;
  if (!predict)
    return <Action label="editor.addPrediction" onClick={() => write("predict", { ...blankQuestion, changes: {} })} />;
  return (
    <>
      <QuestionEditor path="predict" />
      <p>{t("editor.changes", { changes: Object.entries(predict.changes).map(changeText).join("; ") || "–" })}</p>
      {recording.value?.key === key ? (
        <>
          <p class="note">{t("editor.recording")}</p>
          <Action label="editor.recorded" onClick={() => finishRecording(workspace)} />
        </>
      ) : (
        <Action label="editor.record" onClick={() => record(workspace, topic)} />
      )}
      <Action label="editor.removePrediction" onClick={() => write("predict", undefined, true)} />
    </>
  );
}
