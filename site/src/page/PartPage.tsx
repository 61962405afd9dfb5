// One part of a lesson: its words, its picture, and the way on.

import { useEffect, useRef } from "preact/hooks";
import { Markdown } from "../controls/Markdown";
import { Meaning } from "../controls/Term";
import { Provenance } from "../course/Provenance";
import { Tasks } from "../course/Tasks";
import { Loading } from "../figure/Loading";
import { PartFigure } from "../figure/PartFigure";
import type { Lesson } from "../scene/documents";
import { type ListedPart, partsOf } from "../scene/parts";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";
import { plainTex } from "../text/plainTex";
import { useWorkspace } from "../workspace/context";
import { type PartTopic, placeName, topicOfPart } from "../workspace/library";
import { LeavePresenting } from "./presenting";
import { CountedQuestion, OpenQuestion } from "./Question";

/** A heading of more characters is a whole lead of format 1, and is set smaller. */
const longHeading = 80;

export function headingOf(lesson: Lesson, { heading, predict, check, task, variant }: ListedPart): string {
  const usual = predict ? t("part.predict") : check ? t("page.check") : task && t("task.title");
  return textOf(heading) || usual || textOf(variant.name) || textOf(lesson.title);
}

function Words({ topic }: { topic: PartTopic }) {
  const { presenting } = useWorkspace().options;
  const { text, predict, check, task } = topic.part;
  const open = predict ?? (presenting.value ? check?.check : undefined);
  return (
    <div class="words">
      <Markdown text={text} />
      {open ? <OpenQuestion topic={topic} spec={open} /> : check && <CountedQuestion listed={check} />}
      {task && <Tasks topic={topic} only={task} />}
    </div>
  );
}

/** Says which part this is, and leads to any other. */
function Contents({ topic: { lesson, part } }: { topic: PartTopic }) {
  const { readPlace } = useWorkspace().route;
  const parts = partsOf(lesson);
  return (
    <span class="contents">
      <span class="where">{t("part.where", { number: part.number, count: parts.length })}</span>
      <select
        aria-label={t("part.goTo")}
        value={placeName(topicOfPart(lesson, part))}
        onChange={({ currentTarget }) => readPlace(currentTarget.value)}
      >
        {parts.map((other) => (
          <option key={other.id} value={placeName(topicOfPart(lesson, other))}>
            {other.number}.{" "}
            {headingOf(lesson, other)
              .replace(/\$(.+?)\$/g, (_, tex) => plainTex(tex))
              .slice(0, longHeading)}
          </option>
        ))}
      </select>
    </span>
  );
}

function Turner({ topic }: { topic: PartTopic }) {
  const workspace = useWorkspace();
  const { findLesson, firstPartOf, frontPage } = workspace.library;
  const { neighbourPart, turnPart } = workspace.reading;
  const { lesson, part } = topic;
  const next = findLesson(neighbourPart(1) ?? "");
  const isFrontPage = lesson.key === frontPage() && part.number === 1 && !workspace.shelf.openCourse.value;
  const forward = next?.answered ? "part.reveal" : next && next.lesson !== lesson ? "page.next" : "part.next";
  // The second click of a double click would skip a part, or show an answer too soon.
  const turn = (by: 1 | -1) => (event: MouseEvent) => event.detail !== 2 && turnPart(by);
  return (
    <nav class="turner" aria-label={t("part.parts")}>
      {isFrontPage ? (
        <button type="button" class="primary" onClick={() => workspace.route.readPlace(firstPartOf("start"))}>
          {t("part.startHere")}
        </button>
      ) : (
        <button type="button" disabled={neighbourPart(-1) === undefined} onClick={turn(-1)}>
          <span aria-hidden="true">← </span>
          {t("part.back")}
        </button>
      )}
      <button type="button" class={isFrontPage ? undefined : "primary"} disabled={!next} onClick={turn(1)}>
        {t(forward)}
        <span aria-hidden="true"> →</span>
      </button>
    </nav>
  );
}

export function PartPage({ topic }: { topic: PartTopic }) {
  const workspace = useWorkspace();
  const { resetLesson } = workspace.history;
  const { untouchedLesson } = workspace.route;
  const { checking, study } = workspace.store;
  const { lessonChanged } = workspace.topic;
  const { lesson, part } = topic;
  const [parts, heading] = [partsOf(lesson), headingOf(lesson, part)];
  const article = useRef<HTMLElement>(null);
  useEffect(() => {
    for (const scroller of [article.current, window]) scroller?.scrollTo({ top: 0 });
  }, [lesson.key, part.id]);
  const shown = workspace.reading.partShown.value;
  const isTouched = shown === part && !untouchedLesson.value && (lessonChanged.value || !checking.value);
  const isTall = part.show?.length === 2 || part.show?.some((one) => one !== "stage" && one.kind === "proof");
  return (
    <main class="part" data-tall={isTall} data-stale={shown !== part || workspace.store.progress.value < 1}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll. */}
      <article ref={article} tabIndex={0} aria-label={t("page.text")}>
        <header>
          <h1 tabIndex={-1}>{textOf(lesson.title)}</h1>
          <Contents topic={topic} />
          <Provenance lesson={lesson} />
          {isTouched && (
            <button
              type="button"
              class="link"
              title={t("page.changedHelp")}
              onClick={() => resetLesson(placeName(topic))}
            >
              {t("part.reset")}
            </button>
          )}
          <LeavePresenting />
          <div class="segments" aria-hidden="true">
            {parts.map(({ id, number }) => (
              <span key={id} data-reached={number <= part.number} />
            ))}
          </div>
        </header>
        <h2 aria-live="polite" data-long={heading.length > longHeading}>
          <Markdown text={heading} inline />
        </h2>
        <Words key={`${lesson.key} ${part.id}`} topic={topic} />
      </article>
      {study.value && shown ? <PartFigure study={study.value} part={shown} /> : <Loading />}
      <Turner topic={topic} />
      <Meaning />
    </main>
  );
}
