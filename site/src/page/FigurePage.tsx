// The whole figure, with the lesson's words beside it or under it.

import { Markdown } from "../controls/Markdown";
import { Meaning } from "../controls/Term";
import { Provenance } from "../course/Provenance";
import { Tasks } from "../course/Tasks";
import { TaskView } from "../course/TaskView";
import { Below, Figure } from "../figure/Figure";
import { Loading } from "../figure/Loading";
import { checksOf, type Variant } from "../scene/documents";
import { withChanges } from "../scene/json";
import { partsOf, runIdsOf } from "../scene/parts";
import { hasBecome, wayBack } from "../scene/variants";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";
import { useWorkspace } from "../workspace/context";
import { nameOf, placeName, sceneOf, type Topic, topicOfPart } from "../workspace/library";
import { showsTheoremsOf } from "../workspace/topic";
import type { Workspace } from "../workspace/workspace";
import { headingOf } from "./PartPage";
import { LeavePresenting } from "./presenting";
import { CountedQuestion } from "./Question";

/** The variant that the scene on screen is now. An edit, or another theorem, may have made it another one or none. */
function shownVariant(workspace: Workspace, { lesson, variant, part }: Topic): Variant | undefined {
  const { study } = workspace.store;
  const scene = study.value?.scene;
  if (!scene || part) return variant;
  if (showsTheoremsOf(variant.scene, scene) && wayBack(scene, variant, lesson.variants).length === 0) return variant;
  return lesson.variants.find(
    (other) => other !== variant && showsTheoremsOf(other.scene, scene) && hasBecome(scene, variant, other),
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
      ...(showsTheoremsOf(variant.scene, scene) ? [] : [{ path: "view.panels", value: variant.scene.view.panels }]),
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

function Heading({ topic }: { topic: Topic | undefined }) {
  const workspace = useWorkspace();
  const { resetLesson } = workspace.history;
  const { backToLesson } = workspace.reading;
  const { untouchedLesson } = workspace.route;
  const { lessonChanged, sourceLesson } = workspace.topic;
  const origin = sourceLesson.value;
  return (
    <div class="heading" data-untouched={Boolean(untouchedLesson.value)}>
      <h1 tabIndex={-1}>{topic ? textOf(topic.lesson.title) : t("page.ownScene")}</h1>
      {topic && <Provenance lesson={topic.lesson} />}
      {topic && !topic.task && topic.lesson.variants.length > 1 && <Variants {...topic} />}
      <div class="heading-tools">
        {lessonChanged.value && !topic?.task && (
          <span class="changed" title={t("page.changedHelp")}>
            {t("page.changed")}
          </span>
        )}
        {origin && !topic?.task && (
          <button type="button" class="link" onClick={() => resetLesson(placeName(origin))}>
            {t(topic ? "page.reset" : "page.backToLesson")}
          </button>
        )}
        {topic && (
          <button type="button" class="inviting" onClick={backToLesson}>
            {t(topic.task ? "task.leave" : "part.backToText")}
          </button>
        )}
        <LeavePresenting />
      </div>
      {!topic && <p class="lead">{t("page.ownSceneLead")}</p>}
    </div>
  );
}

/** The written parts about a variant. Each heading leads to its part. */
const partsAbout = ({ lesson, variant }: Topic) =>
  partsOf(lesson).filter((part) => part.variant === variant && !part.check && !part.task);

const hasWords = (topic: Topic): boolean =>
  Boolean(topic.lesson.checks?.length || topic.lesson.tasks?.length) ||
  partsAbout(topic).some(({ heading, text, predict }) => textOf(heading) || textOf(text) || predict);

function AllWords({ topic }: { topic: Topic }) {
  const { readPlace } = useWorkspace().route;
  const { lesson } = topic;
  const checks = checksOf(lesson);
  const shownIds = String(runIdsOf(sceneOf(topic)));
  return (
    <>
      {partsAbout(topic).map((part) => (
        <section key={part.id} data-recoloured={String(runIdsOf(part.scene)) !== shownIds}>
          <h2>
            <button type="button" class="link" onClick={() => readPlace(placeName(topicOfPart(lesson, part)))}>
              <Markdown text={headingOf(lesson, part)} inline />
            </button>
          </h2>
          <Markdown text={part.text} />
        </section>
      ))}
      {checks.length > 0 && <h2>{t("page.check")}</h2>}
      {checks.map((listed) => (
        <CountedQuestion key={listed.key} listed={listed} />
      ))}
      <Tasks topic={topic} />
    </>
  );
}

export function FigurePage({ topic }: { topic: Topic | undefined }) {
  const study = useWorkspace().store.study.value;
  const isTold = topic && hasWords(topic);
  return (
    <main data-article={isTold} data-task={Boolean(topic?.task)}>
      <div class="figures">
        <div class="screen">
          <Heading key={topic?.lesson.key} topic={topic} />
          {study ? <Figure study={study} /> : <Loading />}
        </div>
        {study && <Below study={study} />}
      </div>
      {isTold && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll.
        <article key={topic.lesson.key} tabIndex={0} aria-label={t("page.text")}>
          {topic.task && study ? <TaskView study={study} topic={topic} /> : <AllWords topic={topic} />}
        </article>
      )}
      <Meaning />
    </main>
  );
}
