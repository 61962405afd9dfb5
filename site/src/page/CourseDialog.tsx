import { useState } from "preact/hooks";
import { authoringOf } from "../author/authoring";
import { CourseEditor } from "../author/CourseEditor";
import { Action } from "../author/inputs";
import { Dialog } from "../controls/Dialog";
import { FileButton } from "../controls/FileButton";
import { CourseMap } from "../course/CourseMap";
import { goToCourse } from "../course/courseFile";
import { markingOf } from "../course/marking";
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

/** Writing and marking. A students' HTML file has none of it, and elsewhere it is folded away until it has been used. */
function LecturersTools({ arranging, onArrange }: { arranging: boolean; onArrange(): void }) {
  const workspace = useWorkspace();
  const { editCopy, editedLesson, openEditor, writeLesson } = authoringOf(workspace);
  const { showDialog } = workspace.screen;
  const { openCourse, shelf } = workspace.shelf;
  const topic = workspace.topic.sourceLesson.value;
  const courses = Object.values(shelf.value);
  const isUsed = courses.some(({ edited }) => edited) || markingOf(workspace).papers.value.length > 0;
  return (
    <details class="lecturers" open={isUsed}>
      <summary>{t("course.forLecturers")}</summary>
      <div class="buttons">
        <Action label="course.write" onClick={writeLesson} />
        {editedLesson.value && <Action label="course.edit" onClick={openEditor} />}
        {topic && <Action label="course.editCopy" onClick={() => editCopy(topic)} />}
        {openCourse.value && (
          <button type="button" aria-expanded={arranging} onClick={onArrange}>
            {t("course.arrange")}
          </button>
        )}
        <Action label="marking.title" onClick={() => showDialog("marking")} />
        {!arranging && courses.length > 0 && <Destination />}
      </div>
    </details>
  );
}

export function CourseDialog() {
  const workspace = useWorkspace();
  const { showDialog } = workspace.screen;
  const { openCourse, pageCourse, shelf } = workspace.shelf;
  const [arranging, setArranging] = useState(false);
  const course = openCourse.value;
  return (
    <Dialog title={t("course.title")} wide>
      <div class="course">
        <div class="buttons">
          {!pageCourse.value && Object.keys(shelf.value).length > 0 && <Shelf />}
          {!pageCourse.value && (
            <FileButton
              label={t("course.open")}
              accept=".json,.html"
              multiple
              onFile={(...files) => openFiles(workspace, ...files)}
            />
          )}
          <Action label="handIn.link" onClick={() => showDialog("handIn")} />
        </div>
        {!pageCourse.value && <LecturersTools arranging={arranging} onArrange={() => setArranging(!arranging)} />}
        {course && arranging ? <CourseEditor course={course} /> : <CourseMap />}
        <DownloadHint />
      </div>
    </Dialog>
  );
}
