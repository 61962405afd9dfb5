// Going from lesson to lesson. Each keeps what was done to it.

import { computed, signal } from "@preact/signals";
import type { Point, Scene, Window } from "../scene/scene";
import type { Study } from "../scene/study";
import type { Fault } from "../text/catalogue";
import type { Load } from "./changes";
import { isTaskPlace, type Listed, nameOf, placeName, type Topic } from "./library";
import type { Workspace } from "./workspace";

/** The place of a scene that came from no lesson. It stands before the first. */
export const ownPlace = "";

export function createRoute(
  workspace: Pick<Workspace, "library" | "life" | "notices" | "options" | "portable" | "store">,
) {
  const { findLesson, frontPage, lessons } = workspace.library;
  const { tell } = workspace.notices;
  const { readFragment } = workspace.options;
  const { adopted } = workspace.portable;
  const { camera, load, orbit, shownScene, study, visit, whenEdited } = workspace.store;
  const { effect } = workspace.life;

  const fragment = readFragment();

  /** The lesson whose words to show until the engine is ready. */
  const requestedLesson = (): string => (fragment.has("scene") ? "" : (fragment.get("lesson") ?? frontPage()));

  const opened = signal<{ study: Study | null; camera: Window; orbit: Point } | null>(null);

  /** The name of the lesson on screen, so long as nothing in it has been changed. */
  const untouchedLesson = computed(() =>
    opened.value?.study === study.value && opened.value?.camera === camera.value && opened.value?.orbit === orbit.value
      ? study.value?.scene.lesson
      : undefined,
  );

  /** The nearest lesson to a name: itself, its first variant, or the front page. */
  const nearestLesson = (name: string): string =>
    [2, 1].map((parts) => name.split("/", parts).join("/")).find(findLesson) ?? frontPage();

  /** The scene of a lesson as it ships, and what marks it as untouched once it is shown. */
  function lessonAsShipped(name: string): Load {
    const lesson = nearestLesson(name);
    const onShown = () => {
      opened.value = { study: study.value, camera: camera.value, orbit: orbit.value };
    };
    return { scene: { ...(findLesson(lesson) as Topic).variant.scene, lesson }, onShown };
  }

  /** Shows a lesson as it ships. */
  async function openLesson(name: string, at?: number, onShown?: () => void): Promise<Fault | null> {
    const [lesson, shipped] = [nearestLesson(name), lessonAsShipped(name)];
    const refusal = await load(shipped.scene, at, () => {
      shipped.onShown?.();
      onShown?.();
    });
    if (lesson !== name && !refusal)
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

  /** A scene's place in the course: the lesson and variant that it came from, and the task if it is that of one. */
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

  /** The visit that shows a prediction. Its settings are not the user's, and are never kept. */
  const predictionVisit = signal(-1);
  const predicting = computed(() => predictionVisit.value === visit.value);

  /** The variant of each lesson that was on screen last. */
  const lastVariants = new Map<string, string>();

  effect(() => {
    const scene = shownScene();
    if (!scene || predicting.value) return;
    const place = placeOf(scene);
    keep(place, untouchedLesson.value ? undefined : scene);
    if (!isTaskPlace(place)) lastVariants.set(place.split("/")[0] as string, place);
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
    if (destination.value === own) destination.value = null;
  }

  /** Goes to a lesson's first variant, or to the one in which work was left. */
  function visitLesson(id: string): void {
    const last = lastVariants.get(id) ?? id;
    void visitPlace(kept.has(last) ? last : id);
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

  /** A clicker has only two keys, so it goes through the variants as well. */
  async function turnSlide(by: number): Promise<boolean> {
    const slides = listed.value.flatMap((lesson) => lesson.variants.map((variant) => nameOf(lesson, variant)));
    const here = findLesson(currentPlace.value);
    const next = neighbour(slides, here ? nameOf(here.lesson, here.variant) : currentPlace.value, by);
    if (next !== undefined) await visitPlace(next);
    return next !== undefined;
  }

  /** Shows a scene from a link or a file. */
  async function loadSaved(saved: unknown, at?: number): Promise<Fault | null> {
    const scene = await adopted(saved);
    const { lesson, ...settings } = (scene ?? {}) as Scene;
    const topic = scene === saved ? undefined : findLesson(lesson ?? "");
    if (lesson && JSON.stringify(topic?.variant.scene) === JSON.stringify(settings)) return openLesson(lesson, at);
    return load(scene, at);
  }

  return {
    requestedLesson,
    untouchedLesson,
    lessonAsShipped,
    openLesson,
    placeOf,
    kept,
    hasOwnScene,
    keep,
    predictionVisit,
    predicting,
    currentPlace,
    visitPlace,
    visitLesson,
    listed,
    neighbourLesson,
    turnLesson,
    turnSlide,
    loadSaved,
  };
}
