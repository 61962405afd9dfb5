import type { Jobs } from "../generated/engine";
import { programModule } from "../programs";
import { Fault } from "../text/catalogue";
import { isHeavy, type Source } from "./source";
import { crashed, type Options, type Started, Thread } from "./thread";

const threadCount = Math.min(navigator.hardwareConcurrency || 2, 6);

/** How many blocks may be under way. Two to a thread keep it busy while the page is drawing. */
export const slots = 2 * threadCount;

let threads: Thread[] = [];

async function engineModule(): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== "object") throw new Fault({ key: "page.noWebAssembly" });
  return programModule("engine").catch((cause) => {
    throw cause instanceof Fault ? cause : new Fault({ key: "page.loadFailed", args: { cause: String(cause) } });
  });
}

/** Starts a job at once on the least busy thread, where it takes turns with the others. */
export async function start<Name extends keyof Jobs>(
  source: Source,
  job: Name,
  args: Jobs[Name]["args"],
  options: Options<Name> = {},
): Promise<Started<Name>> {
  const module = await engineModule();
  threads = threads.filter((thread) => thread.alive && !thread.retiresAt(source));
  while (threads.length < threadCount) threads.push(new Thread(module));
  const idlest = threads
    .slice(0, isHeavy(source) ? 2 : undefined)
    .reduce((best, thread) => (thread.load < best.load ? thread : best));
  return idlest.start(source, job, args, options);
}

/** Does work again if a worker dies under it. Work that kills three in a row is given up. */
export async function outlastingCrashes<T>(work: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Fault && error.key === crashed) || tries === 3) throw error;
    }
  }
}

export const callOnce = async <Name extends keyof Jobs>(
  source: Source,
  job: Name,
  args: Jobs[Name]["args"],
  options?: Options<Name>,
): Promise<Jobs[Name]["result"]> => (await start(source, job, args, options)).result;

export const call: typeof callOnce = (...job) => outlastingCrashes(() => callOnce(...job));

let busySlots = 0;
const queue: (() => void)[] = [];

/** Runs bulk work when a slot is free, first come first served, so that it never crowds out a first path. */
export async function inSlot<T>(work: () => Promise<T>): Promise<T> {
  if (busySlots < slots) busySlots++;
  else await new Promise<void>((resolve) => queue.push(resolve));
  try {
    return await work();
  } finally {
    const next = queue.shift();
    if (next) next();
    else busySlots--;
  }
}

/** Ends the workers that are at work. Their jobs fail for the given reason. */
export function stopThreads(reason: Fault): void {
  for (const thread of threads) if (!thread.idle) thread.stop(reason);
}

/** Ends the workers that have nothing to do, once cancelled jobs have had time to leave. New ones start on demand. */
export function releaseThreads(): void {
  setTimeout(() => {
    for (const thread of threads) if (thread.idle) thread.stop(undefined);
  }, 200);
}
