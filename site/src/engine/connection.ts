import workerSource from "build:worker";
import { t } from "../text/catalogue";
import { scriptUrl } from "./programs";
import type { Order, Reply } from "./protocol";

interface Listener {
  /** Whether any answer is awaited. */
  isWaiting(): boolean;
  onReply(reply: Reply): void;
  onDeath(cause: unknown): void;
}

let workerUrl: string | undefined;

/** The connection to one Web Worker. It notices when the worker dies. */
export class Connection {
  /** The size of the engine's memory. */
  bytes = 0;
  /** How many checks in a row may go unanswered. */
  patience = 15;
  private readonly worker: Worker;
  private readonly timer = window.setInterval(() => this.checkPulse(), 3000);
  private silentChecks = 0;

  constructor(
    module: WebAssembly.Module,
    private readonly listener: Listener,
  ) {
    workerUrl ??= scriptUrl(workerSource);
    this.worker = new Worker(workerUrl);
    this.worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      [this.bytes, this.silentChecks] = [reply.bytes, 0];
      if (reply.kind === "crash") listener.onDeath(reply.value);
      else if (reply.kind !== "pong") listener.onReply(reply);
    };
    this.worker.onerror = (event) => {
      event.preventDefault();
      listener.onDeath(event.message ?? t("page.noAnswer"));
    };
    this.send({ kind: "boot", module });
  }

  send(order: Order, transfer: ArrayBuffer[] = []): void {
    this.worker.postMessage(order, transfer);
  }

  close(): void {
    clearInterval(this.timer);
    this.worker.terminate();
  }

  /** A worker that is killed says nothing. Checks are counted, not timed, so that a sleeping laptop kills none. */
  private checkPulse(): void {
    if (!this.listener.isWaiting()) this.silentChecks = 0;
    else if (++this.silentChecks > this.patience) this.listener.onDeath(t("page.noAnswer"));
    else this.send({ kind: "ping" });
  }
}
