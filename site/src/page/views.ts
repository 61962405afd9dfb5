// Which parts of the figure are shown: the stage, and panels by their index.
import { computed, signal } from "@preact/signals";
import { panelKinds } from "../panels/table";
import { beat } from "../state/beat";
import { sourceLesson } from "../state/lessons";
import { predicting } from "../state/route";
import type { PanelSpec } from "../state/scene";
import { study, visit } from "../state/store";
import { isNetwork, type Study } from "../state/study";
import { suits } from "../state/suits";
import type { Tile } from "./arrangement";

export type View = "stage" | number;

const specOf = ({ scene }: Study, view: View): PanelSpec | undefined =>
  view === "stage" ? undefined : scene.view.panels[view];

export function tileOf(current: Study, view: View): Tile {
  const spec = specOf(current, view);
  const kind = spec && panelKinds[spec.kind];
  return { fixed: Boolean(kind?.height), broad: kind?.broad, wide: Boolean(kind?.Figure && kind.Card) };
}

/** The stage, and every panel that the problem can show. */
export const allViews = (current: Study): View[] => [
  "stage",
  ...current.scene.view.panels.flatMap((spec, index) => (suits(current, spec) ? index : [])),
];

/** The panel that the question above the figure asks about. */
export function askedAbout(): number | undefined {
  const lesson = sourceLesson.value?.lesson;
  return (predicting.value ? lesson?.predict : lesson?.checks?.[beat.value?.check ?? -1])?.panel;
}

export const firstScreen = (current: Study): View[] =>
  allViews(current).filter((view) => !specOf(current, view)?.below || view === askedAbout());

/** A large panel, or the chart where the map says little, or else the first. */
export const usualLead = (current: Study, views: View[]): View | undefined =>
  views.find((view) => tileOf(current, view).wide || tileOf(current, view).broad) ??
  views.find((view) => current.outline.plane.fromZero && specOf(current, view)?.kind === "chart") ??
  views[0];

/** The one that carries the point. */
export const leadOf = (current: Study, views: View[]): View | undefined =>
  views.find((view) => view === askedAbout() && !tileOf(current, view).fixed) ??
  views.find((view) => specOf(current, view)?.lead) ??
  usualLead(current, views);

/** The lead and at most one more. A card counts as one. A table of counts comes before the stage, and so does any panel of a network. */
export function pairOf(current: Study, views: View[]): View[] {
  const lead = leadOf(current, views);
  const others = views.filter((view) => view !== lead);
  const asked = others.find((view) => view === askedAbout());
  const second =
    asked ??
    (lead !== undefined && tileOf(current, lead).wide
      ? undefined
      : (others.find((view) => tileOf(current, view).fixed || (isNetwork(current) && view !== "stage")) ?? others[0]));
  return [lead, second].filter((view) => view !== undefined);
}

const chosen = signal<{ view: View; visit: number } | null>(null);

/** The view that has the whole figure, until another scene is shown. */
export const enlarged = computed(() => {
  const { view, visit: during } = chosen.value ?? {};
  return study.value && during === visit.value && allViews(study.value).includes(view as View) ? view : undefined;
});

export function enlarge(view: View | undefined): void {
  chosen.value = view === undefined ? null : { view, visit: visit.value };
}

export const toggleEnlarged = (view: View | undefined): void => enlarge(view === enlarged.value ? undefined : view);

/** In a link, panels count from 1. */
export const viewNamed = (name: string): View => (name === "stage" ? name : Number(name) - 1);
export const nameOfView = (view: View): string => (view === "stage" ? view : String(view + 1));

/** The enlarged view as a link's `enlarge`. */
export const enlargedName = computed(() => (enlarged.value === undefined ? undefined : nameOfView(enlarged.value)));

export function matching(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

export const onPhone = matching("(max-width: 44rem), (max-height: 30rem) and (pointer: coarse)");
