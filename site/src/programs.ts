// The two WebAssembly programs travel as base64 of gzip. The single file holds that text; the site loads
// it in parts by script tags, which unlike fetch also work from disk and in a sandboxed frame.
import { signal } from "@preact/signals";

export type Program = "engine" | "stage";

/** The share of the programs that is loaded and compiled, from 0 to 1. */
export const loadProgress = signal(0);

const parsed = new Promise<void>((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", () => resolve());
  else resolve();
});

function loadPart(url: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: url });
    script.addEventListener("load", () => resolve(script.dataset.part ?? ""));
    script.addEventListener("error", () => reject(new Error(url)));
    document.head.append(script);
    script.remove();
  });
}

/** Returns a program's base64 text, and calls `advance` with each share of it that arrives. */
export async function programText(program: Program, advance = (_share: number) => {}): Promise<string> {
  await parsed;
  const holder = document.getElementById(`program-${program}`);
  const urls = holder?.dataset.parts?.split(" ");
  if (!urls) {
    advance(1);
    return holder?.textContent ?? "";
  }
  const parts = urls.map((url) => loadPart(url).finally(() => advance(1 / urls.length)));
  return (await Promise.all(parts)).join("");
}

async function compile(program: Program): Promise<WebAssembly.Module> {
  const text = atob(
    await programText(program, (share) => {
      loadProgress.value += 0.4 * share;
    }),
  );
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(bytes).arrayBuffer());
  loadProgress.value += 0.1;
  return module;
}

const modules: Partial<Record<Program, Promise<WebAssembly.Module>>> = {};

export function programModule(program: Program): Promise<WebAssembly.Module> {
  modules[program] ??= compile(program);
  return modules[program];
}
