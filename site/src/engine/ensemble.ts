import { pause } from "../wait";
import type { Summary } from "./jobs";
import { callOnce, inLane, lanes, outlastingCrashes, start } from "./pool";
import type { Source } from "./source";

export interface Watcher {
  /** Also called when the repeats begin again, after a worker has died. */
  onStart(): void;
  onSummary(summary: Summary): void;
  onCloud(points: Float32Array): void;
  onProgress(share: number): void;
}

/** While a slider moves, the next change comes sooner than this, and only first repeats are computed. */
const settlingTime = 120;

/** Spreads a run's blocks over the pool and has one worker tally them. With a watcher, it measures for pictures. */
export const runEnsemble: typeof attempt = (...run) => outlastingCrashes(() => attempt(...run));

async function attempt(
  source: Source,
  run: number,
  blocks: number,
  outerSignal: AbortSignal,
  watcher?: Watcher,
): Promise<Summary | string> {
  watcher?.onStart();
  const pictures = watcher !== undefined;
  const finished = new AbortController();
  const { signal } = finished;
  outerSignal.throwIfAborted();
  outerSignal.addEventListener("abort", () => finished.abort(outerSignal.reason), { signal });
  const tally = await start(source, "tally", { run, pictures }, { signal, onReport: watcher?.onSummary });

  let done = 0;
  const compute = async (block: number) => {
    let counted = 0;
    const onReport = (share: number) => {
      done += share - counted;
      counted = share;
      watcher?.onProgress(done / blocks);
    };
    const result = await callOnce(source, "block", { run, block, pictures }, { signal, onReport });
    signal.throwIfAborted();
    onReport(1);
    if (result.cloud.length > 0) watcher?.onCloud(result.cloud);
    tally.feed({ ...result, cloud: new Float32Array() });
  };

  let next = 1;
  const lane = async () => {
    if (pictures && blocks > 1) await pause(settlingTime);
    while (next < blocks) await inLane(async () => (next < blocks ? compute(next++) : undefined));
  };

  try {
    const [result] = await Promise.all([tally.result, compute(0), ...Array.from({ length: lanes }, lane)]);
    return result;
  } finally {
    finished.abort();
  }
}
