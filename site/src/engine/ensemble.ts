import type { Jobs, Summary } from "../generated/engine";
import { pause } from "../platform/wait";
import { type Pool, slots } from "./pool";
import type { Source } from "./source";

export interface Watcher {
  /** Also called when the repeats begin again, after a worker has died. */
  onStart(): void;
  onSummary(summary: Summary): void;
  onCloud(points: Float32Array): void;
  onProgress(share: number): void;
}

/** The other repeats wait for so many milliseconds. While a slider moves the next change comes sooner, so they never start. */
const settlingTime = 120;

/** Spreads a run's blocks over the pool, and has one worker add them up in the given job. A tally is for pictures. */
export async function runEnsemble<Name extends "tally" | "result">(
  pool: Pool,
  source: Source,
  job: Name,
  run: number,
  blocks: number,
  outerSignal: AbortSignal,
  watcher?: Watcher,
): Promise<Jobs[Name]["result"]> {
  watcher?.onStart();
  const pictured = job === "tally";
  const finished = new AbortController();
  const { signal } = finished;
  outerSignal.throwIfAborted();
  outerSignal.addEventListener("abort", () => finished.abort(outerSignal.reason), { signal });
  const tally = await pool.start(source, job, { run }, { signal, onReport: watcher?.onSummary });

  let done = 0;
  const compute = async (block: number) => {
    let counted = 0;
    const onReport = (share: number) => {
      done += share - counted;
      counted = share;
      watcher?.onProgress(done / blocks);
    };
    const result = await (await pool.start(source, "block", { run, block, pictured }, { signal, onReport })).result;
    signal.throwIfAborted();
    onReport(1);
    if (result.cloud.length > 0) watcher?.onCloud(result.cloud);
    tally.feed({ ...result, cloud: new Float32Array() });
  };

  let next = 1;
  const fillSlot = async () => {
    if (pictured && blocks > 1) await pause(settlingTime);
    while (next < blocks) await pool.inSlot(async () => (next < blocks ? compute(next++) : undefined));
  };

  try {
    const [result] = await Promise.all([tally.result, compute(0), ...Array.from({ length: slots }, fillSlot)]);
    return result;
  } finally {
    finished.abort();
  }
}
