import type { Jobs } from "../generated/engine";
import { Fault } from "../text/catalogue";
import { programModule } from "./programs";
import { isHeavy, type Source } from "./source";
import { crashed, type Options, type Started, Thread } from "./thread";

const threadCount = Math.min(navigator.hardwareConcurrency || 2, 6);

/** How many blocks may be under way. Two to a thread keep it busy while the page is drawing. */
export const slots = 2 * threadCount;

async function engineModule(): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== "object") throw new Fault({ key: "page.noWebAssembly" });
  return programModule("engine").catch((cause) => {
    throw cause instanceof Fault ? cause : new Fault({ key: "page.loadFailed", args: { cause: String(cause) } });
  });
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

/** The workers. They start when they are first needed, and again after they were stopped. */
export class Pool {
  private threads: Thread[] = [];
  private busySlots = 0;
  private readonly waitingForSlots: (() => void)[] = [];

  constructor(private readonly onCrash: (cause: string) => void) {}

  /** Starts a job at once on the least busy thread, where it takes turns with the others. */
  async start<Name extends keyof Jobs>(
    source: Source,
    job: Name,
    args: Jobs[Name]["args"],
    options: Options<Name> = {},
  ): Promise<Started<Name>> {
    const module = await engineModule();
    this.threads = this.threads.filter((thread) => thread.alive && !thread.retiresAt(source));
    while (this.threads.length < threadCount) this.threads.push(new Thread(module, this.onCrash));
    const idlest = this.threads
      .slice(0, isHeavy(source) ? 2 : undefined)
      .reduce((best, thread) => (thread.load < best.load ? thread : best));
    return idlest.start(source, job, args, options);
  }

  /** Runs bulk work when a slot is free, first come first served, so that it never crowds out a first path. */
  async inSlot<T>(work: () => Promise<T>): Promise<T> {
    if (this.busySlots < slots) this.busySlots++;
    else await new Promise<void>((resolve) => this.waitingForSlots.push(resolve));
    try {
      return await work();
    } finally {
      const next = this.waitingForSlots.shift();
      if (next) next();
      else this.busySlots--;
    }
  }

  /** Ends the workers that are at work. Their jobs fail for the given reason. */
  stopBusy(reason: Fault): void {
    for (const thread of this.threads) if (!thread.idle) thread.stop(reason);
  }

  stopIdle(): void {
    for (const thread of this.threads) if (thread.idle) thread.stop(undefined);
  }
}
