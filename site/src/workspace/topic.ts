// The lesson that the scene on screen came from, and whether that scene is still the one that its words describe.

import { computed, signal } from "@preact/signals";
import { inOrder } from "../scene/json";
import type { Scene } from "../scene/scene";
import { sceneOf } from "./library";
import type { Workspace } from "./workspace";

const theoremsOf = ({ view }: Scene): string[] =>
  (view?.panels ?? []).flatMap((spec) => (spec.kind === "theorem" ? spec.bound : []));

export const showsTheoremsOf = (original: Scene, scene: Scene): boolean =>
  theoremsOf(original).every((bound) => theoremsOf(scene).includes(bound));

/** The seed and the view do not count: a lesson's point holds for any of them. */
const experimentOf = ({ problem, start, steps, epochs, runs, view }: Scene): string =>
  JSON.stringify(
    [problem, start, steps, epochs, runs.map(({ label, ...run }) => run), view.shift, view.lanes],
    inOrder,
  );

export function createTopic(workspace: Pick<Workspace, "library" | "life" | "route" | "store" | "studies">) {
  const { findLesson } = workspace.library;
  const { untouchedLesson } = workspace.route;
  const { study } = workspace.store;
  const { outlineOf } = workspace.studies;
  const { effect } = workspace.life;

  const origin = computed(() => study.value?.scene.lesson ?? "");
  const sourceLesson = computed(() => findLesson(origin.value));

  const shipped = computed(() => sourceLesson.value && sceneOf(sourceLesson.value));

  /** A lesson whose own links change the formula is about more than one. */
  const setsFormulas = computed(() => {
    const { parts = [], checks, tasks } = sourceLesson.value?.lesson ?? {};
    return /set:.*problem\.terms/.test(JSON.stringify([parts.map(({ text }) => text), checks, tasks]));
  });

  /** Whether that lesson's words still describe the problem on screen. */
  const onTopic = computed(() => {
    const [planned, shown] = [shipped.value?.problem, study.value?.scene.problem];
    const sameTable = (["csv", "dataset"] as const).every((name) => planned?.data?.[name] === shown?.data?.[name]);
    const sameFormula = String(planned?.terms) === String(shown?.terms) || setsFormulas.value;
    return planned?.kind === shown?.kind && sameFormula && sameTable;
  });

  /** Each lesson's own experiment, once the engine has filled in its defaults. */
  const planned = signal(new Map<Scene, string>());

  /** The scene as it ships, once the one on screen has been touched. */
  const original = computed(() => (untouchedLesson.value ? undefined : shipped.value));

  effect(() => {
    const own = original.value;
    if (!own || planned.peek().has(own)) return;
    // Should this fail, the lesson only goes unmarked.
    outlineOf(own).then(
      ({ scene }) => {
        planned.value = new Map(planned.value).set(own, experimentOf(scene));
      },
      () => {},
    );
  });

  const lessonChanged = computed(() => {
    // An own scene may hold a large table, and has no lesson's words to differ from.
    const [own, scene] = [onTopic.value ? original.value : undefined, study.value?.scene];
    const experiment = own && planned.value.get(own);
    if (!experiment || !scene) return false;
    return experimentOf(scene) !== experiment || !showsTheoremsOf(own, scene);
  });

  return { sourceLesson, onTopic, lessonChanged };
}
