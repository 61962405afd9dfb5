import type { ComponentChildren } from "preact";
import { Markdown } from "../controls/Markdown";
import { Provenance } from "../course/Provenance";
import { Tasks } from "../course/Tasks";
import { TaskView } from "../course/TaskView";
import { checksOf, chosenIn, type Variant } from "../scene/documents";
import { withChanges } from "../scene/json";
import { hasBecome, wayBack } from "../scene/variants";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";
import { useWorkspace } from "../workspace/context";
import { nameOf, type Topic } from "../workspace/library";
import { showsTheoremsOf } from "../workspace/topic";
import type { Workspace } from "../workspace/workspace";
import { Question } from "./Question";

/** A variant's own text where it has one, or else its lesson's. */
const lessonText = ({ lesson, variant }: Topic, part: "lead" | "body"): string =>
  textOf(variant[part]) || textOf(lesson[part]);

/** The variant that the scene on screen is now. An edit, or another theorem, may have made it another one or none. */
function shownVariant(workspace: Workspace, { lesson, variant }: Topic): Variant | undefined {
  const { study } = workspace.store;
  const scene = study.value?.scene;
  if (!scene) return variant;
  if (showsTheoremsOf(variant, scene) && wayBack(scene, variant, lesson.variants).length === 0) return variant;
  return lesson.variants.find(
    (other) => other !== variant && showsTheoremsOf(other, scene) && hasBecome(scene, variant, other),
  );
}

/** Goes to a variant, and takes back only those edits that had made it something else. */
async function chooseVariant(workspace: Workspace, { lesson, variant }: Topic): Promise<void> {
  const { currentPlace, visitPlace } = workspace.route;
  const { edit } = workspace.store;
  const place = nameOf(lesson, variant);
  await visitPlace(place);
  if (currentPlace.value !== place || shownVariant(workspace, { lesson, variant }) === variant) return;
  await edit((scene) =>
    withChanges(scene, [
      ...wayBack(scene, variant, lesson.variants),
      ...(showsTheoremsOf(variant, scene) ? [] : [{ path: "view.panels", value: variant.scene.view.panels }]),
    ]),
  );
}

function Variants(topic: Topic) {
  const workspace = useWorkspace();
  const { lesson } = topic;
  const shown = shownVariant(workspace, topic);
  return (
    <div class="chips">
      {lesson.variants.map((other) => (
        <button
          key={other.id}
          type="button"
          class="chip"
          aria-pressed={other === shown}
          onClick={() => chooseVariant(workspace, { lesson, variant: other })}
        >
          {textOf(other.name) || other.id}
        </button>
      ))}
    </div>
  );
}

/** While a task is worked on, the heading only leads back. */
function TaskHeading({ topic, children }: { topic: Topic; children: ComponentChildren }) {
  const { leaveTask } = useWorkspace().tasks;
  return (
    <div class="heading">
      <h1 tabIndex={-1}>{textOf(topic.lesson.title)}</h1>
      <Provenance lesson={topic.lesson} />
      <div class="heading-tools">
        <button type="button" onClick={leaveTask}>
          {t("task.leave")}
        </button>
        {children}
      </div>
    </div>
  );
}

export function Heading({ topic, children }: { topic: Topic | undefined; children: ComponentChildren }) {
  const workspace = useWorkspace();
  const { beat } = workspace.beat;
  const { resetLesson } = workspace.history;
  const { askPrediction, closePrediction, runPrediction } = workspace.prediction;
  const { predicting, untouchedLesson } = workspace.route;
  const { lessonChanged, sourceLesson } = workspace.topic;
  const origin = sourceLesson.value;
  const prediction = origin && topic?.variant === topic?.lesson.variants[0] ? topic?.lesson.predict : undefined;
  const check = topic?.lesson.checks?.[beat.value?.check ?? -1];
  const changed = lessonChanged.value && !predicting.value;
  if (topic?.task) return <TaskHeading topic={topic}>{children}</TaskHeading>;
  return (
    <div
      class="heading"
      data-untouched={Boolean(untouchedLesson.value)}
      data-asking={Boolean((prediction && predicting.value) || check)}
    >
      <h1 tabIndex={-1}>{topic ? textOf(topic.lesson.title) : t("page.ownScene")}</h1>
      {topic && <Provenance lesson={topic.lesson} />}
      {topic && topic.lesson.variants.length > 1 && <Variants {...topic} />}
      <div class="heading-tools">
        {changed && (
          <span class="changed" title={t("page.changedHelp")}>
            {t("page.changed")}
          </span>
        )}
        {topic && prediction && (
          <button
            type="button"
            class="chip inviting"
            aria-expanded={predicting.value}
            onClick={() => (predicting.value ? closePrediction : askPrediction)(topic.lesson)}
          >
            {t("page.predict")}
          </button>
        )}
        {origin && (
          <button type="button" class="link" onClick={() => resetLesson(nameOf(origin.lesson, origin.variant))}>
            {t(topic ? "page.reset" : "page.backToLesson")}
          </button>
        )}
        {children}
      </div>
      {topic && prediction && predicting.value ? (
        <Question
          key="predict"
          spec={prediction}
          revealed={beat.value?.kind === "predicted"}
          onChoose={() => runPrediction(topic.lesson)}
        />
      ) : check ? (
        <Question key={beat.value?.check} spec={check} revealed={beat.value?.kind === "checked"} />
      ) : (
        <p class="lead" data-changed={changed}>
          {topic ? (
            <Markdown
              text={lessonText({ ...topic, variant: shownVariant(workspace, topic) ?? topic.variant }, "lead")}
              inline
            />
          ) : (
            t("page.ownSceneLead")
          )}
        </p>
      )}
    </div>
  );
}

export const hasArticle = (topic: Topic): boolean =>
  Boolean(lessonText(topic, "body").trim() || topic.lesson.checks?.length || topic.lesson.tasks?.length);

function Reading({ topic }: { topic: Topic }) {
  const { progressMade, recordChoice } = useWorkspace().progress;
  const checks = checksOf(topic.lesson);
  return (
    <>
      <Markdown text={lessonText(topic, "body")} />
      {checks.length > 0 && <h2>{t("page.check")}</h2>}
      {checks.map((listed) => (
        <Question
          key={listed.key}
          spec={listed.check}
          counted={{ option: chosenIn(progressMade.value, listed) }}
          onChoose={(option) => recordChoice(listed, option)}
        />
      ))}
      <Tasks topic={topic} />
    </>
  );
}

export function Article({ topic }: { topic: Topic }) {
  const study = useWorkspace().store.study.value;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll.
    <article tabIndex={0} aria-label={t("page.text")}>
      {topic.task && study ? <TaskView study={study} topic={topic} /> : <Reading topic={topic} />}
    </article>
  );
}
