import type { ComponentChildren } from "preact";
import { lessonChanged, showsTheoremsOf } from "../state/changed";
import { type Lesson, nameOf, sourceLesson, type Variant } from "../state/lessons";
import { askPrediction, closePrediction, runPrediction } from "../state/prediction";
import { predicting, resetLesson, visitPlace } from "../state/route";
import { set, study } from "../state/store";
import { hasText, t } from "../text/catalogue";
import { Line, Prose } from "../text/Prose";
import { Question } from "./Question";

export interface Topic {
  lesson: Lesson;
  variant: Variant;
}

/** A variant's own text where it has one, or else its lesson's. */
export function lessonText({ lesson, variant }: Topic, part: string): string {
  const own = `lesson.${lesson.id}.${variant.id}.${part}`;
  return t(hasText(own) ? own : `lesson.${lesson.id}.${part}`);
}

function Variants({ lesson, variant }: Topic) {
  const scene = study.value?.scene;
  // A variant that is about a theorem is left by choosing another theorem.
  const isShown = !scene || showsTheoremsOf(variant, scene);
  const choose = (other: Variant) =>
    other === variant && !isShown ? set("view.panels", variant.scene.view.panels) : visitPlace(nameOf(lesson, other));
  return (
    <div class="chips">
      {lesson.variants.map((other) => (
        <button
          key={other.id}
          type="button"
          class="chip"
          aria-pressed={other === variant && isShown}
          onClick={() => choose(other)}
        >
          {lessonText({ lesson, variant: other }, "name")}
        </button>
      ))}
    </div>
  );
}

export function Heading({ topic, children }: { topic: Topic | undefined; children: ComponentChildren }) {
  const origin = sourceLesson.value;
  const canPredict = origin && topic && topic.variant === topic.lesson.variants[0];
  const changed = lessonChanged.value && !predicting.value;
  return (
    <div class="heading">
      <h1>{topic ? lessonText(topic, "title") : t("page.ownScene")}</h1>
      {topic && topic.lesson.variants.length > 1 && <Variants {...topic} />}
      <div class="heading-tools">
        {changed && (
          <span class="changed" title={t("page.changedHelp")}>
            {t("page.changed")}
          </span>
        )}
        {canPredict && (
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
      {canPredict && predicting.value ? (
        <Question
          textKey={`lesson.${topic.lesson.id}.predict`}
          answer={topic.lesson.predict.answer}
          onChoose={() => runPrediction(topic.lesson)}
        />
      ) : (
        <p class="lead" data-changed={changed}>
          <Line text={topic ? lessonText(topic, "lead") : t("page.ownSceneLead")} />
        </p>
      )}
    </div>
  );
}

export function Article({ topic }: { topic: Topic }) {
  const { id, check } = topic.lesson;
  return (
    <article>
      <Prose text={lessonText(topic, "body")} />
      <h2>{t("page.check")}</h2>
      <Question textKey={`lesson.${id}.check`} answer={check.answer} />
    </article>
  );
}
