import type { Block } from "./jobs";

/** From the page to a worker. Each kind but the first two is a method of wasm/engine. */
export type Order =
  | { kind: "boot"; module: WebAssembly.Module }
  | { kind: "ping" }
  | { kind: "learn" | "learnTable"; id: number; text: string; table?: number }
  | { kind: "forget" | "cancel"; id: number }
  | { kind: "start"; id: number; request: { job: string; scene: string; problem: number; args: string } }
  | { kind: "feed"; id: number; block: Block };

/** From a worker to the page. */
export interface Reply {
  id: number;
  kind: "report" | "result" | "fault" | "crash" | "pong";
  value: unknown;
  /** The size of the engine's memory. */
  bytes: number;
}

/** The buffers of a value's own typed arrays, to move between threads instead of copying. */
export const buffersOf = (value: unknown): ArrayBuffer[] =>
  Object.values(value ?? {}).flatMap((member) => (ArrayBuffer.isView(member) ? [member.buffer as ArrayBuffer] : []));
