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
import { language, languages, textOf } from "../text/language";
import { Section } from "../workbench/Workbench";
import { useWorkspace } from "../workspace/context";
import { documentOf, nameOf, type Topic } from "../workspace/library";
import { useAnswer } from "../workspace/useQuery";
import { authoringOf, inThisLanguage } from "./authoring";
import { SaveCourse } from "./CourseEditor";
import { faultText } from "./faults";
import { Action, Add, append, Cards, TextField } from "./inputs";
import { brokenLinks } from "./links";
import { blankCheck, PredictionEditor, QuestionEditor, recordingOf } from "./QuestionEditor";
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
  const { predicting, untouchedLesson } = workspace.route;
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
      brokenLinks(workspace, topic).then(
        (found) => isLatest && setLinks(found),
        () => {},
      );
    return () => {
      isLatest = false;
    };
  }, [rested, text, topic.variant.id, language.value]);
  // A task's scene holds the author's own solution, which must not become the opening.
  const differs =
    !topic.task && !untouchedLesson.value && !predicting.value && recording.value?.key !== topic.lesson.key;
  return (
    <div class="unfinished" role="status">
      {differs && (
        <div class="note">
          {t("editor.differs")} <Action label="editor.keep" onClick={() => keepOpening(indexOf(topic))} />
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

function Words({ topic }: Pick<Props, "topic">) {
  const workspace = useWorkspace();
  const { write } = authoringOf(workspace);
  const { setOption } = workspace.options;
  const path = `variants[${indexOf(topic)}]`;
  const [asked, setAsked] = useState<string>();
  const isOwn = asked === path || Boolean(textOf(topic.variant.lead) || textOf(topic.variant.body));
  const choose = (on: boolean) => {
    setAsked(on ? path : undefined);
    if (!on) write(path, { ...topic.variant, lead: undefined, body: undefined }, true);
  };
  const prefix = isOwn ? `${path}.` : "";
  return (
    <>
      <Choice
        label={t("page.language")}
        value={language.value}
        options={Object.entries(languages)}
        onChange={(code) => setOption("lang", code)}
      />
      <TextField path="title" label={t("editor.lessonTitle")} />
      {(topic.lesson.variants.length > 1 || isOwn) && (
        <Check label={t("editor.ownWords")} on={isOwn} onChange={choose} />
      )}
      <TextField path={`${prefix}lead`} label={t("editor.lead")} rows={2} hint={textOf(topic.lesson.lead)} />
      <TextField path={`${prefix}body`} label={t("editor.body")} rows={10} hint={textOf(topic.lesson.body)} />
      <p class="aside">{t("editor.markdown")}</p>
    </>
  );
}

function Variants({ topic }: Pick<Props, "topic">) {
  const workspace = useWorkspace();
  const { openingScene, write } = authoringOf(workspace);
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
    await openLesson(nameOf(lesson, next), Infinity);
    keep(nameOf(lesson, variant), undefined);
  };
  const remove = async () => {
    await openLesson(lesson.key);
    write("variants", lesson.variants.toSpliced(index, 1), true);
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

/** The panel that shows the lesson's main point is drawn largest. */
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
    if (!(await edit((scene) => withUpdate(scene, "view.panels", marked))) && wasUntouched)
      await keepOpening(indexOf(topic));
  };
  const views = firstScreen(workspace, study);
  return (
    <Choice
      label={t("editor.point")}
      value={String(leadOf(workspace, study, views))}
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
  const recording = recordingOf(workspace);
  return (
    <div class="editor" key={topic.lesson.key}>
      <Unfinished topic={topic} />
      <Section title={t("editor.words")}>
        <Words topic={topic} />
      </Section>
      <Section title={t("editor.figure")}>
        {recording.value?.key !== topic.lesson.key && <Point study={study} topic={topic} />}
        <SliderEditor study={study} path={`variants[${indexOf(topic)}].controls`} />
        <Variants topic={topic} />
      </Section>
      <Section title={t("editor.predict")}>
        <PredictionEditor topic={topic} />
      </Section>
      <Section title={t("page.check")}>
        <Cards<Question> path="checks" title={(_, index) => t("editor.checks", { index: index + 1 })}>
          {(path) => <QuestionEditor path={path} />}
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
      <Section title={t("course.title")}>
        <SaveCourse course={courseOf(topic) as Course} />
      </Section>
    </div>
  );
}
