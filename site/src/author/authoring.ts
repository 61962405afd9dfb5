// Changing the lessons of a course on the shelf. Every change is stored at once, finished or not.

import { computed, signal } from "@preact/signals";
import { changesBetween } from "../scene/changes";
import { type Course, freshId, type Lesson, most, type Picture, type Text, type Variant } from "../scene/documents";
import { getIn, setIn } from "../scene/json";
import { upgradedLesson } from "../scene/migrations";
import { type ListedPart, partsOf } from "../scene/parts";
import type { Scene } from "../scene/scene";
import type { View } from "../scene/suits";
import { t } from "../text/catalogue";
import { byLanguage, language } from "../text/language";
import { perWorkspace } from "../workspace/context";
import { documentOf, nameOf, placeName, type Topic, topicOfPart } from "../workspace/library";

export const inThisLanguage = (text: string, others?: Text): Text => ({
  ...byLanguage(others),
  [language.value]: text,
});

export const pathOfPart = ({ number }: ListedPart): string => `parts[${number - 1}]`;

/** What a part's `show` holds for some views of a scene. */
export function picturesOf({ view }: Scene, views: View[]): Picture[] | undefined {
  const pictures = views.flatMap((one): Picture | [] => (one === "stage" ? one : (view.panels[one] ?? [])));
  return pictures.length > 0 ? pictures : undefined;
}

/** A task's scene holds the author's own solution, and an answer or a check has the scene of another part. */
export const hasOpening = ({ task, answered, part }: Topic): boolean =>
  !task && !answered && !part?.check && !part?.task;

export const idOfLesson = (lesson: Lesson | string): string => (typeof lesson === "string" ? lesson : lesson.id);

/** Adds a lesson at the end, or in the place of the built-in lesson with its id, whose answers then count for it. */
function withLesson(course: Course, lesson: Lesson): Course {
  const index = course.lessons.indexOf(lesson.id);
  return { ...course, lessons: index < 0 ? [...course.lessons, lesson] : course.lessons.with(index, lesson) };
}

export const authoringOf = perWorkspace((workspace) => {
  const { tell } = workspace.notices;
  const { setOption } = workspace.options;
  const { exploring, keep, kept, openLesson, placeOf } = workspace.route;
  const { firstPartOf } = workspace.library;
  const { reopened } = workspace.studies;
  const { openDialog, workbenchOpen } = workspace.screen;
  const { changeCourse, openCourse, pageCourse, shelf, shelve } = workspace.shelf;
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

  /** Undoing a removal offers to undo the one before it. */
  let lastRemoval: Parameters<typeof tell>[0] | undefined;

  /** Sets a field of the lesson that is being edited. A change that removes something offers Undo, until that field is changed again. */
  function write(path: string, value: unknown, removes = false): void {
    const topic = editedLesson.value;
    const course = topic && courseOf(topic);
    if (!course) return;
    const isIt = (lesson: Lesson | string) => typeof lesson !== "string" && lesson.id === topic.lesson.id;
    const current = () => getIn(shelf.value[course.id]?.course.lessons.find(isIt), path);
    const put = (next: unknown, applies = (_found: unknown) => true) =>
      changeCourse(course.id, (latest) => ({
        ...latest,
        lessons: latest.lessons.map((one) => (isIt(one) && applies(getIn(one, path)) ? setIn(one, path, next) : one)),
      }));
    const before = current();
    void put(value);
    if (!removes) return;
    const isUnchanged = (found: unknown) => JSON.stringify(found) === JSON.stringify(value);
    const earlier = lastRemoval;
    const act = () => {
      void put(before, isUnchanged);
      lastRemoval = earlier;
      if (earlier?.undo?.holds()) tell(earlier);
    };
    lastRemoval = { key: "editor.removed", undo: { holds: () => isUnchanged(current()), act } };
    tell(lastRemoval);
  }

  /** The scene on screen, as a lesson holds it. */
  async function openingScene(): Promise<Scene> {
    await whenEdited();
    const { lesson, ...scene } = shownScene() as Scene;
    return scene;
  }

  /** The id of the course that the author has chosen for new lessons, or "" for a new one. */
  const chosenDestination = signal<string | undefined>(undefined);

  /** Unless the author chooses, new lessons join the open course, or one that is being written. */
  const destination = computed((): Course | undefined => {
    const all = Object.values(shelf.value).filter(({ isBackup }) => !isBackup);
    if (chosenDestination.value !== undefined) return shelf.value[chosenDestination.value]?.course;
    return openCourse.value ?? (all.findLast(({ edited }) => edited) ?? all.at(-1))?.course;
  });

  function newCourse(): Course {
    const count = Object.keys(shelf.value).length;
    const title = inThisLanguage(t("course.untitled") + (count > 0 ? ` ${count + 1}` : ""));
    return { format: "sgdlab-course", version: 2, id: freshId("course"), title, lessons: [] };
  }

  /** Puts a lesson into its course, and opens it in the editor. It is refused if the course could then not be saved. */
  async function add(lesson: Lesson): Promise<void> {
    const course = destination.value ?? newCourse();
    openDialog.value = null;
    const larger = withLesson(course, lesson);
    const size = new Blob([JSON.stringify(larger)]).size / 1e6;
    if (larger.lessons.length > most.lessons || size > most.course)
      return tell({ key: "course.full", args: { lessons: most.lessons, megabytes: most.course } });
    chosenDestination.value = undefined;
    void (course.id in shelf.value
      ? changeCourse(course.id, (latest) => withLesson(latest, lesson))
      : shelve(larger, true));
    setOption("course", course.id);
    exploring.value = false;
    await openLesson(firstPartOf(`${course.id}.${lesson.id}`));
    openEditor();
  }

  /** Makes a lesson of the scene on screen. */
  async function writeLesson(): Promise<void> {
    const scene = await openingScene();
    await add({
      id: freshId("lesson"),
      title: inThisLanguage(t("editor.untitled")),
      variants: [{ id: "main", scene }],
      parts: [{ id: freshId("part") }],
    });
  }

  /** The values that make a scene of a variant's. Its defaults are filled in first, so that they do not count. */
  async function changesFrom({ scene: own }: Variant, { lesson, ...scene }: Scene): Promise<Record<string, unknown>> {
    return changesBetween((await reopened(own)).scene, scene);
  }

  /** The copy takes what was changed in each variant and part as its own settings. */
  async function editCopy({ lesson }: Topic): Promise<void> {
    await whenEdited();
    const variants = lesson.variants.map((variant) => {
      const { lesson: _, ...changed } = kept.get(nameOf(lesson, variant)) ?? variant.scene;
      return { ...variant, scene: changed };
    });
    const parts = await Promise.all(
      (lesson.parts ?? []).map(async (part, index) => {
        const topic = topicOfPart(lesson, partsOf(lesson)[index] as ListedPart);
        const changed = kept.get(placeName(topic));
        return changed ? { ...part, changes: await changesFrom(topic.variant, changed) } : part;
      }),
    );
    // Answers are kept by the lesson's id, so the copy has the same one unless the course holds that already.
    const isTaken = destination.value?.lessons.some((other) => other !== lesson.key && idOfLesson(other) === lesson.id);
    const { author, ...copy } = upgradedLesson({ ...documentOf(lesson), variants, parts } as Lesson);
    await add({ ...copy, id: isTaken ? freshId("lesson") : lesson.id });
  }

  /** Makes the scene on screen the one that its part or variant opens with. The first part about a variant sets that variant's own. */
  async function keepOpening(topic: Topic): Promise<void> {
    const { lesson, variant, part } = topic;
    const scene = await openingScene();
    const place = placeOf(shownScene() as Scene);
    const isFirst = part === partsOf(lesson).find((other) => other.variant === variant);
    if (!part || (isFirst && !part.changes)) write(`variants[${lesson.variants.indexOf(variant)}].scene`, scene);
    else write(`${pathOfPart(part)}.changes`, await changesFrom(variant, scene));
    // A picture's own settings may have changed too.
    if (part?.views) write(`${pathOfPart(part)}.show`, picturesOf(scene, part.views));
    await openLesson(place, part?.at ?? Infinity);
    keep(place, undefined);
  }

  return {
    editing,
    courseOf,
    editedLesson,
    openEditor,
    write,
    openingScene,
    chosenDestination,
    destination,
    writeLesson,
    editCopy,
    keepOpening,
  };
});
