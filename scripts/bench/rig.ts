// What the benchmarks share: a browser, the built site on loopback, and a way to print a figure.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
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

// The site as a host that compresses would send it.
const folder = ".tools/gzipped-site";
rmSync(folder, { recursive: true, force: true });
cpSync("dist/site", folder, { recursive: true });
for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.includes(".")))
  writeFileSync(`${folder}/${name}.gz`, gzipSync(readFileSync(`${folder}/${name}`)));
const files = sirv(folder, { gzip: true });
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
export async function newPage({
  workers,
  preludes = [],
}: {
  workers?: number;
  preludes?: (() => void)[];
} = {}): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  // tsx names functions with a helper that the page lacks.
  await page.addInitScript("globalThis.__name = (f) => f");
  for (const prelude of preludes) await page.addInitScript(prelude);
  if (workers)
    await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), workers);
  await page.goto(`${origin}/#lesson=unbiased&explore=1`);
  await settled(page);
  return page;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] as number;

export function report(what: string, figure: string, target: string, met: boolean): void {
  console.log(`${what.padEnd(58)}${figure.padStart(16)}   ${target.padEnd(16)}${met ? "" : "MISSED"}`);
}

/** The address of a module. Each shape gets one of its own, as a simulator for that shape would be. */
export const moduleOf = (source: string, shape: unknown = ""): string =>
  `data:text/javascript,${encodeURIComponent(`${source}\n// ${JSON.stringify(shape)}`)}`;

interface Timed {
  time: number;
  loss: number;
}

export const timeOf = (page: Page, scene: unknown): Promise<Timed> =>
  page.evaluate(async (value) => {
    const began = performance.now();
    const { runs } = await window.sgdlab.run(value);
    return { time: performance.now() - began, loss: runs.at(-1)?.meanLoss.at(-1) as number };
  }, scene);

/** The median over three rounds in which the two take turns, after one to warm up. Their losses must agree within a factor. */
export async function ratioOfTimes(
  first: () => Promise<Timed>,
  second: () => Promise<Timed>,
  factor = 1.05,
): Promise<number> {
  const ratios: number[] = [];
  for (let round = 0; round <= 3; round++) {
    const [a, b] = [await first(), await second()];
    if (!(Math.abs(Math.log(a.loss / b.loss)) < Math.log(factor)))
      throw new Error(`The losses differ: ${a.loss}, ${b.loss}`);
    ratios.push(a.time / b.time);
  }
  return median(ratios.slice(1));
}
