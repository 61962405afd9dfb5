import { useState } from "preact/hooks";
import { chosenDestination, destination, editCopy, editedLesson, openEditor, writeLesson } from "../author/authoring";
import { CourseEditor } from "../author/CourseEditor";
import { FileButton } from "../controls/FileButton";
import { Choice } from "../import/TableChoices";
import { Dialog, opener } from "../page/Dialog";
import { openFiles } from "../page/openFiles";
import { DownloadHint } from "../share/DownloadHint";
import { sourceLesson } from "../state/lessons";
import { openCourse, pageCourse, shelf } from "../state/shelf";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";
import { CourseMap } from "./CourseMap";
import { goToCourse } from "./courseFile";
import { HandIn } from "./HandIn";

function Shelf() {
  return (
    <select
      aria-label={t("course.which")}
      value={openCourse.value?.id ?? ""}
      onChange={({ currentTarget: { value } }) => goToCourse(value || undefined)}
    >
      <option value="">{t("course.builtIn")}</option>
      {Object.values(shelf.value).map(({ course }) => (
        <option key={course.id} value={course.id}>
          {textOf(course.title)}
        </option>
      ))}
    </select>
  );
}

function Destination() {
  const courses = Object.values(shelf.value).map(({ course }) => [course.id, textOf(course.title)]);
  return (
    <Choice
      label={t("course.destination")}
      value={destination.value?.id ?? ""}
      options={[...courses, ["", t("course.new")]]}
      onChange={(id) => (chosenDestination.value = id)}
    />
  );
}

export function CourseDialog() {
  const [arranging, setArranging] = useState(false);
  const [course, topic] = [openCourse.value, sourceLesson.value];
  const action = (label: string, act: () => unknown) => (
    <button type="button" onClick={act}>
      {t(label)}
    </button>
  );
  return (
    <Dialog title={t("course.title")} wide>
      <div class="course">
        {!pageCourse.value && (
          <div class="buttons">
            {Object.keys(shelf.value).length > 0 && <Shelf />}
            <FileButton label={t("course.open")} accept=".json" multiple onFile={openFiles} />
            {action("course.write", writeLesson)}
            {editedLesson.value && action("course.edit", openEditor)}
            {topic && action("course.editCopy", () => editCopy(topic))}
            {course && (
              <button type="button" aria-expanded={arranging} onClick={() => setArranging(!arranging)}>
                {t("course.arrange")}
              </button>
            )}
            {action("marking.title", opener("marking"))}
          </div>
        )}
        {!pageCourse.value && !arranging && Object.keys(shelf.value).length > 0 && (
          <div class="buttons">
            <Destination />
          </div>
        )}
        {course && arranging ? (
          <CourseEditor course={course} />
        ) : (
          <>
            <HandIn />
            <CourseMap />
          </>
        )}
        <DownloadHint />
      </div>
    </Dialog>
  );
}
