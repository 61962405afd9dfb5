import { type FocusSpec, idOf, type PanelSpec, type Unfilled } from "./scene";
import type { Outlined } from "./study";

/** Whether the engine can show a panel of this scene. */
export function suits({ scene, outline }: Outlined, spec: Unfilled<PanelSpec>): boolean {
  const focus = scene.runs.findIndex((run) => idOf(run) === (spec as FocusSpec).run);
  const isKnown = spec.kind !== "chart" || outline.quantities.includes(spec.y ?? "gap");
  return isKnown && Boolean(outline.runs[Math.max(focus, 0)]?.panels.includes(spec.kind as string));
}

/** Adds panels. At the limit, those that cannot be shown make room, and after that none is added. */
export function withPanels(
  study: Outlined,
  panels: Unfilled<PanelSpec>[],
  more: Unfilled<PanelSpec>[],
): Unfilled<PanelSpec>[] {
  const all = [...panels, ...more];
  const idle = panels.filter((spec) => !suits(study, spec)).slice(0, Math.max(all.length - study.outline.maxPanels, 0));
  return all.filter((spec) => !idle.includes(spec)).slice(0, study.outline.maxPanels);
}

/** A part of the figure: the stage, or a panel by its index. */
export type View = "stage" | number;

/** The stage, and every panel that the problem can show. */
export const allViews = (study: Outlined): View[] => [
  "stage",
  ...study.scene.view.panels.flatMap((spec, index) => (suits(study, spec) ? index : [])),
];

/** In a link, panels count from 1. */
export const viewNamed = (name: string): View => (name === "stage" ? name : Number(name) - 1);
export const nameOfView = (view: View): string => (view === "stage" ? view : String(view + 1));
