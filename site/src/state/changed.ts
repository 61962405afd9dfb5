// Whether the experiment on screen is still the one that its lesson's words describe.
import { computed, effect, signal } from "@preact/signals";
import type { Variant } from "./documents";
import { onTopic, sourceLesson } from "./lessons";
import { untouchedLesson } from "./route";
import type { Scene } from "./scene";
import { study } from "./store";
import { outlineOf } from "./study";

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

export const lessonChanged = computed(() => {
  // An own scene may hold a large table, and has no lesson's words to differ from.
  const [variant, scene] = [onTopic.value ? touchedVariant.value : undefined, study.value?.scene];
  const own = variant && planned.value.get(variant.scene);
  if (!own || !scene) return false;
  return experimentOf(scene) !== own || !showsTheoremsOf(variant, scene);
});
