// The order of a course's lessons, and the files that it is saved as.
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../controls/IconButton";
import { goToCourse, saveCourse } from "../course/courseFile";
import { opener } from "../page/Dialog";
import type { Course } from "../state/documents";
import { builtIn, frontPage, listOf } from "../state/library";
import { currentPlace, kept, visitLesson } from "../state/route";
import { shelf, shelve, unshelve } from "../state/shelf";
import { whenShown } from "../state/store";
import { asFault, type Fault, t } from "../text/catalogue";
import { textOf } from "../text/language";
import { offerUndo } from "./authoring";
import { faultText } from "./faults";
import { Action, TextInput } from "./inputs";

export function SaveCourse({ course }: { course: Course }) {
  const [fault, setFault] = useState<Fault>();
  useEffect(() => setFault(undefined), [course]);
  const save = (as: "json" | "html") => () =>
    saveCourse(course, as).then(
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
  const { lessons } = course;
  const [before, setBefore] = useState<Course>();
  const arrange = (next: Course["lessons"], removes = false) => {
    shelve({ ...course, lessons: next }, true);
    setBefore(removes ? course : undefined);
    if (currentPlace.value === "" && removes) visitLesson(frontPage());
  };
  const swap = (i: number) => arrange(lessons.toSpliced(i, 2, ...lessons.slice(i, i + 2).reverse()));
  const forget = () => {
    opener(null)();
    unshelve(course.id);
    goToCourse();
    // A change of lesson clears the notice.
    void whenShown().then(() => offerUndo(course));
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
            <IconButton
              icon="close"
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
