import type { Block } from "../generated/engine";

/** From the page to a worker. Each kind but the first two is a method of wasm/engine. */
export type Order =
  | { kind: "boot"; module: WebAssembly.Module }
  | { kind: "ping" }
  | { kind: "learn" | "learnTable"; id: number; text: string; table?: number }
  | { kind: "forget" | "cancel"; id: number }
  | { kind: "start"; id: number; request: { job: string; scene: string; problem: number }; args: object }
  | { kind: "feed"; id: number; block: Block };

/** From a worker to the page. */
export interface Reply {
  id: number;
  kind: "report" | "result" | "fault" | "crash" | "pong";
  value: unknown;
  /** The size of the engine's memory. */
  bytes: number;
}

/** The buffers of an object's own typed arrays, to move between threads instead of copying. */
export function buffersOf(value: unknown): ArrayBuffer[] {
  // Object.values would list each character of a string.
  const members = typeof value === "object" && value !== null ? Object.values(value) : [];
  return members.filter(ArrayBuffer.isView).map(({ buffer }) => buffer as ArrayBuffer);
}
