import unpacker from "build:unpacker";
import { signal } from "@preact/signals";
import { assetText, readAsset } from "../platform/assets";
import { Fault } from "../text/catalogue";

export type Program = "engine" | "stage";

/** The share of the engine that is loaded and compiled, from 0 to 1. */
export const loadProgress = signal(0);

export const scriptUrl = (source: string): string =>
  URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/** A worker that never starts has no message. The host or the browser has then forbidden it. */
const workerFault = ({ message }: ErrorEvent): Error =>
  message ? new Error(message) : new Fault({ key: "page.noWorkers" });

function unpack(decoder: WebAssembly.Module, text: string): Promise<ArrayBuffer> {
  const worker = new Worker(scriptUrl(unpacker));
  return new Promise<ArrayBuffer>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(workerFault(event));
    };
    worker.postMessage({ decoder, text });
  }).finally(() => worker.terminate());
}

let decoderModule: Promise<WebAssembly.Module> | undefined;

async function compile(program: Program): Promise<WebAssembly.Module> {
  decoderModule ??= readAsset("brotli").then(async (response) => WebAssembly.compile(await response.arrayBuffer()));
  const advance = (share: number) => {
    if (program === "engine") loadProgress.value += 0.9 * share;
  };
  const bytes = await unpack(...(await Promise.all([decoderModule, assetText(program, advance)])));
  return WebAssembly.compile(bytes);
}

const modules: Partial<Record<Program, Promise<WebAssembly.Module>>> = {};

export function programModule(program: Program): Promise<WebAssembly.Module> {
  modules[program] ??= compile(program);
  return modules[program];
}
