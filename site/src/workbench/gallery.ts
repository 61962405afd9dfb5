import type { FormulaProblem, RunSpec, Scene, Window } from "../scene/scene";
import type { Workspace } from "../workspace/workspace";

interface Exhibit {
  problem: Omit<FormulaProblem, "kind">;
  start: number[];
  window: Window;
  /** A step under which gradient descent is stable there. These functions differ in scale by thousands. */
  size: number;
  steps: number;
}

export const gallery: Record<string, Exhibit> = {
  rosenbrock: {
    problem: {
      terms: ["(1 - x)^2 + 100(y - x^2)^2"],
      domain: [
        [-2, 2],
        [-1, 3],
      ],
    },
    start: [-1.2, 1],
    window: [
      [-2, 2],
      [-1, 2.5],
    ],
    size: 0.001,
    steps: 5000,
  },
  himmelblau: {
    problem: { terms: ["(x^2 + y - 11)^2 + (x + y^2 - 7)^2"], domain: [-6, 6] },
    start: [-0.5, 0.3],
    window: [
      [-5, 5],
      [-5, 5],
    ],
    size: 0.005,
    steps: 200,
  },
  beale: {
    problem: { terms: ["(1.5 - x + xy)^2 + (2.25 - x + xy^2)^2 + (2.625 - x + xy^3)^2"], domain: [-4.5, 4.5] },
    start: [1, 1.5],
    window: [
      [-1, 4],
      [-1.5, 2],
    ],
    size: 0.005,
    steps: 2000,
  },
  saddle: {
    problem: { terms: ["x^2 - y^2 + y^4/4"], domain: [-3, 3] },
    start: [2, 0.001],
    window: [
      [-2.5, 2.5],
      [-2.2, 2.2],
    ],
    size: 0.05,
    steps: 200,
  },
  quadratic: {
    problem: { terms: ["(x^2/κ + y^2)/2"], kappa: 25, domain: [-6, 6] },
    start: [-4, 1.5],
    window: [
      [-5, 2],
      [-2, 2],
    ],
    size: 0.5,
    steps: 200,
  },
};

/** On one term, runs that differed only in their batch are the same run. One with a name of its own stays. */
function onOneTerm(runs: RunSpec[]): RunSpec[] {
  const full = runs.map((run): RunSpec => ({ ...run, batch: "full" }));
  const pathOf = ({ label, style, sampling, ...settings }: RunSpec) => JSON.stringify(settings);
  return full.filter((run, i) => run.label || full.findIndex((other) => pathOf(other) === pathOf(run)) === i);
}

export function showExhibit(workspace: Workspace, name: string): void {
  const { edit } = workspace.store;
  const { problem, start, window, size, steps } = gallery[name] as Exhibit;
  const apply = (scene: Scene): Scene => ({
    ...scene,
    problem: { kind: "formula", ...problem },
    start,
    steps,
    epochs: undefined,
    runs: onOneTerm(scene.runs),
    view: { ...scene.view, window },
  });
  void edit(apply, { replay: true, overhaul: { steps: size, panels: [{ kind: "chart" }, { kind: "start-map" }] } });
}
