// A student's choices, as they stand in a scene.
import { changesBetween } from "./changes";
import { type Attempt, type Goal, judgedRun } from "./documents";
import { getIn } from "./json";
import { idOf, type Scene } from "./scene";

/** The path in a scene of one of a goal's free settings. */
export const pathOfFree = (free: string, runId: number): string => free.replace(/^run\./, `runs[#${runId}].`);

/** The values of a goal's free settings. Nothing is returned if the goal's run has been removed. */
export function attemptIn(scene: Scene, goal: Goal, opening: Scene): Attempt | undefined {
  const runId = judgedRun(goal, opening);
  // A table may be larger than a hand-in, so it is left out while it is the lesson's.
  const choicesAt = (path: string): [string, unknown][] => {
    const [value, usual] = [getIn(scene, pathOfFree(path, runId)), getIn(opening, path)];
    if (path === "problem" || path === "problem.data")
      return Object.keys({ ...(usual as object), ...(value as object) }).flatMap((key) => choicesAt(`${path}.${key}`));
    const isTable = /^problem\.data\.(csv|x|y)$/.test(path);
    return isTable && JSON.stringify(value) === JSON.stringify(usual) ? [] : [[path, value ?? null]];
  };
  return scene.runs.some((run) => idOf(run) === runId) ? Object.fromEntries(goal.free.flatMap(choicesAt)) : undefined;
}

/** The paths at which two scenes would give one run different results. */
export function differencesOfRun(a: Scene, b: Scene, runId: number): string[] {
  const experimentOf = ({ problem, start, steps, epochs, seed, runs }: Scene) => {
    const run = runs.find((one) => idOf(one) === runId);
    return { problem, start, steps, epochs, seed, run: { ...run, label: "" } };
  };
  return Object.keys(changesBetween(experimentOf(a), experimentOf(b)));
}
