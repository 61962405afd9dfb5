// The open course at a glance: its chapters, a picture of each lesson, and what has been done.

import { useEffect, useState } from "preact/hooks";
import type { Sketch } from "../figure/Preview";
import { Sketched, sketchOf } from "../figure/Preview";
import { checksOf, chosenIn, type Work } from "../scene/documents";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";
import { useWorkspace } from "../workspace/context";
import type { Listed } from "../workspace/library";
import { chaptersOf } from "./chapters";
import { itemsOf } from "./items";
import { type Consult, useJudged } from "./judging";
import { isDone, markOf } from "./marks";
import { provenanceOf } from "./Provenance";

type Standing = "new" | "begun" | "done";

/** A lesson is done once it has been opened, its checks are answered, and its tasks met and written. */
function standingOf(lesson: Listed, work: Work, consult: Consult): Standing {
  if (!work.seen.includes(lesson.id)) return "new";
  const checked = checksOf(lesson).every((listed) => chosenIn(work, listed) !== undefined);
  return checked && itemsOf([lesson]).every((item) => isDone(markOf(item, work, consult))) ? "done" : "begun";
}

function Tile({ lesson }: { lesson: Listed }) {
  const workspace = useWorkspace();
  const { showDialog } = workspace.screen;
  const { lessons } = workspace.library;
  const { progressMade } = workspace.progress;
  const { currentPlace, visitLesson } = workspace.route;
  const [sketch, setSketch] = useState<Sketch | null>(null);
  useEffect(() => void sketchOf(lesson.key).then(setSketch), [lesson.key]);
  const { value: standing } = useJudged((consult) => standingOf(lesson, progressMade.value, consult));
  const visit = () => {
    showDialog(null);
    visitLesson(lesson.key);
  };
  return (
    <button
      type="button"
      class="tile"
      data-standing={standing}
      aria-current={currentPlace.value.split("/")[0] === lesson.key}
      onClick={visit}
    >
      <span class="thumbnail">{sketch ? <Sketched sketch={sketch} bold={3} /> : provenanceOf(lesson)}</span>
      <span>
        {lessons.value.indexOf(lesson) + 1}. {textOf(lesson.title)}
      </span>
      <small>
        {[standing === "new" ? [] : t(`course.${standing}`), lesson.tasks?.length ? t("task.title") : []]
          .flat()
          .join(" · ")}
      </small>
    </button>
  );
}

export function CourseMap() {
  const workspace = useWorkspace();
  const { openCourse } = workspace.shelf;
  return (
    <>
      {chaptersOf(workspace, openCourse.value).map(({ title, members }) => (
        <section key={title} class="chapter">
          <h3>{title}</h3>
          <div>
            {members.map((lesson) => (
              <Tile key={lesson.key} lesson={lesson} />
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
