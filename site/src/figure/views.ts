import { panelKinds } from "../panels/table";
import type { PanelSpec } from "../scene/scene";
import { isNetwork, type Study } from "../scene/study";
import { allViews, type View } from "../scene/suits";
import type { Workspace } from "../workspace/workspace";
import type { Tile } from "./arrangement";

const specOf = ({ scene }: Study, view: View): PanelSpec | undefined =>
  view === "stage" ? undefined : scene.view.panels[view];

export function tileOf(current: Study, view: View): Tile {
  const spec = specOf(current, view);
  const kind = spec && panelKinds[spec.kind];
  return { fixed: Boolean(kind?.height), broad: kind?.broad, wide: Boolean(kind?.Figure && kind.Card) };
}

/** The panel that the question above the figure asks about. */
export function askedAbout(workspace: Workspace): number | undefined {
  const { beat } = workspace.beat;
  const { predicting } = workspace.route;
  const { sourceLesson } = workspace.topic;
  const lesson = sourceLesson.value?.lesson;
  return (predicting.value ? lesson?.predict : lesson?.checks?.[beat.value?.check ?? -1])?.panel;
}

export const firstScreen = (workspace: Workspace, current: Study): View[] =>
  allViews(current).filter((view) => !specOf(current, view)?.below || view === askedAbout(workspace));

/** A large panel, or the chart where the map says little, or else the first. */
export const usualLead = (current: Study, views: View[]): View | undefined =>
  views.find((view) => tileOf(current, view).wide || tileOf(current, view).broad) ??
  views.find((view) => current.outline.plane.fromZero && specOf(current, view)?.kind === "chart") ??
  views[0];

/** The view that shows the lesson's main point. */
export const leadOf = (workspace: Workspace, current: Study, views: View[]): View | undefined =>
  views.find((view) => view === askedAbout(workspace) && !tileOf(current, view).fixed) ??
  views.find((view) => specOf(current, view)?.lead) ??
  usualLead(current, views);

/** The main view and at most one more. A card counts as a view. A table of counts is preferred to the stage, and so is any panel of a network. */
export function pairOf(workspace: Workspace, current: Study, views: View[]): View[] {
  const lead = leadOf(workspace, current, views);
  const others = views.filter((view) => view !== lead);
  const asked = others.find((view) => view === askedAbout(workspace));
  const second =
    asked ??
    (lead !== undefined && tileOf(current, lead).wide
      ? undefined
      : (others.find((view) => tileOf(current, view).fixed || (isNetwork(current) && view !== "stage")) ?? others[0]));
  return [lead, second].filter((view) => view !== undefined);
}
