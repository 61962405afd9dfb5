// Puts a table that the engine has accepted on screen.
import type { Constant, Fit } from "../generated/engine";
import { notice } from "../state/notice";
import { kept, ownPlace, untouchedLesson } from "../state/route";
import type { PanelSpec, ProblemSpec, Scene } from "../state/scene";
import { edit, load, shownScene, study, undoer } from "../state/store";

const networkRepeats = 10;

const zeros = (dimension: number): number[] => new Array(dimension).fill(0);

function testPanels({ kind, loss, data }: ProblemSpec): Partial<PanelSpec>[] {
  if (!(Number(data?.holdOut) > 0)) return [];
  const quantities =
    kind === "logistic" || (kind === "network" && loss !== "squared")
      ? (["testLoss", "accuracy"] as const)
      : (["testLoss"] as const);
  return quantities.map((y) => ({ kind: "chart", y, logY: false }));
}

/** Other choices for the table on screen. The runs and panels stay, as far as they fit. */
export async function changeColumns(problem: ProblemSpec, { dimension }: Fit): Promise<void> {
  const before = study.value;
  const newlyHeldOut = !(Number(before?.scene.problem.data?.holdOut) > 0);
  const panels = [
    ...(before?.outline.scatter ? [] : [{ kind: "data" as const }]),
    ...(before?.outline.canDrawModel ? [] : [{ kind: "model" as const }]),
    ...(newlyHeldOut ? testPanels(problem) : []),
  ];
  const apply = (scene: Scene): Scene => {
    const { start, repeats } = scene;
    if (problem.kind !== "network") {
      return {
        ...scene,
        problem,
        start: Array.isArray(start) && start.length === dimension ? start : zeros(dimension),
      };
    }
    // Units that start alike stay alike, so a network's start is drawn.
    if (scene.problem.kind === "network") return { ...scene, problem };
    return { ...scene, problem, start: { scale: 1, fresh: true }, repeats: Math.min(repeats, networkRepeats) };
  };
  await edit(apply, { replay: true, overhaul: { steps: true, panels } });
}

/** A first race of a linear model, with steps that are stable on its data. */
function linearRace(problem: ProblemSpec, { terms, dimension, constants }: Fit) {
  const safe = (constant: Constant | null) => ({ size: Number((0.9 / (constant?.value || 1)).toPrecision(2)) });
  const drawable = dimension - Number(problem.intercept) === (problem.kind === "logistic" ? 2 : 1);
  return {
    start: zeros(dimension),
    steps: terms > 20_000 ? 100 : 300,
    // Measuring a repeat costs a full pass at each step.
    repeats: Math.min(Math.max(Math.round(2e6 / (terms * (dimension + 10))), 2), 200),
    runs: [
      { step: safe(constants.L), batch: "full" },
      { step: safe(constants.Lmax), batch: Math.min(8, terms) },
    ],
    view: {
      panels: [
        ...(drawable ? [{ kind: "data" }] : []),
        { kind: "chart", x: "cost", logX: true },
        ...testPanels(problem),
      ],
    },
  };
}

/** No curvature is known for a network, so it begins with two methods whose steps are bounded. */
function networkRace(problem: ProblemSpec, { terms, dimension, canDrawModel }: Fit) {
  const batch = Math.min(16, terms);
  return {
    start: { fresh: true },
    steps: 1500,
    repeats: Math.min(Math.ceil(1e7 / (terms * dimension)), networkRepeats),
    runs: [
      { step: { size: 0.1 }, batch, clip: 1 },
      { method: { kind: "adam" }, step: { size: 0.01 }, batch },
    ],
    view: {
      panels: [...(canDrawModel ? [{ kind: "model" }] : []), { kind: "chart" }, ...testPanels(problem).slice(-1)],
    },
  };
}

/** Opens new data as a scene of their own. */
export async function startOnTable(problem: ProblemSpec, fit: Fit): Promise<void> {
  const [replaced, left] = [kept.get(ownPlace), untouchedLesson.value ? undefined : shownScene()];
  const race = (problem.kind === "network" ? networkRace : linearRace)(problem, fit);
  const refusal = await load({ version: study.value?.scene.version, problem, ...race });
  if (!refusal && replaced) notice.value = { key: "page.ownReplaced", undo: undoer(replaced) };
  else if (!refusal && left) notice.value = { key: "page.lessonLeft", undo: undoer(left) };
}
