import { type Lesson, nameOf, sourceLesson, type Variant } from "../state/lessons";
import { goToLesson } from "../state/route";
import { hasText, t } from "../text/catalogue";
import { Line, Prose } from "../text/Prose";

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
          onClick={() => goToLesson(nameOf(lesson, other))}
        >
          {lessonText({ lesson, variant: other }, "name")}
        </button>
      ))}
    </div>
  );
}

export function Heading({ topic }: { topic: Topic | undefined }) {
  const origin = sourceLesson.value;
  return (
    <div class="heading">
      <h1>{topic ? lessonText(topic, "title") : t("page.ownScene")}</h1>
      {topic && topic.lesson.variants.length > 1 && <Variants {...topic} />}
      {origin && (
        <button type="button" class="link" onClick={() => goToLesson(nameOf(origin.lesson, origin.variant))}>
          {t(topic ? "page.reset" : "page.backToLesson")}
        </button>
      )}
      <p class="lead">
        <Line text={topic ? lessonText(topic, "lead") : t("page.ownSceneLead")} />
      </p>
    </div>
  );
}

export function Article({ topic }: { topic: Topic }) {
  return (
    <article>
      <Prose text={lessonText(topic, "body")} />
    </article>
  );
}
