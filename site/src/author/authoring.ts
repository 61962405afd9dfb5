// Changing the lessons of a course on the shelf. Every change is stored at once, finished or not.

import { computed, signal } from "@preact/signals";
import { type Course, freshId, type Lesson, type Text } from "../scene/documents";
import { setIn } from "../scene/json";
import type { Scene } from "../scene/scene";
import { t } from "../text/catalogue";
import { language } from "../text/language";
import { perWorkspace } from "../workspace/context";
import { documentOf, nameOf, type Topic } from "../workspace/library";

export const inThisLanguage = (text: string, others?: Text): Text => ({
  ...(typeof others === "object" && others),
  [language.value]: text,
});

const textFields = ["title", "name", "lead", "body", "label", "question", "why", "text"];

/** Marks the plain texts of a lesson as being in this language, so that a translation does not replace them. */
function withLanguage(node: unknown, name = ""): unknown {
  if (typeof node === "string") return textFields.includes(name) ? inThisLanguage(node) : node;
  if (Array.isArray(node)) return node.map((item) => withLanguage(item, name === "options" ? "text" : name));
  if (typeof node !== "object" || name === "scene" || name === "changes") return node;
  return Object.fromEntries(Object.entries(node ?? {}).map(([key, value]) => [key, withLanguage(value, key)]));
}

export const authoringOf = perWorkspace((workspace) => {
  const { tell } = workspace.notices;
  const { setOption } = workspace.options;
  const { keep, kept, openLesson, placeOf } = workspace.route;
  const { openDialog, workbenchOpen } = workspace.screen;
  const { openCourse, pageCourse, shelf, shelve } = workspace.shelf;
  const { shownScene, whenEdited } = workspace.store;
  const { outlastingReloads } = workspace.tabMemory;
  const { sourceLesson } = workspace.topic;

  /** Whether the sidebar shows the editor, and not the workbench. */
  const editing = outlastingReloads("editing", signal(false));

  // An author who reloads finds the editor open.
  outlastingReloads("editorOpen", workbenchOpen, () => editing.value && Boolean(editedLesson.value));

  const courseOf = ({ lesson }: Topic): Course | undefined =>
    pageCourse.value || !lesson.key.includes(".") ? undefined : shelf.value[lesson.key.split(".")[0] as string]?.course;

  /** The lesson on screen, if it can be edited. */
  const editedLesson = computed(() =>
    sourceLesson.value && courseOf(sourceLesson.value) ? sourceLesson.value : undefined,
  );

  function openEditor(): void {
    [editing.value, workbenchOpen.value, openDialog.value] = [true, true, null];
  }

  /** Sets a field of the lesson that is being edited. A change that removes something offers Undo. */
  function write(path: string, value: unknown, removes = false): void {
    const topic = editedLesson.value;
    const course = topic && courseOf(topic);
    if (!course) return;
    const index = course.lessons.findIndex((lesson) => typeof lesson !== "string" && lesson.id === topic.lesson.id);
    shelve(setIn(course, `lessons[${index}].${path}`, value), true);
    if (removes) offerBack(course);
  }

  /** Offers to bring a course back as it was, for as long as nothing else is changed in it. */
  function offerBack(before: Course): void {
    const now = () => shelf.value[before.id]?.course;
    const after = now();
    tell({ key: "editor.removed", undo: { holds: () => now() === after, act: () => shelve(before, true) } });
  }

  /** The scene on screen, as a lesson holds it. */
  async function openingScene(): Promise<Scene> {
    await whenEdited();
    const { lesson, ...scene } = shownScene() as Scene;
    return scene;
  }

  /** The id of the course that the author has chosen for new lessons, or "" for a new one. */
  const chosenDestination = signal<string | undefined>(undefined);

  /** Unless the author chooses, new lessons join the open course, or the one that is being written. */
  const destination = computed((): Course | undefined => {
    const all = Object.values(shelf.value);
    if (chosenDestination.value !== undefined) return shelf.value[chosenDestination.value]?.course;
    return openCourse.value ?? (all.findLast(({ unsaved }) => unsaved) ?? all.at(-1))?.course;
  });

  function newCourse(): Course {
    const count = Object.keys(shelf.value).length;
    const title = inThisLanguage(t("course.untitled") + (count > 0 ? ` ${count + 1}` : ""));
    return { format: "sgdlab-course", version: 1, id: freshId("course"), title, lessons: [] };
  }

  /** Puts a lesson at the end of its course, and opens it in the editor. */
  async function add(lesson: Lesson): Promise<void> {
    const course = destination.value ?? newCourse();
    chosenDestination.value = undefined;
    shelve({ ...course, lessons: [...course.lessons, lesson] }, true);
    setOption("course", course.id);
    await openLesson(`${course.id}.${lesson.id}`);
    openEditor();
  }

  /** Makes a lesson of the scene on screen. */
  async function writeLesson(): Promise<void> {
    const scene = await openingScene();
    await add({
      id: freshId("lesson"),
      title: inThisLanguage(t("editor.untitled")),
      variants: [{ id: "main", scene }],
    });
  }

  /** The copy takes what was changed in each variant as its own settings. */
  async function editCopy({ lesson }: Topic): Promise<void> {
    await whenEdited();
    const variants = lesson.variants.map((variant) => {
      const { lesson: _, ...changed } = kept.get(nameOf(lesson, variant)) ?? variant.scene;
      return { ...variant, scene: changed };
    });
    await add({ ...(withLanguage({ ...documentOf(lesson), variants }) as Lesson), id: freshId("lesson") });
  }

  /** Makes the scene on screen the one that a variant opens with. */
  async function keepOpening(index: number): Promise<void> {
    const scene = await openingScene();
    const place = placeOf(shownScene() as Scene);
    write(`variants[${index}].scene`, scene);
    await openLesson(place, Infinity);
    keep(place, undefined);
  }

  return {
    editing,
    courseOf,
    editedLesson,
    openEditor,
    write,
    offerBack,
    openingScene,
    chosenDestination,
    destination,
    writeLesson,
    editCopy,
    keepOpening,
  };
});
