// The lesson that the scene on screen came from, and whether that scene is still the one that its words describe.

import { computed, signal } from "@preact/signals";
import type { Variant } from "../scene/documents";
import type { Scene } from "../scene/scene";
import type { Workspace } from "./workspace";

const theoremsOf = ({ view }: Scene): string[] =>
  (view?.panels ?? []).flatMap((spec) => (spec.kind === "theorem" ? spec.bound : []));

export const showsTheoremsOf = (variant: Variant, scene: Scene): boolean =>
  theoremsOf(variant.scene).every((bound) => theoremsOf(scene).includes(bound));

const inOrder = (_: string, value: unknown) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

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

  /** A lesson whose own links change the formula is about more than one. */
  const setsFormulas = computed(() => {
    const { lesson, variant } = sourceLesson.value ?? {};
    const texts = [lesson?.lead, lesson?.body, lesson?.checks, lesson?.tasks, variant?.lead, variant?.body];
    return /set:.*problem\.terms/.test(JSON.stringify(texts));
  });

  /** Whether that lesson's words still describe the problem on screen. */
  const onTopic = computed(() => {
    const [planned, shown] = [sourceLesson.value?.variant.scene.problem, study.value?.scene.problem];
    const sameTable = (["csv", "dataset"] as const).every((name) => planned?.data?.[name] === shown?.data?.[name]);
    const sameFormula = String(planned?.terms) === String(shown?.terms) || setsFormulas.value;
    return planned?.kind === shown?.kind && sameFormula && sameTable;
  });

  /** Each lesson's own experiment, once the engine has filled in its defaults. */
  const planned = signal(new Map<Scene, string>());

  const touchedVariant = computed(() => (untouchedLesson.value ? undefined : sourceLesson.value?.variant));

  effect(() => {
    const variant = touchedVariant.value;
    if (!variant || planned.peek().has(variant.scene)) return;
    // Should this fail, the lesson only goes unmarked.
    outlineOf(variant.scene).then(
      ({ scene }) => {
        planned.value = new Map(planned.value).set(variant.scene, experimentOf(scene));
      },
      () => {},
    );
  });

  const lessonChanged = computed(() => {
    // An own scene may hold a large table, and has no lesson's words to differ from.
    const [variant, scene] = [onTopic.value ? touchedVariant.value : undefined, study.value?.scene];
    const own = variant && planned.value.get(variant.scene);
    if (!own || !scene) return false;
    return experimentOf(scene) !== own || !showsTheoremsOf(variant, scene);
  });

  return { sourceLesson, onTopic, lessonChanged };
}
