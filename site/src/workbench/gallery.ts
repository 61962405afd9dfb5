import { type ProblemSpec, type RunSpec, type Scene, settingsOf, type Window } from "../state/scene";
import { edit } from "../state/store";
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

/** These differ in scale by thousands, so each brings its own step. The runs keep the ratios of theirs. */
function runsOn({ size }: Exhibit, runs: RunSpec[], study: Study): RunSpec[] {
  const usualSizes = new Map(
    study.runs.map(({ spec, outline }) => [
      spec.style,
      outline.feelsCurvature ? 0 : outline.usualSize || spec.step.size,
    ]),
  );
  const firstStep = ({ step, style }: RunSpec) => (usualSizes.get(style) ? 0 : (step.size ?? 0) / (step.offset ?? 1));
  const scale = size / (Math.max(...runs.map(firstStep)) || size);
  const scaled = runs.map((run): RunSpec => {
    const own = usualSizes.get(run.style) || (run.step.size && Number((run.step.size * scale).toPrecision(2)));
    return { ...run, batch: "full", step: own ? { ...run.step, size: own } : { kind: "constant", size } };
  });
  // On one term, runs that differed only in their batch are the same run. One with a name of its own stays.
  const pathOf = (run: RunSpec) => JSON.stringify({ ...settingsOf(run), sampling: "" });
  return scaled.filter((run, i) => run.label || scaled.findIndex((other) => pathOf(other) === pathOf(run)) === i);
}

export function showExhibit(name: string, study: Study): void {
  const exhibit = gallery[name] as Exhibit;
  const { problem, start, window, steps } = exhibit;
  const apply = (scene: Scene): Scene => ({
    ...scene,
    problem: { kind: "formula", ...problem },
    start,
    steps,
    epochs: undefined,
    runs: runsOn(exhibit, scene.runs, study),
    view: { ...scene.view, window },
  });
  void edit(apply, { replay: true, overhaul: { panels: [{ kind: "chart" }, { kind: "start-map" }] } });
}
