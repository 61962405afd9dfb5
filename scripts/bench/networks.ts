// Networks: the engine against JavaScript, and the budgets of their lessons.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { networkLessonNames } from "../lessons";
import { announceDrawing, exposeMemories, medianDelay, megabytesOf } from "./meters";
import { moduleOf, newPage, ratioOfTimes, report, settled, timeOf } from "./rig";
import { type NetworkWorkload, trainAny } from "./rivalNetwork";

const baselineSource = readFileSync("scripts/bench/baseline-network.mjs", "utf8");
const { workloads } = (await import(moduleOf(baselineSource))) as {
  workloads: Record<"single" | "batch", NetworkWorkload>;
};

interface Table {
  x: number[][];
  y: number[];
}

/** 200 points of a square, labelled mostly by their quadrant. */
function quadrants(): Table {
  const x = Array.from({ length: 200 }, (_, i) => [Math.sin(i * i + 1), Math.sin(3 * i * i + i)]);
  return { x, y: x.map(([a = 0, b = 0], i) => (a * b + 0.1 * Math.sin(7 * i) > 0 ? 1 : -1)) };
}

function digits(): Table {
  const rows = readFileSync("sim/data/sets/digits.csv", "utf8").trim().split("\n").slice(1, 401);
  const cells = rows.map((row) => row.split(",").map(Number));
  return { x: cells.map((row) => row.slice(0, -1).map((pixel) => pixel / 16)), y: cells.map((row) => row.at(-1) ?? 0) };
}

async function speedUp(page: Page, source: string, table: Table, workload: NetworkWorkload): Promise<number> {
  const { hidden, activation, classes, adam, size, batch, steps, repeats } = workload;
  const widths = [table.x[0]?.length ?? 0, ...hidden, classes ?? 1];
  const start = widths.slice(1).flatMap((outputs, layer) => {
    const inputs = widths[layer] as number;
    return Array.from({ length: outputs * (inputs + 1) }, (_, j) => Math.sin(j * j + layer + 1) / Math.sqrt(inputs));
  });
  const scene = {
    version: 1,
    problem: { kind: "network", hidden, activation, loss: classes ? "softmax" : "logistic", data: table },
    start,
    steps,
    repeats,
    runs: [{ step: { size }, batch, method: { kind: adam ? "adam" : "sgd" } }],
  };
  const rival = () =>
    page.evaluate(
      async ({ address, table, start, workload }) => {
        const { train } = await new Function("address", "return import(address)")(address);
        const began = performance.now();
        const losses = train(table.x, table.y, start, workload);
        return { time: performance.now() - began, loss: losses.at(-1) as number };
      },
      { address: moduleOf(source, workload), table, start, workload },
    );
  // The last loss of a few repeats of a network is noisy.
  return ratioOfTimes(rival, () => timeOf(page, scene), 2);
}

export async function networks(): Promise<void> {
  for (const [workers, targets] of [
    [1, { single: 3.2, batch: 5 }],
    [undefined, { single: 5, batch: 7.5 }],
  ] as const) {
    const page = await newPage({ workers });
    for (const name of ["single", "batch"] as const) {
      const ratio = await speedUp(page, baselineSource, quadrants(), workloads[name]);
      const what = `${workers ? "One worker" : "All workers"}, network, ${name}`;
      report(what, `${ratio.toFixed(2)}×`, `≥ ${targets[name]}×`, ratio >= targets[name]);
    }
    await page.close();
  }
}

export async function networkShapes(): Promise<void> {
  const page = await newPage({ workers: 1 });
  const source = `const __name = (f) => f; export const train = ${trainAny}`;
  const shapes: [string, Partial<NetworkWorkload>, Table?][] = [
    ["widths 5", { hidden: [5, 5], repeats: 8 }],
    ["widths 17", { hidden: [17, 17] }],
    ["widths 64", { hidden: [64, 64], steps: 6000 }],
    ["ReLU", { activation: "relu" }],
    ["softmax on digits", { hidden: [24], classes: 10, steps: 10_000 }, digits()],
    ["Adam", { adam: true, size: 0.002 }],
  ];
  for (const [what, shape, table = quadrants()] of shapes) {
    for (const batch of [1, 32]) {
      const own = { ...workloads.single, steps: 40_000, repeats: 4, ...shape, batch };
      const steps = batch === 1 ? own.steps : Math.max(own.steps / 20, 1200);
      const ratio = await speedUp(page, source, table, {
        ...own,
        steps,
        repeats: own.repeats / (steps === 1200 ? 4 : 1),
      });
      report(`One worker, network with ${what}, b = ${batch}`, `${ratio.toFixed(2)}×`, "≥ 2.5×", ratio >= 2.5);
    }
  }
  await page.close();
}

/** From the change of address to the first stage frame that has the lesson's start marked. */
async function delayOfFirstPath(lesson: string): Promise<number> {
  const began = performance.now();
  location.assign(`#lesson=${lesson}&explore=1`);
  do await new Promise((resolve) => addEventListener("drawn", resolve, { once: true }));
  while (window.sgdlab.scene()?.lesson !== lesson || !document.querySelector(".stage .start-ring"));
  return performance.now() - began;
}

export async function networkLessons(): Promise<void> {
  const worst = { first: 0, all: 0, slider: 0, memory: 0 };
  for (const name of networkLessonNames) {
    const page = await newPage({ preludes: [announceDrawing, exposeMemories] });
    const began = performance.now();
    const first = await page.evaluate(delayOfFirstPath, name);
    await settled(page);
    const all = (performance.now() - began) / 1000;
    const [memory, slider] = [await megabytesOf(page), await medianDelay(page, () => page.waitForTimeout(200))];
    console.log(
      `  ${name}: ${first.toFixed(0)} ms, ${all.toFixed(1)} s, ${slider.toFixed(0)} ms, ${memory.toFixed(0)} MB`,
    );
    for (const [key, value] of Object.entries({ first, all, slider, memory }) as [keyof typeof worst, number][]) {
      worst[key] = Math.max(worst[key], value);
    }
    await page.close();
  }
  report("The worst network lesson: its first path", `${worst.first.toFixed(0)} ms`, "< 1000 ms", worst.first < 1000);
  report("all its repeats", `${worst.all.toFixed(1)} s`, "< 20 s", worst.all < 20);
  report("a slider's first answer", `${worst.slider.toFixed(0)} ms`, "< 100 ms", worst.slider < 100);
  report("memory", `${worst.memory.toFixed(0)} MB`, "< 500 MB", worst.memory < 500);
}
