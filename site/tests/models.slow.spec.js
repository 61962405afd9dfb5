// The pictures of a guess, of one step and of a network's inside.
import { button, expect, open, read, show, test } from "./lab.js";

const measurements = (run, steps) => ({
  version: 1,
  problem: { kind: "least-squares", data: { x: [[1], [1], [1]], y: [1, 2, 6] } },
  start: [5],
  steps,
  repeats: 2,
  runs: [run],
  view: { panels: [{ kind: "guess" }, { kind: "slope" }] },
});

test("a guess has its losses with every run hidden, and a step is worked in numbers", async ({ page }) => {
  await read(page, "lesson=start&part=2");
  await expect(page.locator("[data-kind=guess] .loss")).toHaveText(["8", "4.5", "0.5", "4.33"]);

  await open(page, "lesson=unbiased");
  const sum = page.locator(".worked");
  // Halfway to 1, then to 2, then to 6: 5, 3, 2.5, 4.25.
  await show(page, measurements({ step: { size: 0.5 }, batch: 1, sampling: "cyclic" }, 3));
  await expect(sum).toHaveText([/^2\.5/, /^−0\.5/, /^×\(−3\.5\)/, /^=4\.25/]);
  await expect(page.locator("[data-kind=slope]")).toContainText("example “6”");
  await button(page, "One step back").click();
  await button(page, "One step back").click();
  await expect(sum.last()).toHaveText(/^=2\.5/);

  // The sum is not true of momentum.
  await show(page, measurements({ step: { size: 0.5 }, batch: "full", method: { kind: "momentum" } }, 3));
  await expect(sum).toHaveCount(2);
  await show(page, measurements({ step: { size: 50 }, batch: "full" }, 900));
  await expect(sum).toHaveCount(4);
  expect(await page.locator(".pictures").innerHTML()).not.toMatch(/NaN|Infinity/);
});

test("a wide network shows some of its units, and says how many", async ({ page }) => {
  await open(page, "lesson=unbiased");
  await show(page, {
    version: 1,
    problem: { kind: "network", hidden: [12, 3], activation: "relu", data: { generator: "xor", n: 40 } },
    start: { fresh: true },
    steps: 50,
    repeats: 1,
    runs: [{ step: { size: 0.1 }, batch: 4 }],
    view: { panels: [{ kind: "network" }] },
  });
  await expect(page.locator(".unit")).toHaveCount(2 + 8 + 3 + 1);
  await expect(page.locator(".weight")).toHaveCount(2 * 8 + 8 * 3 + 3);
  await expect(page.locator("[data-kind=network]")).toContainText("8 of 12");
});
