import { sceneOf } from "../state/lessons";
import { edit } from "../state/store";

/** Choosing a kind of problem starts from the problem of this lesson. */
export const presets: Record<string, string> = {
  "two-wells": "narrow-wide",
  logistic: "logistic/two-features",
  "least-squares": "line-fit",
  formula: "escape",
};

/** Swaps the problem, with a start and panels that suit it. The runs stay. */
export function chooseProblem(kind: string): void {
  const { problem, start, view } = sceneOf(presets[kind] as string);
  const overhaul = { steps: true, panels: view.panels };
  void edit((scene) => ({ ...scene, problem, start, view: { ...scene.view, window: view.window } }), { overhaul });
}
