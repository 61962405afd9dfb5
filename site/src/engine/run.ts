import { runEnsemble } from "./ensemble";
import type { Source } from "./jobs";
import { call } from "./pool";

/** Splits anything that claims to be a scene; the engine says what is wrong with it. */
export function sourceOf(scene: unknown, writeProblem: (problem: unknown) => string = JSON.stringify): Source {
  if (typeof scene !== "object" || scene === null || Array.isArray(scene)) {
    return { problem: "", settings: JSON.stringify(scene) ?? "" };
  }
  const { problem, ...settings } = scene as { problem?: unknown };
  return { problem: problem === undefined ? "" : writeProblem(problem), settings: JSON.stringify(settings) };
}

/** Computes a scene without showing it: window.sgdlab.run. */
export async function runScene(scene: unknown): Promise<unknown> {
  const source = sourceOf(scene);
  const header = await call(source, "header", {});
  const finished = new AbortController();
  try {
    const runs = Array.from(header.blocks, async (blocks, run) =>
      JSON.parse((await runEnsemble(source, run, blocks, finished.signal)) as string),
    );
    return { ...JSON.parse(header.result), runs: await Promise.all(runs) };
  } finally {
    finished.abort();
  }
}
