import type { Source } from "../engine/source";
import type { Outline, RunOutline } from "../generated/engine";
import type { Results } from "./results";
import type { FocusSpec, RunSpec, Scene } from "./scene";

export interface Run {
  /** Its place in the scene, by which the engine's jobs name it. */
  index: number;
  /** Stays the same when other runs are removed, and picks its colour. */
  id: number;
  spec: RunSpec;
  outline: RunOutline;
  results: Results;
}

/** A scene that the engine has accepted and filled in. */
export interface Outlined {
  scene: Scene;
  source: Source;
  outline: Outline;
}

/** Such a scene with its results. */
export interface Study extends Outlined {
  /** Changes when the problem does. */
  problemId: number;
  runs: Run[];
}

export const isNetwork = ({ outline }: Pick<Study, "outline">): boolean => outline.plane.kind === "trajectory";

/** Whether the stage shows the test loss, and not the training loss. */
export const showsTest = ({ scene, outline }: Study): boolean => scene.view.ground === "test" && outline.hasTestRows;

/** The run that a panel is about: the one it names, or else the first. */
export const focusOf = ({ runs }: Study, { run }: FocusSpec): Run =>
  runs.find(({ id }) => id === run) ?? (runs[0] as Run);
