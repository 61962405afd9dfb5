// Real PyTorch, as the outside check of the whole engine.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { csvParse } from "d3-dsv";
import { lessons } from "../../scripts/lessons.ts";
import { additions, methodKinds, samplings, stepKinds } from "../src/generated/scene.ts";
import { button, expect, fixtures, open, released, run, saved, sceneOf, show, test } from "./lab.js";

/** It prints as a Western Windows console does, which has no Greek letters. */
const python = (...args) =>
  execFileSync("/usr/bin/python3", args, {
    encoding: "latin1",
    maxBuffer: 1e8,
    env: { MPLBACKEND: "Agg", OMP_NUM_THREADS: "1", PYTHONIOENCODING: "cp1252" },
  });

const printEnds = `import json, runpy, sys
for file in sys.argv[1:]:
    script = runpy.run_path(file)
    measured = [
        [(label, float(measure(path[-1])), theirs) for (label, measure), theirs in zip(script["measures"].items(), run[-1]) if theirs is not None]
        for run, path in zip(script["runs"], script["paths"])
    ]
    print(json.dumps({"finals": script["finals"], "measured": measured}))`;

const difference = (ours, theirs) => Math.abs(ours - theirs) / Math.max(Math.abs(ours), 1);

/** The page's search for the sharpness ends at a residual of 1e-5, so that has a hundred times the room. */
const scaled = ([label, theirs, ours]) => difference(ours, theirs) / (label === "sharpness" ? 100 : 1);

/** For each scene and run, the largest difference in its end or in a measure there, relative to their size if that is over 1. */
async function differences(page, scenes) {
  const [paths, ends] = [[], []];
  for (const scene of scenes) {
    paths.push(test.info().outputPath(`${paths.length}.py`));
    writeFileSync(paths.at(-1), await page.evaluate((value) => window.sgdlab.python(value), scene));
    ends.push((await run(page, { ...scene, repeats: 1 })).runs.map(({ finals }) => finals[0]));
  }
  const printed = python("-c", printEnds, ...paths)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return ends.map((runs, i) =>
    runs.map((end, r) =>
      Math.max(
        ...end.map((value, j) => difference(value, printed[i].finals[r][j])),
        ...printed[i].measured[r].map(scaled),
      ),
    ),
  );
}

/** Rounding grows exponentially on these, so only their first steps can be compared. */
const chaotic = ["edge-of-stability/spirals", "flat-minima/noise", "flat-minima/early-stopping"];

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
  const rule = `init λ = mean(g)\ninit z = x\nλ = 0.5*λ + norm(g)/sqrt(2)\ntorch -= f*max(g, 0.1) - dot(g, x)/(k + e)\nшаг = -2^-1^2\nsum = x - value + mean(z - x)\nvalue = x\ngrad1 = grad(x - alpha*g)\nx = x - alpha*(grad1 + c*tanh(torch))/(1 + λ + шаг^2) + sum/9`;
  // The other two need a problem with μ, or the full batch, and have scenes of their own below.
  const kinds = stepKinds.filter((kind) => kind !== "pl" && kind !== "backtracking");
  const runsWith = (more, warmUp) =>
    methodKinds.map((kind, i) => ({
      method: kind === "rule" ? { kind, rule, constants: { c: 0.1 } } : { kind },
      step: { kind: kinds[i % kinds.length], size: 0.05, warmUp },
      batch: 3,
      sampling: samplings[i % samplings.length],
      label: `"""\n$import os$ \\`,
      ...more,
    }));
  expect(methodKinds.length).toBeGreaterThanOrEqual(Math.max(kinds.length, samplings.length));
  const charts = (...quantities) => ({ panels: quantities.map((y) => ({ kind: "chart", y })) });
  const kink = (term, start) => ({
    problem: { kind: "formula", terms: [term] },
    start,
    steps: 9,
    runs: [{ step: { size: 0.25 }, batch: "full" }],
  });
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
    {
      problem: network,
      start: {},
      epochs: 9,
      runs: runsWith({ seedOffset: 2, averageFrom: 7 }),
      view: charts("sharpness", "stepSize", "stepSum", "stepSquares", "gradient", "meanGradient"),
    },
    {
      problem: network,
      start: {},
      steps: 40,
      runs: runsWith(Object.fromEntries(additions.map((name) => [name, 0.2])), 5),
    },
    ...[
      "max(0, 1-x)",
      "max(1-x, 0)",
      "min(x^2, 1) - min(x, 2x - 1, 1)",
      "sqrt((x-1)^2)",
      "((x-1)^2)^0.5 + cbrt(max(x - 5, 0)^4)",
      "relu(1-x) + |x|",
    ].map((term) => kink(term, [0])),
    kink("sqrt(x^2 + y^2)", [0, 0]),
    {
      problem: { kind: "least-squares", data: { generator: "linear", holdOut: 0.2 } },
      start: [3, 2],
      steps: 30,
      runs: [
        { step: { kind: "pl" }, batch: 2 },
        { method: { kind: "nesterov", beta: 0 }, step: { size: 0.1 }, batch: 2 },
      ],
      view: charts("loss", "distance", "squaredDistance", "averagedGap"),
    },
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
  await show(page, { ...scene, steps: 50, repeats: 3, runs: [{ ...scene.runs[0], label: "_$α^$" }] });
  await button(page, "Export").click();
  const script = await saved(page, "Script");
  const [first] = (await run(page, { ...(await sceneOf(page)), repeats: 1 })).runs;
  const drawing =
    "import matplotlib.pyplot as plt, runpy, sys\nrunpy.run_path(sys.argv[1], run_name='__main__')\nplt.gcf().canvas.draw()";
  const printed = python("-W", "ignore", "-c", drawing, script);
  expect(printed).toContain("the mean of 3 repeats");
  const lines = [...printed.matchAll(/^ {2}(.+) = (\S+) \(the page has (\S+) for/gm)];
  const twice = (curve) => Array(2).fill(expect.closeTo(curve.at(-1), 5));
  expect(lines.map(([, label, ...values]) => [label, ...values.map(Number)])).toEqual([
    ["loss", ...twice(first.meanLoss)],
    ["test loss", ...twice(first.testLoss)],
  ]);
  const { cells } = JSON.parse(readFileSync(await saved(page, "Notebook"), "utf8"));
  expect(`${cells.map(({ source }) => source).join("\n\n\n")}\n`).toBe(readFileSync(script, "utf8"));
  const rows = csvParse(readFileSync(await saved(page, "The data, with their split"), "utf8").slice(1));
  expect(rows.map(({ split }) => split)).toEqual([...Array(30).fill("train"), ...Array(30).fill("test")]);
  expect(readFileSync(script, "utf8")).toContain(`test = table("""\n${rows[30].x1} ${rows[30].y}\n`);
});
