// How light the page is: its delays, frames, bytes and memory.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { classicalLessonNames as lessonNames } from "../lessons";
import { announceDrawing, exposeMemories, medianDelay, megabytesOf } from "./meters";
import { browser, median, newPage, origin, report, settled } from "./rig";

async function openLesson(page: Page, name: string): Promise<void> {
  await page.evaluate((lesson) => location.assign(`#lesson=${lesson}&explore=1`), name);
  await page.waitForFunction((lesson) => window.sgdlab.scene()?.lesson === lesson, name);
  await settled(page);
}

export async function sliders(): Promise<void> {
  const page = await newPage({ preludes: [announceDrawing] });
  const hands = {
    "from rest": () => settled(page).then(() => page.waitForTimeout(200)),
    "in a drag": () => page.waitForTimeout(30),
  };
  for (const [hand, between] of Object.entries(hands)) {
    const medians: [string, number][] = [];
    for (const name of lessonNames) {
      await openLesson(page, name);
      medians.push([name, await medianDelay(page, between)]);
    }
    medians.sort((a, b) => b[1] - a[1]);
    const typical: [string, number] = ["the median lesson", median(medians.map(([, delay]) => delay))];
    for (const [name, delay] of [typical, ...medians.filter(([, delay], i) => i === 0 || delay >= 50)]) {
      report(`Slider to new path ${hand}, ${name}`, `${delay.toFixed(0)} ms`, "< 50 ms", delay < 50);
    }
  }
  await page.close();
}

const crowded = (steps = 5000) => ({
  version: 1,
  problem: { kind: "least-squares", data: { generator: "linear", noise: 2 } },
  start: [-2, 3],
  steps,
  repeats: 250,
  runs: Array.from({ length: 8 }, (_, i) => ({ step: { size: 0.02 * (i + 1) }, batch: 1 + (i % 3) })),
  view: { cloud: true },
});

export async function frames(): Promise<void> {
  const page = await newPage();
  await page.evaluate((scene) => window.sgdlab.show(scene), crowded());
  await settled(page);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0;

  for (const [action, most] of [
    ["playing", 8],
    ["scrubbing", 30],
    ["zooming", 30],
    ["orbiting", 16],
  ] as const) {
    if (action === "orbiting") {
      await page.keyboard.press("d");
      await page.waitForTimeout(2000);
    }
    const before = await busy();
    const count = await page.evaluate(async (how) => {
      const playhead = document.querySelector(".scrubber input") as HTMLInputElement;
      const surface = document.querySelector(".surface") as HTMLElement;
      const { x, y, width, height } = surface.getBoundingClientRect();
      const scrub = (share: number) =>
        Object.assign(playhead, { value: String(share) }).dispatchEvent(new Event("input"));
      scrub(how === "playing" ? 0 : 1);
      if (how === "playing") document.querySelector<HTMLElement>(".transport .primary")?.click();
      let frame = 0;
      for (; how === "playing" ? playhead.value !== "1" : frame < 40; frame++) {
        if (how === "scrubbing") scrub(1 - frame / 400);
        const wheel = { deltaY: frame % 20 < 10 ? -20 : 20, clientX: x + width / 2, clientY: y + height / 2 };
        if (how === "zooming") surface.dispatchEvent(new WheelEvent("wheel", wheel));
        if (how === "orbiting") surface.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
        await new Promise(requestAnimationFrame);
      }
      return frame;
    }, action);
    const each = (1000 * ((await busy()) - before)) / count;
    report(`Main thread per frame, ${action}`, `${each.toFixed(1)} ms`, `< ${most} ms`, each < most);
  }

  await page.waitForTimeout(2000);
  const requested = await page.evaluate(async () => {
    let count = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => ++count && request(callback);
    await new Promise((resolve) => setTimeout(resolve, 2000));
    return count;
  });
  report("Frames requested at rest, in 2 s", String(requested), "none", requested === 0);
  await page.close();
}

export async function bytes(): Promise<void> {
  const compressed = (name: string) => gzipSync(readFileSync(`dist/site/${name || "index.html"}`)).length;
  const page = await browser.newPage({ locale: "ru", serviceWorkers: "block" });
  await page.addInitScript(() => {
    new MutationObserver(() => {
      const shown = document.querySelector(".words p") && document.querySelector(".loading .contour, .stage");
      if (shown && !performance.getEntriesByName("shown")[0]) performance.mark("shown");
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(origin);
  await settled(page);
  const early = await page.evaluate(() => {
    const shown = performance.getEntriesByName("shown")[0]?.startTime ?? Infinity;
    return performance
      .getEntriesByType("resource")
      .flatMap(({ name, startTime }) => (startTime < shown ? new URL(name).pathname : []));
  });
  await page.close();
  const first = ["", ...early].reduce((sum, name) => sum + compressed(name), 0);
  report(
    "Bytes before text and picture, in Russian, gzipped",
    `${(first / 1e3).toFixed(0)} KB`,
    "< 300 KB",
    first < 3e5,
  );

  // The offline copy makes a visit load every file but the example.
  const all = readdirSync("dist/site", { recursive: true, encoding: "utf8" }).filter(
    (name) => name.includes(".") && !name.startsWith("example"),
  );
  const visit = all.reduce((sum, name) => sum + compressed(name), 0);
  report("All that a visit loads, gzipped", `${(visit / 1e6).toFixed(2)} MB`, "< 5 MB", visit < 5e6);
  const single = statSync("dist/sgdlab.html").size;
  report("The single file", `${(single / 1e6).toFixed(2)} MB`, "< 8 MB", single < 8e6);
}

/** A first visit over a slow line, until the playhead has moved. */
export async function arrival(): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 40,
    downloadThroughput: 4e6 / 8,
    uploadThroughput: -1,
  });
  await page.goto(origin, { waitUntil: "commit" });
  const moving = () =>
    Number(document.querySelector<HTMLInputElement>(".scrubber input")?.value) > 0 && performance.now();
  const seconds = Number(await (await page.waitForFunction(moving, null, { timeout: 60_000 })).jsonValue()) / 1000;
  report("A first visit at 4 Mbit/s, until it moves", `${seconds.toFixed(1)} s`, "< 7 s", seconds < 7);
  await page.close();
}

export async function memory(): Promise<void> {
  const page = await newPage({ preludes: [exposeMemories] });
  const measured: number[] = [];
  for (let change = 1; change <= 500; change++) {
    // Each round goes through every lesson, and most changes cut into work still under way.
    const name = lessonNames[(change % 25) % lessonNames.length] as string;
    await page.evaluate((lesson) => location.assign(`#lesson=${lesson}&explore=1`), name);
    await page.waitForFunction((lesson) => window.sgdlab.scene()?.lesson === lesson, name, { polling: 20 });
    if (change % 25 === 0) await settled(page);
    if (change === 50 || change === 500) measured.push(await megabytesOf(page));
  }
  const [early = 0, late = 0] = measured;
  report(
    "Memory after 50 and 500 scene changes",
    `${early.toFixed(0)}, ${late.toFixed(0)} MB`,
    "within 10 %",
    late < 1.1 * early,
  );
  await page.close();

  const bySteps: number[] = [];
  for (const steps of [1e5, 1e6, 1e7]) {
    const fresh = await newPage({ preludes: [exposeMemories] });
    await fresh.evaluate((scene) => window.sgdlab.show(scene), { ...crowded(steps), repeats: 4 });
    await settled(fresh);
    bySteps.push(await megabytesOf(fresh));
    await fresh.close();
  }
  const figure = `${bySteps.map(Math.round).join(", ")} MB`;
  const level = bySteps.slice(1).every((longer, i) => longer < 1.2 * (bySteps[i] as number));
  report("Memory at 10⁵, 10⁶ and 10⁷ steps", figure, "< 1.2× each", level);
}
