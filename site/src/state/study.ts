import { call } from "../engine/pool";
import { problemSourceOf, type Source, sourceOf } from "../engine/source";
import type { Outline, RunOutline } from "../generated/engine";
import type { Message } from "../text/message";
import { Results } from "./results";
import { commonsOf, type FocusSpec, type RunSpec, type Scene, settingsOf, withChanges } from "./scene";

export interface Run {
  index: number;
  spec: RunSpec;
  outline: RunOutline;
  results: Results;
}

/** A scene that the engine has accepted, with what is known of it. */
export interface Study {
  scene: Scene;
  source: Source;
  /** Changes when the problem does. */
  problemId: number;
  outline: Outline;
  runs: Run[];
}

export const isNetwork = ({ outline }: Pick<Study, "outline">): boolean => outline.plane.kind === "trajectory";

/** Whether the stage shows the test loss, and not the training loss. */
export const showsTest = ({ scene, outline }: Study): boolean => scene.view.ground === "test" && outline.hasTestRows;

/** A large problem is written out once, not at every change of a slider. */
const problemSources = new WeakMap<object, ReturnType<typeof problemSourceOf>>();

const writeProblem = (problem: unknown) => problemSources.get(problem as object) ?? problemSourceOf(problem);

let problemsSeen = 0;

/** All that a run's numbers depend on, but for the problem. */
const keyOf = (scene: Scene, run: RunSpec, { shown }: Outline): string =>
  JSON.stringify([commonsOf(scene), scene.repeats, settingsOf(run), shown]);

/** The run that a panel is about: the one it names, or else the first. */
export const focusOf = ({ runs }: Study, { run }: FocusSpec): Run =>
  runs.find(({ spec }) => spec.style === run) ?? (runs[0] as Run);

export const sourceOfScene = (candidate: unknown): Source => sourceOf(candidate, writeProblem);

export type Outlined = Pick<Study, "scene" | "source" | "outline">;

function filled(accepted: Scene, source: Source, outline: Outline): Outlined {
  const scene = withChanges(accepted, outline.defaults);
  problemSources.set(scene.problem, { problem: source.problem, table: source.table });
  return { scene, source, outline };
}

/** Has the engine check a scene and fill in its defaults. */
export async function outlineOf(candidate: unknown): Promise<Outlined> {
  const source = sourceOfScene(candidate);
  return filled(candidate as Scene, source, await call(source, "outline", {}));
}

/** The same for a scene that an earlier release may have saved, with notes on what is read differently. */
export async function reopened(saved: unknown): Promise<Outlined & { notes: Message[] }> {
  const source = sourceOfScene(saved);
  const { changes, notes, outline } = await call(source, "reopen", {});
  const scene = withChanges(saved as Scene, JSON.parse(changes) ?? []);
  return { ...filled(scene, scene === saved ? source : sourceOfScene(scene), outline), notes };
}

/** Starts a scene's new runs, and cancels the stale ones of the previous study. */
export function openOutlined({ scene, source, outline }: Outlined, previous: Study | null): Study {
  const problemId = previous?.source.problem === source.problem ? previous.problemId : ++problemsSeen;

  const before = previous?.runs.map((run) => run.results) ?? [];
  const reusable = previous?.problemId === problemId ? before : [];
  const runs = outline.runs.map((runOutline, index): Run => {
    const spec = scene.runs[index] as RunSpec;
    const key = keyOf(scene, spec, outline);
    const results =
      reusable.find((old) => old.key === key && !old.stopped) ?? new Results(key, source, index, runOutline.blocks);
    return { index, spec, outline: runOutline, results };
  });
  for (const old of before) if (!runs.some((run) => run.results === old)) old.cancel();
  return { scene, source, problemId, outline, runs };
}
