// Puts a table that the engine has accepted on screen.

import type { Fit } from "../generated/engine";
import type { PanelSpec, ProblemSpec, Scene, Unfilled } from "../scene/scene";
import { suits } from "../scene/suits";
import { ownPlace } from "../workspace/route";
import type { Workspace } from "../workspace/workspace";

/** The engine's suggestion for a table, without a version or a problem. */
const firstSceneOf = (fit: Fit) => JSON.parse(fit.firstScene) as Scene;

/** Other choices for the table on screen. The runs and panels stay, as far as they fit. */
export async function changeColumns(workspace: Workspace, problem: Unfilled<ProblemSpec>, fit: Fit): Promise<void> {
  const { edit, study } = workspace.store;
  const [before, first] = [study.value, firstSceneOf(fit)];
  // A panel that the old choices could have shown was left out on purpose.
  const isNewlyPossible = (spec: PanelSpec) => !before || !suits(before, spec);
  const apply = (scene: Scene): Unfilled<Scene> => {
    const { start, repeats } = scene;
    if (problem.kind !== "network") {
      return { ...scene, problem, start: Array.isArray(start) && start.length === fit.dimension ? start : first.start };
    }
    if (scene.problem.kind === "network") return { ...scene, problem };
    // Hidden units with equal weights would stay equal, so a network starts from random weights.
    return { ...scene, problem, start: first.start, repeats: Math.min(repeats, first.repeats) };
  };
  await edit(apply, { replay: true, overhaul: { steps: "fit", panels: first.view.panels.filter(isNewlyPossible) } });
}

/** Opens new data as a scene of their own. */
export async function startOnTable(workspace: Workspace, problem: Unfilled<ProblemSpec>, fit: Fit): Promise<void> {
  const { offerUndo } = workspace.history;
  const { kept, untouchedLesson } = workspace.route;
  const { load, study } = workspace.store;
  const key = kept.has(ownPlace) ? "page.ownReplaced" : !untouchedLesson.value && "page.lessonLeft";
  const refusal = await load({ ...firstSceneOf(fit), version: study.value?.scene.version, problem });
  if (!refusal && key) offerUndo({ key });
}
