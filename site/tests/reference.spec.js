import { readdirSync, readFileSync } from "node:fs";
import { bowl, expect, open, run, sceneOf, singleFile, test } from "./lab.js";

const squaredDistance = (a, b) => a.reduce((sum, value, j) => sum + (value - b[j]) ** 2, 0);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const at = (result, path) => path.split(".").reduce((value, key) => value[key], result);

const checks = {
  equal({ result }, { path, value, tol }) {
    const [got, want] = [[at(result, path)].flat(2), [value].flat(2)];
    expect(got).toHaveLength(want.length);
    for (const [i, number] of want.entries()) {
      expect(Math.abs(got[i] - number), path).toBeLessThanOrEqual(tol * Math.max(1, Math.abs(number)));
    }
  },
  share({ result }, { run: index, centre, radius, value, tol }) {
    const inside = result.runs[index].finals.map((final) => Number(squaredDistance(final, centre) <= radius ** 2));
    expect(Math.abs(mean(inside) - value)).toBeLessThanOrEqual(tol);
  },
  spread({ result }, { run: index, centre, value }) {
    const squares = result.runs[index].finals.map((final) => squaredDistance(final, centre));
    const average = mean(squares);
    const error = Math.sqrt(mean(squares.map((square) => (square - average) ** 2)) / squares.length);
    expect(Math.abs(average - value)).toBeLessThanOrEqual(5 * error);
  },
  async reseeded({ page, scene, result }) {
    expect(await run(page, scene)).toEqual(result);
    expect((await run(page, { ...scene, seed: scene.seed + 1 })).runs[0].finals).not.toEqual(result.runs[0].finals);
  },
  absent({ result }, { path }) {
    expect(at(result, path) ?? null, path).toBeNull();
  },
  withheld({ result }, { path }) {
    expect(at(result, path)).toEqual({ reason: expect.stringMatching(/\w/) });
  },
  error({ result }, { names }) {
    expect(result.message).toContain(names);
  },
};

for (const file of readdirSync("sim/testdata").filter((name) => name.endsWith(".jsonl"))) {
  test(`${file} passes from file://, straight after load`, async ({ page }) => {
    await page.goto(singleFile);
    for (const line of readFileSync(`sim/testdata/${file}`, "utf8").trim().split("\n")) {
      const { name, scene, expect: expectations } = JSON.parse(line);
      await test.step(name, async () => {
        const result = await run(page, scene).catch((error) => error);
        for (const expectation of expectations) await checks[expectation.check]({ page, scene, result }, expectation);
      });
    }
  });
}

test("the number of workers changes no number @slow", async ({ context }) => {
  const outcomes = [];
  for (const workers of [1, 2, 5]) {
    const page = await context.newPage();
    await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), workers);
    await open(page, "lesson=logistic");
    expect(page.workers()).toHaveLength(workers);
    const curves = await page
      .locator(".mean, .band")
      .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
    expect(curves).toHaveLength(3 * 9);
    outcomes.push([curves, await run(page, await sceneOf(page))]);
    await page.close();
  }
  expect(outcomes[1]).toEqual(outcomes[0]);
  expect(outcomes[2]).toEqual(outcomes[0]);
});

test("run leaves the display alone, ignores the view and returns plain JSON", async ({ page }) => {
  await open(page, "lesson=line-fit");
  const before = await sceneOf(page);
  const otherView = { race: "cost", speed: 4, cloud: true, panels: [] };
  expect(await run(page, { ...before, view: otherView })).toEqual(await run(page, before));

  const { runs } = await run(page, bowl(42, { steps: 100 }));
  expect(runs[0]).toMatchObject({ diverged: 1, firstDivergence: 77, gradEvals: 200 });
  expect(runs[0].meanLoss.indexOf(null)).toBe(77);
  for (const junk of [null, 7, [], "scene"]) await expect(run(page, junk)).rejects.toThrow("scene must be an object");
  expect(await sceneOf(page)).toEqual(before);
});
