// A worker's script: passes orders to wasm/engine and its replies back.
import { startGo } from "../platform/go";
import { buffersOf, type Order, type Reply } from "./protocol";

let memory: WebAssembly.Memory | undefined;

const send = (id: number, kind: Reply["kind"], value: unknown) =>
  postMessage({ id, kind, value, bytes: memory?.buffer.byteLength ?? 0 } satisfies Reply, {
    transfer: buffersOf(value),
  });

const crash = (cause: unknown) => send(0, "crash", String(cause));

// Posting a message to itself lets the worker read waiting orders, without the minimum delay of a timer.
const turns = new MessageChannel();
const host: Record<string, (...args: never[]) => void> = { send, askForTurn: () => turns.port1.postMessage(null) };
const call = (method: string, argument: object) => host[method]?.(argument as never);
turns.port2.onmessage = () => call("turn", {});

let booted: Promise<void>;

self.onmessage = ({ data: order }: MessageEvent<Order>) => {
  if (order.kind === "boot") {
    booted = startGo(order.module, { host }).then((go) => {
      memory = go.memory;
      go.ended.then(() => crash("exit"), crash);
    }, crash);
  } else if (order.kind === "ping") {
    send(0, "pong", null);
  } else {
    booted.then(() => call(order.kind, order)).catch(crash);
  }
};
