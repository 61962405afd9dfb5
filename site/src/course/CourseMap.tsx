// The open course at a glance: its chapters, a picture of each lesson, and what has been done.
import { opener } from "../page/Dialog";
import { Sketched, sketchOf } from "../page/Preview";
import { checkKey, taskKey } from "../state/documents";
import { isOwn, type Listed, lessons } from "../state/library";
import { type Progress, progressMade } from "../state/progress";
import { currentPlace, visitLesson } from "../state/route";
import { openCourse } from "../state/shelf";
import { useOutcome } from "../state/useOutcome";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";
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
  const { result: sketch } = useOutcome(lesson.key, () => sketchOf(lesson.key));
  const standing = standingOf(lesson, progressMade.value);
  const visit = () => {
    opener(null)();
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
  return (
    <>
      {chaptersOf(openCourse.value).map(({ title, members }) => (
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
