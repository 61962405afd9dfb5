// Puts a table that the engine has accepted on screen.
import type { Constant, Fit } from "../generated/engine";
import { notice } from "../state/notice";
import { kept, ownPlace, untouchedLesson } from "../state/route";
import type { PanelSpec, ProblemSpec, Scene } from "../state/scene";
import { edit, load, shownScene, study, undoer } from "../state/store";

function testPanels({ kind, data }: ProblemSpec): Partial<PanelSpec>[] {
  if (!(Number(data?.holdOut) > 0)) return [];
  const quantities = kind === "logistic" ? (["testLoss", "accuracy"] as const) : (["testLoss"] as const);
  return quantities.map((y) => ({ kind: "chart", y, logY: false }));
}

/** Other choices for the table on screen. The runs and panels stay, as far as they fit. */
export async function changeColumns(problem: ProblemSpec, { dimension }: Fit): Promise<void> {
  const before = study.value;
  const newlyHeldOut = !(Number(before?.scene.problem.data?.holdOut) > 0);
  const panels = [
    ...(before?.outline.scatter ? [] : [{ kind: "data" as const }]),
    ...(newlyHeldOut ? testPanels(problem) : []),
  ];
  const apply = (scene: Scene): Scene => ({
    ...scene,
    problem,
    start: scene.start.length === dimension ? scene.start : new Array(dimension).fill(0),
  });
  await edit(apply, { replay: true, overhaul: { steps: true, panels } });
}

/** A first race on new data, with steps that are stable on it. */
export async function startOnTable(problem: ProblemSpec, { terms, dimension, constants }: Fit): Promise<void> {
  const safe = (constant: Constant | null) => ({ size: Number((0.9 / (constant?.value || 1)).toPrecision(2)) });
  const drawable = dimension - Number(problem.intercept) === (problem.kind === "logistic" ? 2 : 1);
  const [replaced, left] = [kept.get(ownPlace), untouchedLesson.value ? undefined : shownScene()];
  const refusal = await load({
    version: study.value?.scene.version,
    problem,
    start: new Array(dimension).fill(0),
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
  });
  if (!refusal && replaced) notice.value = { key: "page.ownReplaced", undo: undoer(replaced) };
  else if (!refusal && left) notice.value = { key: "page.lessonLeft", undo: undoer(left) };
}
