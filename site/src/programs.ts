import { signal } from "@preact/signals";
import { readAsset } from "./assets";

export type Program = "engine" | "stage";

/** The share of the engine that is loaded and compiled, from 0 to 1. */
export const loadProgress = signal(0);

async function compile(program: Program): Promise<WebAssembly.Module> {
  const bytes = await readAsset(program, (share) => {
    if (program === "engine") loadProgress.value += 0.9 * share;
  });
  return WebAssembly.compile(await bytes.arrayBuffer());
}

const modules: Partial<Record<Program, Promise<WebAssembly.Module>>> = {};

export function programModule(program: Program): Promise<WebAssembly.Module> {
  modules[program] ??= compile(program);
  return modules[program];
}
