import { useState } from "preact/hooks";
import { authoringOf } from "../author/authoring";
import { CourseEditor } from "../author/CourseEditor";
import { Dialog } from "../controls/Dialog";
import { FileButton } from "../controls/FileButton";
import { CourseMap } from "../course/CourseMap";
import { goToCourse } from "../course/courseFile";
import { HandIn } from "../course/HandIn";
import { Choice } from "../import/TableChoices";
import { DownloadHint } from "../share/DownloadHint";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";
import { useWorkspace } from "../workspace/context";
import { openFiles } from "./openFiles";

function Shelf() {
  const workspace = useWorkspace();
  const { openCourse, shelf } = workspace.shelf;
  return (
    <select
      aria-label={t("course.which")}
      value={openCourse.value?.id ?? ""}
      onChange={({ currentTarget: { value } }) => goToCourse(workspace, value || undefined)}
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
  const workspace = useWorkspace();
  const { chosenDestination, destination } = authoringOf(workspace);
  const { shelf } = workspace.shelf;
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
  const workspace = useWorkspace();
  const { showDialog } = workspace.screen;
  const { editCopy, editedLesson, openEditor, writeLesson } = authoringOf(workspace);
  const { openCourse, pageCourse, shelf } = workspace.shelf;
  const { sourceLesson } = workspace.topic;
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
            <FileButton
              label={t("course.open")}
              accept=".json"
              multiple
              onFile={(...files) => openFiles(workspace, ...files)}
            />
            {action("course.write", writeLesson)}
            {editedLesson.value && action("course.edit", openEditor)}
            {topic && action("course.editCopy", () => editCopy(topic))}
            {course && (
              <button type="button" aria-expanded={arranging} onClick={() => setArranging(!arranging)}>
                {t("course.arrange")}
              </button>
            )}
            {action("marking.title", () => showDialog("marking"))}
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
