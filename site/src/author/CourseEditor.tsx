// The order of a course's lessons, and the files that it is saved as.

import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../controls/IconButton";
import { RemoveButton } from "../controls/RemoveButton";
import { goToCourse, saveCourse } from "../course/courseFile";
import type { Course } from "../scene/documents";
import { asFault, type Fault, t } from "../text/catalogue";
import { textOf } from "../text/language";
import { useWorkspace } from "../workspace/context";
import { authoringOf } from "./authoring";
import { faultText } from "./faults";
import { Action, TextInput } from "./inputs";

export function SaveCourse({ course }: { course: Course }) {
  const workspace = useWorkspace();
  const { listOf } = workspace.library;
  const { kept } = workspace.route;
  const { shelf, shelve } = workspace.shelf;
  const [fault, setFault] = useState<Fault>();
  useEffect(() => setFault(undefined), [course]);
  const save = (as: "json" | "html") => () =>
    saveCourse(workspace, course, as).then(
      () => setFault(undefined),
      (error) => setFault(asFault(error)),
    );
  const changed = listOf(course).filter(
    ({ key }) => key.includes(".") && [...kept.keys()].some((place) => place.split("/")[0] === key),
  );
  return (
    <>
      <TextInput
        label={t("course.name")}
        text={course.title}
        onChange={(title) => shelve({ ...course, title }, true)}
      />
      <div class="buttons">
        <Action label="course.saveFile" onClick={save("json")} />
        <Action label="course.saveHtml" onClick={save("html")} />
      </div>
      {changed.length > 0 && (
        <p class="note">{t("course.notOpening", { titles: changed.map(({ title }) => textOf(title)).join("; ") })}</p>
      )}
      <p class="aside">{t(shelf.value[course.id]?.unsaved ? "course.unsaved" : "course.saved")}</p>
      {fault && (
        <p class="mistake" role="alert">
          {faultText(fault)}
        </p>
      )}
    </>
  );
}

export function CourseEditor({ course }: { course: Course }) {
  const workspace = useWorkspace();
  const { showDialog } = workspace.screen;
  const { offerBack } = authoringOf(workspace);
  const { builtIn, frontPage, listOf } = workspace.library;
  const { currentPlace, visitLesson } = workspace.route;
  const { shelve, unshelve } = workspace.shelf;
  const { whenShown } = workspace.store;
  const { lessons } = course;
  const [before, setBefore] = useState<Course>();
  const arrange = (next: Course["lessons"], removes = false) => {
    shelve({ ...course, lessons: next }, true);
    setBefore(removes ? course : undefined);
    if (currentPlace.value === "" && removes) visitLesson(frontPage());
  };
  const swap = (i: number) => arrange(lessons.toSpliced(i, 2, ...lessons.slice(i, i + 2).reverse()));
  const forget = () => {
    showDialog(null);
    unshelve(course.id);
    goToCourse(workspace);
    // A change of lesson clears the notice, so the offer comes after it.
    void whenShown().then(() => offerBack(course));
  };
  return (
    <div class="arranging">
      <ol>
        {listOf(course).map(({ key, title }, i) => (
          <li key={key} class="card-head">
            <span>
              {i + 1}. {textOf(title)}
            </span>
            <IconButton icon="up" label={t("course.up")} disabled={i === 0} onClick={() => swap(i - 1)} />
            <IconButton
              icon="down"
              label={t("course.down")}
              disabled={i === lessons.length - 1}
              onClick={() => swap(i)}
            />
            <RemoveButton
              label={t("editor.remove")}
              disabled={lessons.length === 1}
              onClick={() => arrange(lessons.toSpliced(i, 1), true)}
            />
          </li>
        ))}
      </ol>
      {before && <Action label="page.undo" onClick={() => arrange(before.lessons)} />}
      <select
        aria-label={t("course.addBuiltIn")}
        value=""
        onChange={({ currentTarget: { value } }) => arrange([...lessons, value])}
      >
        <option value="" disabled>
          {t("course.addBuiltIn")}
        </option>
        {builtIn.value
          .filter(({ id }) => !lessons.includes(id))
          .map(({ id, title }) => (
            <option key={id} value={id}>
              {textOf(title)}
            </option>
          ))}
      </select>
      <SaveCourse course={course} />
      <Action label="course.forget" onClick={forget} />
    </div>
  );
}
