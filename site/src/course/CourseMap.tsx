// The open course at a glance: its chapters, a picture of each lesson, and what has been done.

import { useEffect, useState } from "preact/hooks";
import type { Sketch } from "../figure/Preview";
import { Sketched, sketchOf } from "../figure/Preview";
import { checkKey, taskKey } from "../scene/documents";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";
import { useWorkspace } from "../workspace/context";
import { isOwn, type Listed } from "../workspace/library";
import type { Progress } from "../workspace/progress";
import { chaptersOf } from "./chapters";

/** A lesson is done once it has been opened, its checks are answered, and its tasks met and written. */
function standingOf(lesson: Listed, { seen, choices, passed, answers }: Progress): "new" | "begun" | "done" {
  if (!seen.includes(lesson.id)) return "new";
  const checked = (lesson.checks ?? []).every((_, i) => checkKey(lesson, i) in choices);
  const solved = (lesson.tasks ?? []).every((task) => {
    const key = taskKey(lesson, task);
    return (!task.goal || passed.includes(key)) && (!task.written || answers[key]?.text?.trim());
  });
  return checked && solved ? "done" : "begun";
}

function Tile({ lesson }: { lesson: Listed }) {
  const workspace = useWorkspace();
  const { showDialog } = workspace.screen;
  const { lessons } = workspace.library;
  const { progressMade } = workspace.progress;
  const { currentPlace, visitLesson } = workspace.route;
  const [sketch, setSketch] = useState<Sketch | null>(null);
  useEffect(() => void sketchOf(lesson.key).then(setSketch), [lesson.key]);
  const standing = standingOf(lesson, progressMade.value);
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
      <span class="thumbnail">
        {sketch ? <Sketched sketch={sketch} bold={3} /> : isOwn(lesson) && t("course.notOurs")}
      </span>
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
