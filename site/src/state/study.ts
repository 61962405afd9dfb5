import type { Outline, RunOutline, Source } from "../engine/jobs";
import { call } from "../engine/pool";
import { sourceOf } from "../engine/run";
import { Results } from "./results";
import { type RunSpec, type Scene, withValue } from "./scene";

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
  outline: Outline;
  runs: Run[];
}

/** So long may the old picture stay while the new first paths are computed, which saves a flicker. */
const patience = 80;

const problemTexts = new WeakMap<object, string>();

function writeProblem(problem: unknown): string {
  return problemTexts.get(problem as object) ?? JSON.stringify(problem);
}

/** All that a run's numbers depend on, but for the problem. */
function keyOf(
  { start, steps, seed, repeats }: Scene,
  { label, style, ...settings }: RunSpec,
  { shown }: Outline,
): string {
  return JSON.stringify([start, steps, seed, repeats, settings, shown]);
}

/** Has the engine check a scene, then starts its new runs and cancels the stale ones of the previous study. */
export async function openStudy(candidate: unknown, previous: Study | null): Promise<Study> {
  const source = sourceOf(candidate, writeProblem);
  const outline = await call(source, "outline", {});
  const scene = outline.defaults.reduce((sofar, { path, value }) => withValue(sofar, path, value), candidate as Scene);
  problemTexts.set(scene.problem, source.problem);

  const before = previous?.runs.map((run) => run.results) ?? [];
  const reusable = previous?.source.problem === source.problem ? before : [];
  const runs = outline.runs.map((runOutline, index): Run => {
    const spec = scene.runs[index] as RunSpec;
    const key = keyOf(scene, spec, outline);
    const results = reusable.find((old) => old.key === key) ?? new Results(key, source, index, runOutline.blocks);
    return { index, spec, outline: runOutline, results };
  });
  for (const old of before) if (!runs.some((run) => run.results === old)) old.cancel();

  await Promise.race([
    Promise.all(runs.map((run) => run.results.firstSight)),
    new Promise((resolve) => setTimeout(resolve, patience)),
  ]);
  return { scene, source, outline, runs };
}
