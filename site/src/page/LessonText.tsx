import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Lesson, nameOf, sourceLesson, type Variant } from "../state/lessons";
import { notice } from "../state/notice";
import { openLesson, untouchedLesson, visitLesson } from "../state/route";
import { withValue } from "../state/scene";
import { load } from "../state/store";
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
  return (
    <div class="chips">
      {lesson.variants.map((other) => (
        <button
          key={other.id}
          type="button"
          class="chip"
          aria-pressed={other === variant}
          onClick={() => visitLesson(nameOf(lesson, other))}
        >
          {lessonText({ lesson, variant: other }, "name")}
        </button>
      ))}
    </div>
  );
}

/** The experiment that a prediction is about runs only once an answer is chosen. */
function Prediction({ lesson: { id, variants, predict } }: { lesson: Lesson }) {
  const before = variants[0].scene;
  const after = Object.entries(predict.changes).reduce((sofar, [path, value]) => withValue(sofar, path, value), before);
  const runs = [...after.runs, ...before.runs.filter((_, index) => index === predict.compare)];
  return (
    <Question
      textKey={`lesson.${id}.predict`}
      answer={predict.answer}
      onChoose={() => load({ ...after, runs, lesson: id })}
    />
  );
}

/** A question makes sense only over the settings that it was written for. */
async function restoreFor({ id }: Lesson): Promise<void> {
  if (!untouchedLesson.value && !(await openLesson(id))) notice.value = { key: "page.restored" };
}

export function Heading({ topic, children }: { topic: Topic | undefined; children: ComponentChildren }) {
  const origin = sourceLesson.value;
  const [predicting, setPredicting] = useState(false);
  const canPredict = origin && topic && topic.variant === topic.lesson.variants[0];
  return (
    <div class="heading">
      <h1>{topic ? lessonText(topic, "title") : t("page.ownScene")}</h1>
      {topic && topic.lesson.variants.length > 1 && <Variants {...topic} />}
      <div class="heading-tools">
        {canPredict && (
          <button
            type="button"
            class="chip inviting"
            aria-expanded={predicting}
            onClick={() => {
              if (!predicting) void restoreFor(topic.lesson);
              setPredicting(!predicting);
            }}
          >
            {t("page.predict")}
          </button>
        )}
        {origin && (
          <button
            type="button"
            class="link"
            onClick={() => {
              setPredicting(false);
              void openLesson(nameOf(origin.lesson, origin.variant));
            }}
          >
            {t(topic ? "page.reset" : "page.backToLesson")}
          </button>
        )}
        {children}
      </div>
      {canPredict && predicting ? (
        <Prediction lesson={topic.lesson} />
      ) : (
        <p class="lead">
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
