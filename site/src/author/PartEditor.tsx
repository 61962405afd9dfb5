// The parts of the lesson that is being edited: their order, and the words and picture of the one on screen.

import { IconButton } from "../controls/IconButton";
import { RemoveButton } from "../controls/RemoveButton";
import { Check } from "../controls/Toggle";
import { Choice } from "../import/TableChoices";
import { panelKinds } from "../panels/table";
import { freshId, most, type Part } from "../scene/documents";
import { wordsIn, wordsInAPart } from "../scene/essays";
import { runName } from "../scene/names";
import { type ListedPart, partsOf, slidersInAPart } from "../scene/parts";
import type { Study } from "../scene/study";
import { allViews, nameOfView, type View, viewNamed } from "../scene/suits";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";
import { useWorkspace } from "../workspace/context";
import { type PartTopic, placeName, type Topic, topicOfPart } from "../workspace/library";
import { authoringOf, pathOfPart, picturesOf } from "./authoring";
import { Add, TextField, toggled } from "./inputs";
import { SliderEditor } from "./SliderEditor";

export const partTitle = ({ heading, predict }: Pick<Part, "heading" | "predict">, index: number): string =>
  `${index + 1}. ${textOf(heading) || t(predict ? "part.predict" : "editor.noHeading")}`;

export function PartList({ topic }: { topic: Topic }) {
  const workspace = useWorkspace();
  const { editedLesson, write } = authoringOf(workspace);
  const { keep, kept, readPlace } = workspace.route;
  const { lesson, part: current } = topic;
  const parts = lesson.parts ?? [];
  const placeAt = (index: number) => {
    const latest = editedLesson.peek()?.lesson ?? lesson;
    return placeName(topicOfPart(latest, partsOf(latest)[index] as ListedPart));
  };
  const index = parts.findIndex(({ id }) => id === current?.id);

  /** A new part begins with the picture of the one on screen, and with what has been changed in it. */
  const add = () => {
    const { id, heading, text, predict, ...picture } = parts[index] ?? { id: "", variant: topic.variant.id };
    const [at, changed] = [index < 0 ? parts.length : index + 1, kept.get(placeName(topic))];
    write("parts", parts.toSpliced(at, 0, { id: freshId("part"), ...picture }));
    if (changed) keep(placeAt(at), { ...changed, lesson: placeAt(at) });
    void readPlace(placeAt(at));
  };
  const remove = async (at: number) => {
    if (at === index) await readPlace(placeAt(at > 0 ? at - 1 : 1));
    write("parts", parts.toSpliced(at, 1), true);
  };
  const move = (from: number, to: number) =>
    write("parts", parts.toSpliced(from, 1).toSpliced(to, 0, parts[from] as Part));
  return (
    <>
      <ol class="part-list">
        {parts.map((part, at) => (
          <li key={part.id} class="card-head">
            <button type="button" aria-pressed={at === index} onClick={() => readPlace(placeAt(at))}>
              {partTitle(part, at)}
            </button>
            <IconButton icon="up" label={t("editor.earlier")} disabled={at === 0} onClick={() => move(at, at - 1)} />
            <IconButton
              icon="down"
              label={t("editor.later")}
              disabled={at === parts.length - 1}
              onClick={() => move(at, at + 1)}
            />
            <RemoveButton label={t("editor.removePart")} disabled={parts.length === 1} onClick={() => remove(at)} />
          </li>
        ))}
      </ol>
      <Add label="editor.addPart" count={parts.length} max={most.parts} onClick={add} />
    </>
  );
}

interface Props {
  study: Study;
  topic: PartTopic;
}

function Pictures({ study, topic }: Props) {
  const workspace = useWorkspace();
  const { editedLesson, keepOpening, write } = authoringOf(workspace);
  const { openLesson, untouchedLesson } = workspace.route;
  const { views = [] } = topic.part;
  const titleOf = (view: View) => {
    const spec = view === "stage" ? undefined : study.scene.view.panels[view];
    return spec ? panelKinds[spec.kind].title(study, spec) : t("export.stage");
  };
  const choose = async (place: number, name: string) => {
    const chosen = [...new Set(views.toSpliced(place, 1, ...(name ? [viewNamed(name)] : [])))];
    const show = picturesOf(study.scene, chosen);
    // The picture may be one that only the changed settings have.
    if (!untouchedLesson.value) await keepOpening(editedLesson.value as Topic);
    write(`${pathOfPart(topic.part)}.show`, show);
    await openLesson(placeName(topic), topic.part.at ?? Infinity);
  };
  return (views.length > 0 ? [0, 1] : [0]).map((place) => (
    <Choice
      key={place}
      label={t(place === 0 ? "editor.picture" : "editor.secondPicture")}
      value={views[place] === undefined ? "" : nameOfView(views[place])}
      options={[
        ["", place === 0 ? t("editor.anyPicture") : "–"],
        ...allViews(study).map((view) => [nameOfView(view), titleOf(view)]),
      ]}
      onChange={(name) => choose(place, name)}
    />
  ));
}

export function PartEditor({ study, topic }: Props) {
  const workspace = useWorkspace();
  const { write } = authoringOf(workspace);
  const { position } = workspace.playback;
  const { lesson, part } = topic;
  const path = pathOfPart(part);
  const words = wordsIn(textOf(part.text));
  const rest = (how: string) => {
    write(`${path}.at`, how ? (part.at ?? Math.round(position.peek())) : undefined);
    write(`${path}.still`, how === "still" || undefined);
  };
  const moveTo = (variant: string) => {
    const { changes, show, hide, controls, ...words } = (lesson.parts as Part[])[part.number - 1] as Part;
    write(path, { ...words, variant }, true);
    void workspace.route.openLesson(placeName(topic));
  };
  return (
    <>
      <TextField path={`${path}.heading`} label={t("editor.heading")} />
      <TextField path={`${path}.text`} label={t("editor.body")} rows={8} />
      {words > wordsInAPart && <p class="note">{t("editor.long", { words, max: wordsInAPart })}</p>}
      <p class="aside">{t("editor.markdown")}</p>
      {lesson.variants.length > 1 && (
        <Choice
          label={t("editor.variant")}
          value={part.variant.id}
          options={lesson.variants.map(({ id, name }) => [id, textOf(name) || id])}
          onChange={moveTo}
        />
      )}
      <Pictures study={study} topic={topic} />
      {study.runs.map((run) => (
        <Check
          key={run.id}
          label={t("editor.showRun", { run: runName(study, run), id: run.id })}
          on={!part.hide?.includes(run.id)}
          onChange={(on) => write(`${path}.hide`, toggled(part.hide, run.id, !on))}
        />
      ))}
      <Choice
        label={t("editor.playback")}
        value={part.still ? "still" : part.at === undefined ? "" : "waits"}
        options={[
          ["", t("editor.plays")],
          ["waits", t(part.at === undefined ? "editor.waitsHere" : "editor.waits", { at: part.at ?? 0 })],
          ["still", t("editor.still")],
        ]}
        onChange={rest}
      />
      <SliderEditor study={study} path={`${path}.controls`} max={slidersInAPart} />
    </>
  );
}
