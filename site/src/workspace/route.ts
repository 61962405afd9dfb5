// Going from lesson to lesson. Each keeps what was done to it.

import { computed, signal } from "@preact/signals";
import { partsOf } from "../scene/parts";
import type { Point, Scene, Window } from "../scene/scene";
import type { Study } from "../scene/study";
import type { Fault } from "../text/catalogue";
import type { Load } from "./changes";
import { isTaskPlace, type Listed, placeName, sceneOf, type Topic, topicOfPart } from "./library";
import type { Workspace } from "./workspace";

/** The place of a scene that came from no lesson. It stands before the first. */
export const ownPlace = "";

const figureFields = ["explore", "panels", "enlarge", "at"];

export function createRoute(
  workspace: Pick<Workspace, "library" | "life" | "notices" | "options" | "portable" | "store">,
) {
  const { findLesson, firstPartOf, frontPage, lessons } = workspace.library;
  const { tell } = workspace.notices;
  const { embedded, readFragment } = workspace.options;
  const { adopted } = workspace.portable;
  const { camera, load, orbit, shownScene, study, whenEdited } = workspace.store;
  const { effect } = workspace.life;

  /** The place of the part that an address names by its number, if the lesson has it. */
  function partAsked(name: string, fragment: URLSearchParams): string | undefined {
    const lesson = findLesson(name)?.lesson;
    const part = lesson && partsOf(lesson)[Number(fragment.get("part")) - 1];
    return part && placeName(topicOfPart(lesson, part, fragment.get("answer") === "1"));
  }

  /** The place that an address without a scene leads to. One that speaks of the whole figure opens that, and no part. */
  function placeAsked(fragment: URLSearchParams): string {
    const name = fragment.get("lesson") ?? frontPage();
    const isFigure = fragment.get("embed") === "1" || figureFields.some((field) => fragment.has(field));
    // A personal task cannot be entered without an ID, and its part asks for that.
    const lesson = findLesson(name)?.lesson;
    const ofTask = lesson && partsOf(lesson).find(({ task }) => task && task.id === fragment.get("task"));
    if (ofTask && !isFigure) return placeName(topicOfPart(lesson, ofTask));
    return partAsked(name, fragment) ?? (isFigure ? name : firstPartOf(name));
  }

  const fragment = readFragment();

  /** Where the reader has gone since the page opened, if no scene could be shown there. */
  const readWithoutScene = signal<string | undefined>(undefined);

  /** The place whose words to show until the engine is ready. */
  const requestedLesson = (): string => readWithoutScene.value ?? (fragment.has("scene") ? "" : placeAsked(fragment));

  /** Set while the reader has asked for the whole figure in the place of a part. */
  const exploring = signal(fragment.get("explore") === "1");

  const opened = signal<{ study: Study | null; camera: Window; orbit: Point } | null>(null);

  /** The name of the lesson on screen, so long as nothing in it has been changed. */
  const untouchedLesson = computed(() =>
    opened.value?.study === study.value && opened.value?.camera === camera.value && opened.value?.orbit === orbit.value
      ? study.value?.scene.lesson
      : undefined,
  );

  /** The nearest place to a name: itself, or the beginning of its lesson or of the front page. */
  function nearestLesson(name: string): string {
    const found = findLesson(name);
    if (found) return placeName({ ...found, task: undefined });
    const key = findLesson(name.split("/")[0] as string)?.lesson.key ?? frontPage();
    return embedded.value ? key : firstPartOf(key);
  }

  /** The scene of a place as it ships, and what marks it as untouched once it is shown. */
  function lessonAsShipped(name: string): Load {
    const lesson = nearestLesson(name);
    const onShown = () => {
      opened.value = { study: study.value, camera: camera.value, orbit: orbit.value };
    };
    return { scene: { ...sceneOf(findLesson(lesson) as Topic), lesson }, onShown };
  }

  /** Shows a lesson as it ships. */
  async function openLesson(name: string, at?: number): Promise<Fault | null> {
    const { scene, onShown } = lessonAsShipped(name);
    const refusal = await load(scene, at, onShown);
    if (!findLesson(name) && !refusal)
      tell({
        key: findLesson(name.split("/")[0] as string)
          ? "embed.noLesson"
          : name.includes(".")
            ? "course.elsewhere"
            : "page.unknownLesson",
        args: { id: name.slice(0, 60) },
      });
    return refusal;
  }

  /** A scene's place in the course: the lesson and variant that it came from, and the part or the task if it is that of one. */
  function placeOf({ lesson = ownPlace }: Scene): string {
    const found = findLesson(lesson);
    return found ? placeName(found) : ownPlace;
  }

  /** The scenes that differ from their lessons, by place, the latest last. */
  const kept = new Map<string, Scene>();
  const hasOwnScene = signal(false);

  function keep(place: string, scene: Scene | undefined): void {
    kept.delete(place);
    if (scene) kept.set(place, scene);
    hasOwnScene.value = kept.has(ownPlace);
  }

  /** The place in each lesson that was on screen last. */
  const lastPlaces = new Map<string, string>();

  effect(() => {
    const scene = shownScene();
    if (!scene) return;
    const place = placeOf(scene);
    keep(place, untouchedLesson.value ? undefined : scene);
    if (!isTaskPlace(place)) lastPlaces.set(place.split("/")[0] as string, place);
  });

  /** Where the user has asked to go, until it is shown. */
  const destination = signal<{ place: string } | null>(null);

  /** Where the next move starts from, so that quick presses all count. */
  const currentPlace = computed(
    () => destination.value?.place ?? (study.value ? placeOf(study.value.scene) : requestedLesson()),
  );

  /** Goes to a place as it was left. */
  async function visitPlace(place: string): Promise<void> {
    const own = { place };
    destination.value = own;
    await whenEdited();
    if (destination.value !== own) return;
    const refusal = kept.has(place) ? await load(kept.get(place)) : await openLesson(place);
    // An edit that a reload cut off may never have been checked.
    if (refusal && refusal.key !== "page.superseded" && place !== ownPlace) await openLesson(place);
    if (destination.value !== own) return;
    if (!study.value) readWithoutScene.value = place;
    destination.value = null;
  }

  /** Goes to a place, and shows its part if it has one. */
  function readPlace(place: string): Promise<void> {
    const visiting = visitPlace(place);
    if (findLesson(place)?.part) exploring.value = false;
    return visiting;
  }

  /** Goes to the beginning of a lesson, or to where work was left in it. Someone who is exploring whole figures gets another. */
  function visitLesson(id: string): void {
    const last = lastPlaces.get(id) ?? id;
    const wantsFigure = exploring.value && !findLesson(currentPlace.value)?.part;
    void readPlace(kept.has(last) ? last : wantsFigure ? id : firstPartOf(id));
  }

  function neighbour(places: string[], current: string, by: number): string | undefined {
    const all = hasOwnScene.value || current === ownPlace ? [ownPlace, ...places] : places;
    return all[all.indexOf(current) + by];
  }

  /** The open course's lessons, after the one on screen if that is not among them. */
  const listed = computed((): Listed[] => {
    const current = findLesson(currentPlace.value)?.lesson;
    return !current || lessons.value.some(({ key }) => key === current.key)
      ? lessons.value
      : [current, ...lessons.value];
  });

  const neighbourLesson = (by: number): string | undefined =>
    neighbour(
      listed.value.map(({ key }) => key),
      currentPlace.value.split("/")[0] as string,
      by,
    );

  function turnLesson(by: number): void {
    const next = neighbourLesson(by);
    if (next !== undefined) visitLesson(next);
  }

  /** Shows a scene from a link or a file. The link's other fields may say which part it belongs to. */
  async function loadSaved(saved: unknown, at?: number, fields = new URLSearchParams()): Promise<Fault | null> {
    const scene = await adopted(saved);
    const { lesson: name, ...settings } = (scene ?? {}) as Scene;
    const lesson = typeof name === "string" ? (partAsked(name, fields) ?? name) : undefined;
    const topic = scene === saved ? undefined : findLesson(lesson ?? "");
    if (lesson && topic && JSON.stringify(sceneOf(topic)) === JSON.stringify(settings)) return openLesson(lesson, at);
    return load(lesson === name || !lesson ? scene : { ...settings, lesson }, at);
  }

  return {
    partAsked,
    placeAsked,
    requestedLesson,
    exploring,
    untouchedLesson,
    lessonAsShipped,
    openLesson,
    placeOf,
    kept,
    hasOwnScene,
    keep,
    currentPlace,
    visitPlace,
    readPlace,
    visitLesson,
    listed,
    neighbourLesson,
    turnLesson,
    loadSaved,
  };
}
