import type { Block, Jobs } from "../generated/engine";
import { Fault } from "../text/catalogue";
import type { Message } from "../text/message";
import { Connection } from "./connection";
import { buffersOf, type Reply } from "./protocol";
import { isHeavy, type Source } from "./source";
import { Uploads } from "./uploads";

export interface Options<Name extends keyof Jobs> {
  signal?: AbortSignal;
  onReport?: (report: Jobs[Name]["report"]) => void;
}

export interface Started<Name extends keyof Jobs> {
  result: Promise<Jobs[Name]["result"]>;
  feed(block: Block): void;
}

interface Waiter {
  resolve(value: never): void;
  reject(reason: unknown): void;
  onReport: ((report: never) => void) | undefined;
  job: keyof Jobs;
}

/** The key of the fault that a job ends with when its worker dies. */
export const crashed = "page.workerDied";

const leanBytes = 15e6;

/** The jobs of one worker. */
export class Thread {
  alive = true;
  private retired = false;
  private nextId = 1;
  private readonly connection: Connection;
  private readonly uploads = new Uploads((order) => this.connection.send(order));
  private readonly waiters = new Map<number, Waiter>();

  constructor(
    module: WebAssembly.Module,
    private readonly onCrash: (cause: string) => void,
  ) {
    this.connection = new Connection(module, {
      isWaiting: () => !this.idle,
      onReply: (reply) => this.receive(reply),
      onDeath: (cause) => this.crash(String(cause)),
    });
  }

  get idle(): boolean {
    return this.waiters.size === 0;
  }

  /** How many jobs are at work. A tally mostly waits, but holds much memory. */
  get load(): number {
    return [...this.waiters.values()].reduce(
      (sum, { job }) => sum + (job === "tally" || job === "result" ? 0.05 : 1),
      0,
    );
  }

  /**
   * An engine's memory never shrinks. So one that has grown retires when it meets a new problem, which it would have to
   * build anyway. It does not retire for a table, which would take long to read again.
   */
  retiresAt(source: Source): boolean {
    this.retired =
      this.connection.bytes > leanBytes && !source.table && !isHeavy(source) && !this.uploads.holds(source);
    this.stopIfDone();
    return this.retired;
  }

  start<Name extends keyof Jobs>(
    source: Source,
    job: Name,
    args: Jobs[Name]["args"],
    { signal, onReport }: Options<Name>,
  ): Started<Name> {
    // Building a problem cannot be interrupted, and a heavy one may take minutes on a weak laptop.
    if (isHeavy(source)) this.connection.patience = 100;
    const id = this.nextId++;
    const cancel = () => {
      this.connection.send({ kind: "cancel", id });
      this.take(id)?.reject(signal?.reason);
    };
    const result = new Promise<Jobs[Name]["result"]>((resolve, reject) => {
      signal?.throwIfAborted();
      this.waiters.set(id, { resolve, reject, onReport, job });
      signal?.addEventListener("abort", cancel);
      const request = { job, scene: source.settings, problem: this.uploads.upload(source) };
      this.connection.send({ kind: "start", id, request, args });
    });
    return {
      result: result.finally(() => signal?.removeEventListener("abort", cancel)),
      feed: (block) => this.connection.send({ kind: "feed", id, block }, buffersOf(block)),
    };
  }

  stop(reason: unknown): void {
    this.alive = false;
    this.connection.close();
    for (const id of [...this.waiters.keys()]) this.take(id)?.reject(reason);
  }

  private stopIfDone(): void {
    if (this.alive && this.retired && this.idle) this.stop(undefined);
  }

  private crash(cause: string): void {
    if (!this.alive) return;
    this.onCrash(cause);
    this.stop(new Fault({ key: crashed, args: { cause } }));
  }

  private take(id: number): Waiter | undefined {
    const waiter = this.waiters.get(id);
    this.waiters.delete(id);
    this.stopIfDone();
    return waiter;
  }

  private receive({ id, kind, value }: Reply): void {
    if (kind === "report") this.waiters.get(id)?.onReport?.(value as never);
    else if (kind === "result") this.take(id)?.resolve(value as never);
    else this.take(id)?.reject(new Fault(value as Message));
  }
}
