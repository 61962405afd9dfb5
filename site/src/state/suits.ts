import type { ChartSpec, FocusSpec, PanelSpec } from "./scene";
import { isNetwork, type Outlined } from "./study";

/** Whether the run that a panel is about has a step size to vary. */
function hasSize({ scene: { runs } }: Outlined, spec: PanelSpec): boolean {
  const run = runs.find(({ style }) => style === (spec as FocusSpec).run) ?? runs[0];
  return !["pl", "backtracking"].includes(run?.step.kind ?? "");
}

/** The panels that not every problem can show. */
const needs: Partial<Record<PanelSpec["kind"], (study: Outlined, spec: PanelSpec) => boolean>> = {
  chart: ({ outline }, spec) => outline.quantities.includes((spec as ChartSpec).y ?? "gap"),
  wells: ({ outline }) => outline.hasWells,
  "start-map": ({ outline }) => outline.hasWells,
  shift: ({ outline }) => outline.canShift,
  data: ({ outline }) => outline.scatter !== null,
  terms: ({ outline }) => outline.constants.xStar.length > 0,
  pushes: ({ outline }) => outline.plane.kind === "graph",
  fan: (study) => study.outline.plane.kind !== "graph" && !isNetwork(study),
  "one-step": (study) => !isNetwork(study),
  update: (study) => !isNetwork(study),
  model: ({ outline }) => outline.canDrawModel,
  segment: ({ scene }) => scene.runs.length > 1,
  sharpness: ({ outline }) => outline.hasTestRows,
  rescaling: ({ outline }) => outline.canRescale,
  scaling: (study, spec) => study.outline.terms > 2 && hasSize(study, spec),
  deal: ({ outline }) => outline.canDeal,
  variance: ({ outline }) => outline.terms > 2,
  sweep: ({ outline }) => outline.canSweep,
  "step-map": hasSize,
};

export const suits = (study: Outlined, spec: PanelSpec): boolean => needs[spec.kind]?.(study, spec) ?? true;

/** Adds panels. At the limit, those that cannot be shown make room, and after that none is added. */
export function withPanels(study: Outlined, panels: PanelSpec[], more: PanelSpec[]): PanelSpec[] {
  const all = [...panels, ...more];
  const idle = panels.filter((spec) => !suits(study, spec)).slice(0, Math.max(all.length - study.outline.maxPanels, 0));
  return all.filter((spec) => !idle.includes(spec)).slice(0, study.outline.maxPanels);
}
