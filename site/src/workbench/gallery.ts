import type { ProblemSpec, Scene, Window } from "../state/scene";
import type { Study } from "../state/study";

interface Exhibit {
  problem: Omit<ProblemSpec, "kind">;
  start: number[];
  window: Window;
  /** A step under which gradient descent is stable there. */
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

/** These differ in scale by thousands, so each brings its own step. The runs keep their methods. */
export function withExhibit(scene: Scene, name: string, study: Study): Scene {
  const { problem, start, window, size, steps } = gallery[name] as Exhibit;
  const usualSizes = new Map(study.runs.map(({ spec, outline }) => [spec.method.kind, outline.usualSize]));
  const runs = scene.runs.map((run) => ({
    ...run,
    batch: "full" as const,
    step: { kind: "constant", size: usualSizes.get(run.method.kind) || size },
  }));
  const distinct = runs.filter((run, i) => runs.findIndex(({ method }) => method.kind === run.method.kind) === i);
  const panels = [{ kind: "chart" }, ...(["himmelblau", "saddle"].includes(name) ? [{ kind: "start-map" }] : [])];
  const view = { ...scene.view, window, panels } as Scene["view"];
  return { ...scene, problem: { kind: "formula", ...problem }, start, steps, runs: distinct, view };
}
