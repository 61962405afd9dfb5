// The engine against JavaScript, and against itself at ten times the size.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { median, moduleOf, newPage, ratioOfTimes, report, timeOf } from "./rig";
import { leastSquares, twoWells, type Workload } from "./rivals";

const baselineSource = readFileSync("scripts/bench/baseline.mjs", "utf8");
const { workloads } = (await import(moduleOf(baselineSource))) as {
  workloads: Record<"long" | "lesson", Workload>;
};

const rivals = {
  logistic: baselineSource,
  "least-squares": `const __name = (f) => f; export const simulate = ${leastSquares}`,
  "two-wells": `const __name = (f) => f; export const simulate = ${twoWells}`,
};

type Kind = keyof typeof rivals;

/** 200 rows of about unit variance, with labels that mostly follow the first feature. */
function tableOf(features: number) {
  const x = Array.from({ length: 200 }, (_, i) =>
    Array.from({ length: features }, (_, j) => 1.4 * Math.sin((i + 1) * (j + 1.3) * (i + j))),
  );
  return { x, y: x.map(([first = 0], i) => (first + Math.sin(i) > 0 ? 1 : -1)) };
}

function sceneOf(kind: Kind, features: number, { size, batches, steps, repeats }: Workload) {
  const problem = kind === "two-wells" ? { kind } : { kind, l2: 1, data: tableOf(features) };
  const runs = batches.map((batch) => ({ step: { size }, batch }));
  return { version: 1, problem, start: new Array(features).fill(1), steps, repeats, runs };
}

/** How many times faster the engine is. */
function speedUp(page: Page, kind: Kind, features: number, workload: Workload): Promise<number> {
  const rival = () =>
    page.evaluate(
      async ({ address, table, workload }) => {
        const { simulate } = await new Function("address", "return import(address)")(address);
        const began = performance.now();
        const losses = simulate(table.x, table.y, workload);
        return { time: performance.now() - began, loss: losses.at(-1).at(-1) as number };
      },
      { address: moduleOf(rivals[kind], [features, workload]), table: tableOf(features), workload },
    );
  return ratioOfTimes(rival, () => timeOf(page, sceneOf(kind, features, workload)));
}

async function compare(
  page: Page,
  what: string,
  kind: Kind,
  features: number,
  least: number,
  scale = 1,
): Promise<void> {
  for (const [name, workload] of Object.entries(workloads)) {
    const repeats = name === "long" ? workload.repeats * scale : workload.repeats;
    const size = kind === "least-squares" ? workload.size / 2 : workload.size;
    const ratio = await speedUp(page, kind, features, { ...workload, repeats, size });
    report(`${what}, ${name}`, `${ratio.toFixed(2)}×`, `≥ ${least}×`, ratio >= least);
  }
}

export async function speed(): Promise<void> {
  const single = await newPage({ workers: 1 });
  await compare(single, "One worker against the baseline", "logistic", 10, 3);
  await single.close();
  const all = await newPage();
  await compare(all, "All workers against the baseline", "logistic", 10, 5);
  await all.close();
}

export async function shapes(): Promise<void> {
  const page = await newPage({ workers: 1 });
  await compare(page, "One worker, logistic with 2 features", "logistic", 2, 2, 1 / 4);
  await compare(page, "One worker, logistic with 50 features", "logistic", 50, 2, 1 / 4);
  await compare(page, "One worker, least squares with 10 features", "least-squares", 10, 2, 1 / 4);
  await compare(page, "One worker, two wells", "two-wells", 2, 2, 1 / 4);
  await page.close();
}

/** The time of Adam as "Edit as a rule" spells it, over that of the built-in one. Single rows leave the update the largest share. */
export async function rules(): Promise<void> {
  const page = await newPage({ workers: 1 });
  const rule = `m = beta1*m + (1 - beta1)*g
    s = beta2*s + (1 - beta2)*g^2
    m_hat = m/(1 - beta1^(k+1))
    s_hat = s/(1 - beta2^(k+1))
    x = x - alpha*m_hat/(sqrt(s_hat) + eps)`;
  const typed = { kind: "rule", rule, constants: { beta1: 0.9, beta2: 0.999, eps: 1e-8 } };
  for (const features of [2, 10, 50]) {
    const scene = sceneOf("logistic", features, {
      size: 0.01,
      batches: [1],
      steps: 100_000,
      repeats: 10,
      checkpoints: 0,
    });
    const timeWith = (method: object) => () =>
      timeOf(page, { ...scene, runs: scene.runs.map((run) => ({ ...run, method })) });
    const ratio = await ratioOfTimes(timeWith(typed), timeWith({ kind: "adam" }));
    report(`Adam as a rule against the built-in, ${features} features`, `${ratio.toFixed(2)}×`, "≤ 3×", ratio <= 3);
  }
  await page.close();
}

export async function scaling(): Promise<void> {
  const page = await newPage({ workers: 1 });
  let seed = 0;
  // New data each time, so that building the problem is timed too.
  const scene = ({ steps = 100_000, repeats = 10, n = 200 }) => ({
    version: 1,
    problem: { kind: "logistic", l2: 1, data: { generator: "classes", n, features: 10, seed: ++seed } },
    start: new Array(10).fill(1),
    steps,
    repeats,
    runs: [{ step: { size: 0.01 }, batch: 1 }],
  });
  const pairs = {
    steps: [{ steps: 200_000 }, { steps: 2_000_000 }],
    repeats: [{ repeats: 20 }, { repeats: 200 }],
    rows: [
      { n: 10_000, steps: 100, repeats: 2 },
      { n: 100_000, steps: 100, repeats: 2 },
    ],
  } as const;
  for (const [what, [small, large]] of Object.entries(pairs)) {
    const ratios: number[] = [];
    for (let round = 0; round < 3; round++)
      ratios.push((await timeOf(page, scene(large))).time / (await timeOf(page, scene(small))).time);
    report(`Time for ten times the ${what}`, `${median(ratios).toFixed(1)}×`, "about 10×", median(ratios) <= 11);
  }
  await page.close();
}
