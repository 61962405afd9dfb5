// What the benchmarks share: a browser, the built site on loopback, and a way to print a figure.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { chromium, type Page } from "@playwright/test";
import sirv from "sirv";
import { chromiumFlags, findChromium } from "../browser";

declare global {
  interface Window {
    sgdlab: {
      run(scene: unknown): Promise<{ runs: { meanLoss: number[] }[] }>;
      show(scene: unknown): Promise<void>;
      scene(): { lesson?: string } | undefined;
    };
  }
}

const files = sirv("dist/site");
const server = createServer((request, response) => {
  // Isolation gives fine timers, and lets the page measure its own memory.
  response
    .setHeader("cross-origin-opener-policy", "same-origin")
    .setHeader("cross-origin-embedder-policy", "require-corp");
  files(request, response);
});
await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
export const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

export const browser = await chromium.launch({
  executablePath: findChromium(),
  args: [...chromiumFlags, "--enable-blink-features=ForceEagerMeasureMemory"],
});

export async function closeRig(): Promise<void> {
  await browser.close();
  server.close();
}

export async function settled(page: Page): Promise<void> {
  await page.waitForFunction(() => document.querySelector("canvas") && !document.querySelector("[data-busy]"), null, {
    timeout: 120_000,
    polling: 50,
  });
}

/** Opens a finished, still lesson. */
export async function newPage({ workers, prelude }: { workers?: number; prelude?(): void } = {}): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  // tsx names functions with a helper that the page lacks.
  await page.addInitScript("globalThis.__name = (f) => f");
  if (prelude) await page.addInitScript(prelude);
  if (workers)
    await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), workers);
  await page.goto(`${origin}/#lesson=unbiased`);
  await settled(page);
  return page;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] as number;

export function report(what: string, figure: string, target: string, met: boolean): void {
  console.log(`${what.padEnd(58)}${figure.padStart(16)}   ${target.padEnd(16)}${met ? "" : "MISSED"}`);
}
