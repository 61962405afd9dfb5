// Real PyTorch, as the outside check of the whole engine.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { csvParse } from "d3-dsv";
import { lessons } from "../../scripts/lessons.ts";
import { button, expect, fixtures, open, released, run, saved, sceneOf, show, test } from "./lab.js";

const python = (...args) =>
  execFileSync("/usr/bin/python3", args, {
    encoding: "utf8",
    maxBuffer: 1e8,
    env: { MPLBACKEND: "Agg", OMP_NUM_THREADS: "1" },
  });

const printFinals =
  "import json, runpy, sys\nfor path in sys.argv[1:]: print(json.dumps(runpy.run_path(path)['finals']))";

/** For each scene and run, the largest difference between the two ends, relative to their size if that is over 1. */
async function differences(page, scenes) {
  const [paths, ends] = [[], []];
  for (const scene of scenes) {
    paths.push(test.info().outputPath(`${paths.length}.py`));
    writeFileSync(paths.at(-1), await page.evaluate((value) => window.sgdlab.python(value), scene));
    ends.push((await run(page, { ...scene, repeats: 1 })).runs.map(({ finals }) => finals[0]));
  }
  const finals = python("-c", printFinals, ...paths)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return ends.map((runs, i) =>
    runs.map((end, r) =>
      Math.max(...end.map((value, j) => Math.abs(value - finals[i][r][j]) / Math.max(Math.abs(value), 1))),
    ),
  );
}

/** Rounding grows exponentially on these, so only their first steps can be compared. */
const chaotic = ["edge-of-stability/spirals"];

test("the script of every lesson ends where the page does", async ({ page }) => {
  test.setTimeout(900_000);
  await open(page, "lesson=unbiased");
  const cases = lessons.flatMap(({ id, variants }) =>
    variants.flatMap(({ id: variant, scene }) => {
      const name = `${id}/${variant}`;
      return [
        { name, scene, compared: !chaotic.includes(name) },
        ...(chaotic.includes(name) ? [{ name, scene: { ...scene, steps: 40 }, compared: true }] : []),
      ];
    }),
  );
  const found = await differences(
    page,
    cases.map(({ scene }) => scene),
  );
  const misses = cases.flatMap(({ name, compared }, i) =>
    compared && !found[i].every((gap) => gap < 1e-7) ? `${name}: ${found[i]}` : [],
  );
  expect(misses).toEqual([]);
});

test("so does that of every method, addition, schedule and kind of formula", async ({ page }) => {
  await open(page, "lesson=unbiased");
  const rule = `λ = 0.5*λ + norm(g)/sqrt(2)\ntorch -= f*max(g, 0.1) - dot(g, x)/(k + e)\nшаг = -2^-1^2\ngrad1 = grad(x - alpha*g)\nx = x - alpha*(grad1 + c*tanh(torch))/(1 + λ + шаг^2)`;
  const methods = ["sgd", "momentum", "nesterov", "adagrad", "rmsprop", "adam", "sag", "saga", "svrg"].map((kind) => ({
    kind,
  }));
  const kinds = ["constant", "inverse", "inverse-sqrt", "step-decay", "cosine", "warm-up"];
  const samplings = ["with-replacement", "without-replacement", "reshuffle", "cyclic"];
  const runsWith = (more, warmUp) =>
    [...methods, { kind: "rule", rule, constants: { c: 0.1 } }].map((method, i) => ({
      method,
      step: { kind: kinds[i % 6], size: 0.05, warmUp },
      batch: 3,
      sampling: samplings[i % 4],
      label: `"""\n$import os$ \\`,
      ...more,
    }));
  const network = {
    kind: "network",
    hidden: [3],
    loss: "softmax",
    l2: 0.01,
    data: { generator: "moons", n: 14, holdOut: 0.2, standardize: true },
  };
  const terms = [
    "cot(x/9 + 1) + cbrt(y + 9) - log10(5 + x^2)",
    "ln(1 + exp(100x))/99 + max(y, 0.2)^2",
    "-(-x)^2/-7 + |y|sigmoid(x) + κ",
    "3",
  ];
  const scenes = [
    { problem: network, start: {}, epochs: 9, runs: runsWith({ seedOffset: 2 }) },
    { problem: network, start: {}, steps: 40, runs: runsWith({ sam: 0.1, clip: 0.3, weightDecay: 0.2 }, 5) },
    { problem: { kind: "formula", terms }, start: [1, 1], steps: 30, runs: runsWith({}) },
    {
      problem: { kind: "formula", terms: ["x - ln(x)"] },
      start: [3],
      steps: 30,
      runs: [
        { step: { size: 5 }, batch: 1 },
        { step: { kind: "backtracking", size: 9 }, batch: "full" },
      ],
    },
    {
      problem: { kind: "least-squares", data: { generator: "line" } },
      start: [1],
      steps: 300,
      runs: [{ step: { size: 900 }, batch: "full" }],
    },
    ...fixtures.map(({ scene }) => JSON.parse(readFileSync(`${released}/${scene}`, "utf8"))),
  ];
  const found = await differences(
    page,
    scenes.map((scene) => ({ version: 1, ...scene })),
  );
  expect(found).toEqual(found.map((runs) => runs.map(() => expect.closeTo(0, 7))));
});

test("the exported script plots, the notebook holds the same code, and the rows have their split", async ({ page }) => {
  await open(page, "lesson=network/wave");
  const scene = await sceneOf(page);
  await show(page, { ...scene, steps: 50, repeats: 1, runs: [{ ...scene.runs[0], label: "_$a^$" }] });
  await button(page, "Export").click();
  const script = await saved(page, "Script");
  const loss = (await run(page, await sceneOf(page))).runs[0].meanLoss.at(-1);
  const drawing =
    "import matplotlib.pyplot as plt, runpy, sys\nrunpy.run_path(sys.argv[1], run_name='__main__')\nplt.gcf().canvas.draw()";
  expect(Number(python("-W", "ignore", "-c", drawing, script).split(" ").at(-1))).toBeCloseTo(loss, 5);
  const { cells } = JSON.parse(readFileSync(await saved(page, "Notebook"), "utf8"));
  expect(`${cells.map(({ source }) => source).join("\n\n\n")}\n`).toBe(readFileSync(script, "utf8"));
  const rows = csvParse(readFileSync(await saved(page, "The data, with their split"), "utf8").slice(1));
  expect(rows.map(({ split }) => split)).toEqual([...Array(30).fill("train"), ...Array(30).fill("test")]);
  expect(readFileSync(script, "utf8")).toContain(`test = table("""\n${rows[30].x1} ${rows[30].y}\n`);
});
