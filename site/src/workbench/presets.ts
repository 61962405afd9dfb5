import { sceneOf } from "../state/lessons";
import type { Scene } from "../state/scene";

/** Choosing a kind of problem starts from the problem of this lesson. */
export const presets: Record<string, string> = {
  "two-wells": "narrow-wide",
  logistic: "logistic/two-features",
  "least-squares": "line-fit",
  formula: "escape",
};

/** Swaps the problem, with a start and panels that suit it. The runs stay. */
export function withProblem(scene: Scene, kind: string): Scene {
  const { problem, start, view } = sceneOf(presets[kind] as string);
  return { ...scene, problem, start, view: { ...scene.view, window: view.window, panels: view.panels } };
}
