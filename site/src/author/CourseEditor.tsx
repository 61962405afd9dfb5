// The order of a course's lessons, and the files that it is saved as.

import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../controls/IconButton";
import { RemoveButton } from "../controls/RemoveButton";
import { goToCourse, saveCourse } from "../course/courseFile";
import { type Course, most } from "../scene/documents";
import { asFault, type Fault, t } from "../text/catalogue";
import { textOf } from "../text/language";
import { useWorkspace } from "../workspace/context";
import { placeName, type Topic } from "../workspace/library";
import { authoringOf, hasOpening, idOfLesson } from "./authoring";
import { faultText } from "./faults";
import { Action, TextInput } from "./inputs";

const titleOf = ({ lesson, part }: Topic): string =>
  [textOf(lesson.title), part && t("editor.parts", { index: part.number })].filter(Boolean).join(", ");

export function SaveCourse({ course }: { course: Course }) {
  const workspace = useWorkspace();
  const { courseOf, keepOpening } = authoringOf(workspace);
  const { findLesson } = workspace.library;
  const { kept, visitPlace } = workspace.route;
  const { changeCourse, shelf } = workspace.shelf;
  const [{ fault, file }, setSaved] = useState<{ fault?: Fault; file?: string }>({});
  useEffect(() => setSaved({}), [course]);
  const save = (as: "json" | "html") => () =>
    saveCourse(workspace, course, as).then(
      (name) => setSaved({ file: name }),
      (error) => setSaved({ fault: asFault(error) }),
    );
  const change = (part: Partial<Course>) => changeCourse(course.id, (latest) => ({ ...latest, ...part }));
  const changed = [...kept.keys()]
    .flatMap((place) => findLesson(place) ?? [])
    .filter((topic) => courseOf(topic)?.id === course.id && hasOpening(topic));
  const keepSettings = async (topic: Topic) => {
    await visitPlace(placeName(topic));
    await keepOpening(topic);
  };
  return (
    <>
      <TextInput label={t("course.name")} text={course.title} onChange={(title) => change({ title })} />
      <label class="stacked text-input">
        {t("editor.author")}
        <input
          type="text"
          value={course.author ?? ""}
          onInput={({ currentTarget: { value } }) => change({ author: value })}
        />
      </label>
      {changed.map((topic) => (
        <div key={placeName(topic)} class="note">
          {t("course.notOpening", { title: titleOf(topic) })}{" "}
          <Action label="editor.keep" onClick={() => keepSettings(topic)} />
        </div>
      ))}
      <div class="buttons">
        <Action label="course.saveFile" onClick={save("json")} />
        <Action label="course.saveHtml" onClick={save("html")} />
      </div>
      <p class="aside" role="status">
        {file
          ? t("course.downloaded", { file })
          : t(shelf.value[course.id]?.edited ? "course.edited" : "course.asOpened")}{" "}
        {t("course.twoFiles")}
      </p>
      {fault && (
        <p class="mistake" role="alert">
          {faultText(fault)}
        </p>
      )}
    </>
  );
}

type Lessons = Course["lessons"];

export function CourseEditor({ course }: { course: Course }) {
  const workspace = useWorkspace();
  const { showDialog } = workspace.screen;
  const { builtIn, frontPage, listOf } = workspace.library;
  const { tell } = workspace.notices;
  const { currentPlace, visitLesson } = workspace.route;
  const { changeCourse, shelf, shelve, unshelve } = workspace.shelf;
  const { lessons } = course;
  const [removed, setRemoved] = useState<{ index: number; lesson: Lessons[number] }>();
  // Each change is made to the list as it is stored, where another tab may have added to it.
  const arrange = (change: (latest: Lessons) => Lessons) => {
    setRemoved(undefined);
    void changeCourse(course.id, (latest) => ({ ...latest, lessons: change(latest.lessons) }));
  };
  const without = (all: Lessons, lesson: Lessons[number]) =>
    all.filter((other) => idOfLesson(other) !== idOfLesson(lesson) || typeof other !== typeof lesson);
  const insert = (lesson: Lessons[number], index: number) =>
    arrange((all) => (without(all, lesson).length < all.length ? all : all.toSpliced(index, 0, lesson)));
  const swap = (i: number) => arrange((all) => all.toSpliced(i, 2, ...all.slice(i, i + 2).reverse()));
  const remove = (index: number) => {
    const lesson = lessons[index] as Lessons[number];
    arrange((all) => without(all, lesson));
    setRemoved({ index, lesson });
    if (currentPlace.value === "") visitLesson(frontPage());
  };
  const forget = async () => {
    showDialog(null);
    void unshelve(course.id);
    // A change of lesson clears the notice, so the offer comes after it.
    await goToCourse(workspace);
    tell({
      key: "editor.removed",
      undo: { holds: () => !(course.id in shelf.value), act: () => shelve(course, true) },
    });
  };
  const isFull = lessons.length >= most.lessons;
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
            <RemoveButton label={t("editor.remove")} disabled={lessons.length === 1} onClick={() => remove(i)} />
          </li>
        ))}
      </ol>
      {removed && <Action label="page.undo" onClick={() => insert(removed.lesson, removed.index)} />}
      <select
        aria-label={t("course.addBuiltIn")}
        value=""
        disabled={isFull}
        onChange={({ currentTarget: { value } }) => insert(value, Infinity)}
      >
        <option value="" disabled>
          {t("course.addBuiltIn")}
        </option>
        {builtIn.value
          .filter(({ id }) => !lessons.map(idOfLesson).includes(id))
          .map(({ id, title }) => (
            <option key={id} value={id}>
              {textOf(title)}
            </option>
          ))}
      </select>
      {isFull && <p class="aside">{t("editor.atLimit", { max: most.lessons })}</p>}
      <SaveCourse course={course} />
      <Action label="course.forget" onClick={forget} />
    </div>
  );
}
