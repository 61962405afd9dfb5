// Edits that must not compile. Nothing imports this file; tsc fails if any of them stops being an error.
import { withValue } from "./paths";
import type { Scene } from "./scene";

export const edits = (scene: Scene): Scene[] => [
  withValue(scene, "runs[#1].step.size", 0.1),
  // @ts-expect-error: a misspelt path.
  withValue(scene, "runs[#1].step.sise", 0.1),
  // @ts-expect-error: a run named by its place, which changes when another is removed.
  withValue(scene, "runs[1].step.size", 0.1),
  // @ts-expect-error: text for a number.
  withValue(scene, "runs[#1].step.size", "0.1"),
  // @ts-expect-error: a method that the engine does not have.
  withValue(scene, "runs[#1].method.kind", "adem"),
  // @ts-expect-error: a constant of another method.
  withValue(scene, "runs[#1].method", { kind: "sgd", beta2: 0.9 }),
];
