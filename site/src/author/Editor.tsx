// The editor of the lesson on screen. The page itself is its preview.

import { useEffect, useMemo, useState } from "preact/hooks";
import { Check } from "../controls/Toggle";
import { firstScreen, leadOf, usualLead } from "../figure/views";
import { Choice } from "../import/TableChoices";
import { panelKinds } from "../panels/table";
import { type Course, freshId, most, type Question, variantOf } from "../scene/documents";
import { withUpdate } from "../scene/paths";
import type { Study } from "../scene/study";
import { t } from "../text/catalogue";
import { language, languages } from "../text/language";
import { Section } from "../workbench/Workbench";
import { useWorkspace } from "../workspace/context";
import { documentOf, nameOf, type PartTopic, placeName, type Topic } from "../workspace/library";
import { useAnswer } from "../workspace/useQuery";
import { authoringOf, hasOpening, inThisLanguage } from "./authoring";
import { SaveCourse } from "./CourseEditor";
import { faultText } from "./faults";
import { Action, Add, append, Cards, TextField } from "./inputs";
import { brokenLinks } from "./links";
import { PartEditor, PartList } from "./PartEditor";
import { blankCheck, CheckEditor, PredictionEditor, recordingOf } from "./QuestionEditor";
import { SliderEditor } from "./SliderEditor";
import { TaskEditor } from "./TaskEditor";

interface Props {
  study: Study;
  topic: Topic;
}

const indexOf = ({ lesson, variant }: Topic): number => lesson.variants.indexOf(variant);

/** The mistakes that must be mended before the lesson can be given out. */
function Unfinished({ topic }: { topic: Topic }) {
  const workspace = useWorkspace();
  const { keepOpening } = authoringOf(workspace);
  const { untouchedLesson } = workspace.route;
  const recording = recordingOf(workspace);
  const text = useMemo(() => JSON.stringify(documentOf(topic.lesson)), [topic.lesson]);
  // While keys are being pressed, the scenes are not built again and again.
  const [rested, setRested] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setRested(text), 400);
    return () => clearTimeout(timer);
  }, [text]);
  const { fault } = useAnswer(rested === text ? { job: "checkLesson", args: { text } } : null);
  const [links, setLinks] = useState<string[]>([]);
  useEffect(() => {
    let isLatest = rested === text;
    // A scene that is refused is named above.
    if (isLatest)
      brokenLinks(workspace, topic.lesson).then(
        (found) => isLatest && setLinks(found),
        () => {},
      );
    return () => {
      isLatest = false;
    };
  }, [rested, text, language.value]);
  const differs = hasOpening(topic) && !untouchedLesson.value && recording.value?.place !== placeName(topic);
  return (
    <div class="unfinished" role="status">
      {differs && (
        <div class="note">
          {t("editor.differs")} <Action label="editor.keep" onClick={() => keepOpening(topic)} />
        </div>
      )}
      {fault && <p class="mistake">{faultText(fault)}</p>}
      {links.slice(0, 3).map((sentence) => (
        <p key={sentence} class="mistake">
          {sentence}
        </p>
      ))}
    </div>
  );
}

function Title({ topic }: Pick<Props, "topic">) {
  const workspace = useWorkspace();
  const { write } = authoringOf(workspace);
  return (
    <>
      <Choice
        label={t("page.language")}
        value={language.value}
        options={Object.entries(languages)}
        onChange={(code) => workspace.options.setOption("lang", code)}
      />
      <TextField path="title" label={t("editor.lessonTitle")} />
      <Check
        label={t("editor.glossary")}
        on={Boolean(topic.lesson.glossary)}
        onChange={(on) => write("glossary", on || undefined)}
      />
    </>
  );
}

function Variants({ topic }: Pick<Props, "topic">) {
  const workspace = useWorkspace();
  const { openingScene, write } = authoringOf(workspace);
  const { firstPartOf } = workspace.library;
  const { keep, openLesson } = workspace.route;
  const { lesson, variant } = topic;
  const index = indexOf(topic);
  const user = (lesson.tasks ?? []).findIndex((task) => variantOf(lesson, task) === variant);
  const add = async () => {
    const name = (number: number) => inThisLanguage(t("editor.variants", { index: number }));
    const next = {
      id: freshId("variant"),
      name: name(lesson.variants.length + 1),
      scene: await openingScene(),
      controls: variant.controls,
    };
    write("variants", [...lesson.variants.map((each, i) => ({ name: name(i + 1), ...each })), next]);
    append(workspace, "parts", { id: freshId("part"), variant: next.id });
    await openLesson(firstPartOf(`${lesson.key}/${next.id}`), Infinity);
    keep(placeName(topic), undefined);
  };
  /** Its parts go with it, in one step that Undo takes back. */
  const remove = async () => {
    const parts = lesson.parts?.filter((part) => variantOf(lesson, part) !== variant);
    await openLesson(firstPartOf(`${lesson.key}/${lesson.variants[0].id}`));
    write("", { ...documentOf(lesson), variants: lesson.variants.toSpliced(index, 1), parts }, true);
    keep(nameOf(lesson, variant), undefined);
  };
  return (
    <>
      {lesson.variants.length > 1 && <TextField path={`variants[${index}].name`} label={t("editor.name")} />}
      <Add label="editor.addVariant" count={lesson.variants.length} max={most.variants} onClick={add} />
      {index > 0 && <Action label="editor.removeVariant" disabled={user >= 0} onClick={remove} />}
      {index > 0 && user >= 0 && <p class="aside">{t("editor.variantInUse", { index: user + 1 })}</p>}
    </>
  );
}

/** The panel that the whole figure draws largest. */
function Point({ study, topic }: Props) {
  const workspace = useWorkspace();
  const { keepOpening } = authoringOf(workspace);
  const { untouchedLesson } = workspace.route;
  const { edit } = workspace.store;
  const { panels } = study.scene.view;
  const choose = async (chosen: string) => {
    const wasUntouched = untouchedLesson.value;
    const marked = (all: typeof panels) =>
      all.map(({ lead, ...spec }, i) => (String(i) === chosen ? { ...spec, lead: true, below: false } : spec));
    if (!(await edit((scene) => withUpdate(scene, "view.panels", marked))) && wasUntouched) await keepOpening(topic);
  };
  const views = firstScreen(study);
  return (
    <Choice
      label={t("editor.point")}
      value={String(leadOf(study, views))}
      options={[
        ...(usualLead(study, views) === "stage" ? [["stage", t("export.stage")]] : []),
        ...panels.map((spec, i) => [String(i), panelKinds[spec.kind].title(study, spec)]),
      ]}
      onChange={choose}
    />
  );
}

export function Editor({ study, topic }: Props) {
  const workspace = useWorkspace();
  const { courseOf } = authoringOf(workspace);
  const { part } = topic;
  const written = part && !part.check && !part.task ? (topic as PartTopic) : undefined;
  return (
    <div class="editor" key={topic.lesson.key}>
      <Unfinished topic={topic} />
      <Section title={t("editor.lesson")}>
        <Title topic={topic} />
        <PartList topic={topic} />
      </Section>
      {written && (
        <>
          <Section title={t("editor.parts", { index: written.part.number })}>
            <PartEditor key={written.part.id} study={study} topic={written} />
          </Section>
          <Section title={t("editor.predict")}>
            <PredictionEditor topic={written} />
          </Section>
        </>
      )}
      <Section title={t("page.check")}>
        <Cards<Question> path="checks" title={(_, index) => t("editor.checks", { index: index + 1 })}>
          {(path) => <CheckEditor path={path} />}
        </Cards>
        <Add
          label="editor.addCheck"
          count={topic.lesson.checks?.length ?? 0}
          max={most.checks}
          onClick={() => append(workspace, "checks", blankCheck())}
        />
      </Section>
      <Section title={t("task.title")}>
        <TaskEditor study={study} topic={topic} />
      </Section>
      <Section title={t("editor.figure")}>
        {!part && <Point study={study} topic={topic} />}
        {!part?.changes && (
          <SliderEditor study={study} path={`variants[${indexOf(topic)}].controls`} max={most.controls} />
        )}
        <Variants topic={topic} />
      </Section>
      <Section title={t("course.title")}>
        <SaveCourse course={courseOf(topic) as Course} />
      </Section>
    </div>
  );
}
