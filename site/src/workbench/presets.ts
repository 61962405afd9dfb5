import type { Scene } from "../scene/scene";
import type { Workspace } from "../workspace/workspace";

/** Choosing a kind of problem starts from the problem of this lesson. */
export const presets: Record<string, string> = {
  "two-wells": "narrow-wide",
  logistic: "logistic/two-features",
  "least-squares": "line-fit",
  formula: "escape",
  network: "network",
};

/** Swaps the problem, with a start and panels that suit it. The runs stay. */
export function chooseProblem(workspace: Workspace, kind: string): void {
  const { builtInScene } = workspace.library;
  const { edit } = workspace.store;
  const { problem, start, view, repeats } = builtInScene(presets[kind] as string);
  const apply = (scene: Scene): Scene => ({
    ...scene,
    problem,
    start,
    // A network's repeat takes a thousand times as long as another's.
    repeats: kind === "network" ? Math.min(scene.repeats, repeats) : scene.repeats,
    view: { ...scene.view, window: view.window },
  });
  void edit(apply, { overhaul: { steps: "fit", panels: view.panels } });
}
