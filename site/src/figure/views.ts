import { panelKinds } from "../panels/table";
import type { ListedPart } from "../scene/parts";
import type { PanelSpec } from "../scene/scene";
import { isNetwork, type Study } from "../scene/study";
import { allViews, type View } from "../scene/suits";
import type { Tile } from "./arrangement";

export const specOf = ({ scene }: Study, view: View): PanelSpec | undefined =>
  view === "stage" ? undefined : scene.view.panels[view];

export function tileOf(current: Study, view: View): Tile {
  const spec = specOf(current, view);
  const kind = spec && panelKinds[spec.kind];
  return { fixed: Boolean(kind?.height), broad: kind?.broad, wide: Boolean(kind?.Figure && kind.Card) };
}

export const firstScreen = (current: Study): View[] =>
  allViews(current).filter((view) => !specOf(current, view)?.below);

/** A large panel, or the chart where the map says little, or else the first. */
export const usualLead = (current: Study, views: View[]): View | undefined =>
  views.find((view) => tileOf(current, view).wide || tileOf(current, view).broad) ??
  views.find((view) => current.outline.plane.fromZero && specOf(current, view)?.kind === "chart") ??
  views[0];

/** The view that the whole figure draws largest. */
export const leadOf = (current: Study, views: View[]): View | undefined =>
  views.find((view) => specOf(current, view)?.lead) ?? usualLead(current, views);

/** The main view and at most one more. A card counts as a view. A table of counts is preferred to the stage, and so is any panel of a network. */
export function pairOf(current: Study, views: View[]): View[] {
  const lead = leadOf(current, views);
  const others = views.filter((view) => view !== lead);
  const second =
    lead !== undefined && tileOf(current, lead).wide
      ? undefined
      : (others.find((view) => tileOf(current, view).fixed || (isNetwork(current) && view !== "stage")) ?? others[0]);
  return [lead, second].filter((view) => view !== undefined);
}

/** A part's pictures, as far as edits have left them in the scene, or else the main view. */
export function viewsOfPart(current: Study, { scene, views = [] }: ListedPart): View[] {
  const isThere = (view: View) =>
    view === "stage" ||
    (allViews(current).includes(view) && specOf(current, view)?.kind === scene.view.panels[view]?.kind);
  return views.some(isThere) ? views.filter(isThere) : [leadOf(current, firstScreen(current)) as View];
}
