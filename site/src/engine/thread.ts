import workerSource from "build:worker";
import { scriptUrl } from "../programs";
import { notice } from "../state/notice";
import { Fault, type Message, t } from "../text/catalogue";
import type { Block, Jobs } from "./jobs";
import { buffersOf, type Order, type Reply } from "./protocol";
import { isHeavy, type Source } from "./source";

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

const [keptProblems, keptTables] = [3, 2];
const leanBytes = 15e6;
let workerUrl: string | undefined;
let nextId = 1;

/** One Web Worker running the engine. */
export class Thread {
  alive = true;
  private readonly worker: Worker;
  private readonly pulse: number;
  private silentChecks = 0;
  private bytes = 0;
  private retired = false;
  /** Building a problem cannot be interrupted, and a heavy one may take minutes on a weak laptop. */
  private patience = 15;
  private readonly waiters = new Map<number, Waiter>();
  /** The problems and tables that the worker holds, least recently used first. */
  private readonly problems = new Map<string, number>();
  private readonly tables = new Map<number, number>();

  constructor(module: WebAssembly.Module) {
    workerUrl ??= scriptUrl(workerSource);
    this.worker = new Worker(workerUrl);
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.crash(event.message ?? t("page.noAnswer"));
    };
    this.pulse = window.setInterval(() => this.checkPulse(), 3000);
    this.send({ kind: "boot", module });
  }

  get idle(): boolean {
    return this.waiters.size === 0;
  }

  /** How many jobs are at work. A tally mostly waits, but holds much memory. */
  get load(): number {
    return [...this.waiters.values()].reduce((sum, { job }) => sum + (job === "tally" ? 0.05 : 1), 0);
  }

  /**
   * An engine's memory never shrinks. So one that has grown retires when it meets a new problem, which it would have to
   * build anyway. Tables are dear to read again, and it stays for those.
   */
  retiresAt(source: Source): boolean {
    this.retired = this.bytes > leanBytes && !source.table && !isHeavy(source) && !this.problems.has(source.problem);
    this.stopIfDone();
    return this.retired;
  }

  start<Name extends keyof Jobs>(
    source: Source,
    job: Name,
    args: Jobs[Name]["args"],
    { signal, onReport }: Options<Name>,
  ): Started<Name> {
    if (isHeavy(source)) this.patience = 100;
    const id = nextId++;
    const cancel = () => {
      this.send({ kind: "cancel", id });
      this.take(id)?.reject(signal?.reason);
    };
    const result = new Promise<Jobs[Name]["result"]>((resolve, reject) => {
      signal?.throwIfAborted();
      this.waiters.set(id, { resolve, reject, onReport, job });
      signal?.addEventListener("abort", cancel);
      const request = { job, scene: source.settings, problem: this.teach(source), args: JSON.stringify(args) };
      this.send({ kind: "start", id, request });
    });
    return {
      result: result.finally(() => signal?.removeEventListener("abort", cancel)),
      feed: (block) => this.send({ kind: "feed", id, block }, buffersOf(block)),
    };
  }

  stop(reason: unknown): void {
    this.alive = false;
    clearInterval(this.pulse);
    this.worker.terminate();
    for (const id of [...this.waiters.keys()]) this.take(id)?.reject(reason);
  }

  private stopIfDone(): void {
    if (this.alive && this.retired && this.idle) this.stop(undefined);
  }

  private crash(cause: unknown): void {
    if (!this.alive) return;
    notice.value = { key: "page.workerReplaced", args: { cause: String(cause) } };
    this.stop(new Fault({ key: crashed, args: { cause: String(cause) } }));
  }

  /** A worker that is killed says nothing. Checks are counted, not timed, so that a sleeping laptop kills none. */
  private checkPulse(): void {
    if (this.idle) this.silentChecks = 0;
    else if (++this.silentChecks > this.patience) this.crash(t("page.noAnswer"));
    else this.send({ kind: "ping" });
  }

  private teach({ problem, table }: Source): number {
    const tableId =
      table && this.remember(this.tables, table.id, keptTables, (id) => ({ kind: "learnTable", id, text: table.text }));
    return this.remember(this.problems, problem, keptProblems, (id) => ({
      kind: "learn",
      id,
      text: problem,
      table: tableId,
    }));
  }

  /** Sends something unless the worker holds it, and has the worker forget what was used longest ago. */
  private remember<Key>(held: Map<Key, number>, key: Key, most: number, order: (id: number) => Order): number {
    const id = held.get(key) ?? nextId++;
    if (!held.delete(key)) this.send(order(id));
    held.set(key, id);
    for (const [oldKey, oldId] of [...held].slice(0, -most)) {
      held.delete(oldKey);
      this.send({ kind: "forget", id: oldId });
    }
    return id;
  }

  private send(order: Order, transfer: ArrayBuffer[] = []): void {
    this.worker.postMessage(order, transfer);
  }

  private take(id: number): Waiter | undefined {
    const waiter = this.waiters.get(id);
    this.waiters.delete(id);
    this.stopIfDone();
    return waiter;
  }

  private receive({ id, kind, value, bytes }: Reply): void {
    this.bytes = bytes;
    this.silentChecks = 0;
    if (kind === "pong") return;
    if (kind === "crash") this.crash(value);
    else if (kind === "report") this.waiters.get(id)?.onReport?.(value as never);
    else if (kind === "result") this.take(id)?.resolve(value as never);
    else this.take(id)?.reject(new Fault(value as Message));
  }
}
