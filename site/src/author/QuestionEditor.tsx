import { signal } from "@preact/signals";
import { labelOf } from "../controls/labels";
import { RemoveButton } from "../controls/RemoveButton";
import { Choice } from "../import/TableChoices";
import { changesBetween } from "../scene/changes";
import { freshId, most, type Part, type Question } from "../scene/documents";
import type { Scene } from "../scene/scene";
import { t } from "../text/catalogue";
import { perWorkspace, useWorkspace } from "../workspace/context";
import { type PartTopic, placeName } from "../workspace/library";
import type { Workspace } from "../workspace/workspace";
import { authoringOf, pathOfPart } from "./authoring";
import { Action, Add, inLesson, TextField } from "./inputs";
import { partTitle } from "./PartEditor";

const blankQuestion: Question = { question: "", options: ["", ""], answer: 0 };

export const blankCheck = (): Question => ({
  id: freshId("check"),
  optionIds: blankQuestion.options.map(() => freshId("option")),
  ...blankQuestion,
});

function QuestionEditor({ path }: { path: string }) {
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
    </>
  );
}

export function CheckEditor({ path }: { path: string }) {
  const workspace = useWorkspace();
  const { write } = authoringOf(workspace);
  const [check, parts] = [inLesson<Question>(workspace, path), inLesson<Part[]>(workspace, "parts") ?? []];
  return (
    <>
      <QuestionEditor path={path} />
      <Choice
        label={t("editor.asksAbout")}
        value={check?.panel === undefined ? (check?.part ?? "") : "panel"}
        options={[
          ["", t("editor.lastPart")],
          ...(check?.panel === undefined ? [] : [["panel", t("editor.panelAsked", { index: check.panel + 1 })]]),
          ...parts.map((part, index) => [part.id, partTitle(part, index)]),
        ]}
        onChange={(part) => write(path, { ...check, panel: undefined, part: part || undefined })}
      />
    </>
  );
}

/** While a prediction is recorded: the place of its part, the scene that it began with, and what the author had changed before. */
export const recordingOf = perWorkspace((workspace) => {
  const { outlastingReloads } = workspace.tabMemory;
  return outlastingReloads(
    "recording",
    signal<{ place: string; before: Scene; changed: Scene | undefined } | null>(null),
  );
});

async function record(workspace: Workspace, place: string): Promise<void> {
  const { openingScene } = authoringOf(workspace);
  const { kept, openLesson } = workspace.route;
  const recording = recordingOf(workspace);
  const changed = kept.get(place);
  await openLesson(place, Infinity);
  recording.value = { place, before: await openingScene(), changed };
}

async function finishRecording(workspace: Workspace, path: string): Promise<void> {
  const { openingScene, write } = authoringOf(workspace);
  const { keep, openLesson, visitPlace } = workspace.route;
  const recording = recordingOf(workspace);
  if (!recording.value) return;
  const { place, before, changed } = recording.value;
  const changes = changesBetween(before, await openingScene());
  for (const name of ["view.window", "view.orbit"]) delete changes[name];
  if (Object.keys(changes).length > 0) write(`${path}.changes`, changes);
  recording.value = null;
  await openLesson(place, Infinity);
  keep(place, changed);
  if (changed) await visitPlace(place);
}

const changeText = ([path, value]: [string, unknown]): string =>
  labelOf(path) + (typeof value === "object" ? "" : ` → ${String(value).slice(0, 40)}`);

export function PredictionEditor({ topic }: { topic: PartTopic }) {
  const workspace = useWorkspace();
  const { write } = authoringOf(workspace);
  const recording = recordingOf(workspace);
  const { predict } = topic.part;
  const [path, place] = [`${pathOfPart(topic.part)}.predict`, placeName({ ...topic, answered: false })];
  if (!predict)
    return <Action label="editor.addPrediction" onClick={() => write(path, { ...blankQuestion, changes: {} })} />;
  return (
    <>
      <QuestionEditor path={path} />
      <p>{t("editor.changes", { changes: Object.entries(predict.changes).map(changeText).join("; ") || "–" })}</p>
      {recording.value?.place === place ? (
        <>
          <p class="note">{t("editor.recording")}</p>
          <Action label="editor.recorded" onClick={() => finishRecording(workspace, path)} />
        </>
      ) : (
        <Action label="editor.record" onClick={() => record(workspace, place)} />
      )}
      <Action label="editor.removePrediction" onClick={() => write(path, undefined, true)} />
    </>
  );
}
