import type { Engine } from "./engine";
import { sourceOf } from "./source";

/** Computes a scene without showing it: window.sgdlab.run. */
export async function runScene(engine: Engine, scene: unknown): Promise<unknown> {
  const source = sourceOf(scene);
  const header = await engine.call(source, "header", {});
  const finished = new AbortController();
  try {
    const runs = Array.from(header.blocks, async (blocks, run) =>
      JSON.parse(await engine.repeat(source, "result", run, blocks, finished.signal)),
    );
    return { ...JSON.parse(header.result), runs: await Promise.all(runs) };
  } finally {
    finished.abort();
  }
}
