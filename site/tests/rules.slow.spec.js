import { readFileSync } from "node:fs";
import { bowl, button, expect, field, open, run, saved, sceneOf, settled, show, test, type } from "./lab.js";

async function openBench(page, scene = bowl(0.5)) {
  await open(page, "lesson=line-fit");
  await show(page, scene);
  await button(page, "All settings").click();
}

const method = (page) => page.getByRole("combobox", { name: "Method" }).first();
const finalOf = async (page) => (await run(page, await sceneOf(page))).runs[0].finals[0];

test("a rule is typeset as it is typed, keeps its mistake, gets a slider and travels in a link", async ({ page }) => {
  await openBench(page);
  await method(page).selectOption("rule");
  const box = field(page, "The rule");
  await box.fill("m = β*m + g\nx ← x − α(m");
  await expect(page.locator(".mistake")).toContainText("line 2, character 10");
  await expect(page.locator(".mistake mark")).toHaveText("(");
  await button(page, "All settings").click();
  await button(page, "All settings").click();
  await expect(box).toHaveValue("m = β*m + g\nx ← x − α(m");
  expect((await sceneOf(page)).runs[0].method.rule).toBe("x = x - alpha*g");

  await box.fill("m = β*m + g\nx ← x − αm");
  await expect(page.locator(".run-card .rule .katex")).toHaveCount(2);
  await button(page, "Make a constant of β").click();
  await expect(page.getByRole("slider", { name: "β" })).toBeVisible();
  await type(page, field(page, "β"), "0");
  // With β = 0 it is gradient descent, which multiplies the point by 3/4 at each step.
  expect((await finalOf(page))[0]).toBeCloseTo(4 * 0.75 ** 10, 12);

  await expect(page).toHaveURL(/scene=/);
  await page.waitForTimeout(500);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await settled(other);
  expect((await sceneOf(other)).runs[0].method).toEqual({
    kind: "rule",
    rule: "m = β*m + g\nx ← x − αm",
    constants: { β: 0 },
  });
  await other.close();

  await box.fill("β = 0.5\nx -= β*g");
  await box.press("Control+Enter");
  await expect.poll(async () => (await sceneOf(page)).runs[0].method.constants).toEqual({});
  await method(page).selectOption("adam");
  await button(page, "Undo").click();
  await expect(box).toHaveValue("β = 0.5\nx -= β*g");
});

test("Edit as a rule keeps the path", async ({ page }) => {
  await openBench(
    page,
    bowl(1, { runs: [{ method: { kind: "rmsprop", alpha: 0.7 }, step: { size: 0.1 }, batch: 1 }] }),
  );
  const before = await finalOf(page);
  await button(page, "Edit as a rule").click();
  await expect(field(page, "ρ")).toHaveValue("0.7");
  expect((await finalOf(page))[0]).toBeCloseTo(before[0], 12);
});

test("a rule races at its own cost, and can be tuned and mapped", async ({ page }) => {
  const rule = (text) => ({ method: { kind: "rule", rule: text }, step: { size: 0.1 }, batch: "full" });
  const panels = [{ kind: "step-map" }, { kind: "chart", x: "cost", logX: true }];
  await openBench(
    page,
    bowl(1, { runs: [rule("x -= α*grad(x - α*g)"), rule("x = x/2")], view: { race: "cost", panels } }),
  );
  await expect(page.locator(".clock")).toContainText("40");
  await expect(page.locator(".legend li")).toContainText(["Own rule 1", "Own rule 2"]);
  await expect(page.locator(".threshold")).toHaveCount(0);
  await button(page, "Tune").first().click();
  // The factor 1 − α/2 + α²/4 is least at α = 1.
  await expect.poll(async () => (await sceneOf(page)).runs[0].step.size).toBe(1);
});

test("each addition has its switch, withholds the theorems, and goes with the offer of plain SGD", async ({ page }) => {
  await openBench(
    page,
    bowl(0.5, { view: { panels: [{ kind: "theorem", bound: "strong-optimum" }, { kind: "update" }] } }),
  );
  await expect(page.locator(".outcome")).toContainText("bound");
  for (const name of ["SAM", "Clip the gradient", "Weight decay"]) await page.getByRole("checkbox", { name }).check();
  await expect(page.locator(".legend li")).toHaveText("GD, SAM ρ = 0.05, clip 1, decay 0.01");
  await expect(page.locator(".run-card .rule .katex")).toHaveCount(4);
  await button(page, "Use plain SGD").click();
  await expect(page.locator(".legend li")).toHaveText("GD");
  await expect(page.locator('.overlay[data-name="bound"]')).toHaveCount(1);
});

test("runs share epochs, and a cosine after its warm-up follows each one's length", async ({ page }) => {
  const step = { kind: "cosine", size: 0.5, warmUp: 2 };
  const runs = [1, "full"].map((batch) => ({ step, batch }));
  await openBench(page, bowl(1, { runs, view: { panels: [{ kind: "chart", y: "stepSize", logY: false }] } }));
  await page.getByRole("combobox", { name: "All runs get the same" }).selectOption("epochs");
  await type(page, field(page, "Epochs"), "6");
  const lengths = await field(page, "Length in steps").evaluateAll((all) => all.map((box) => box.placeholder));
  expect(lengths).toEqual(["10", "4"]);
  await button(page, "Export").click();
  const [names, ...rows] = readFileSync(await saved(page, "CSV"), "utf8")
    .trim()
    .split("\n")
    .map((row) => row.split(","));
  const sizes = (name) => [0, 1, 4, 7, 12].map((k) => Number(Number(rows[k][names.indexOf(name)]).toFixed(3)));
  // No step follows the last iterate, so it shows the last one taken: (1 + cos 0.9π) / 4.
  expect(sizes("run1_stepSize")).toEqual([0.25, 0.5, 0.452, 0.25, 0.012]);
  expect(sizes("run2_stepSize")).toEqual([0.25, 0.5, 0.25, Number.NaN, Number.NaN]);
});

test("every quantity has a chart, and both losses share one", async ({ page }) => {
  const problem = { kind: "logistic", data: { generator: "classes", holdOut: 0.3 } };
  await openBench(page, bowl(0.5, { problem }));
  const quantity = page.locator("[data-kind=chart] select").first();
  for (const y of await quantity.locator("option").evaluateAll((all) => all.map(({ value }) => value))) {
    await quantity.selectOption(y);
    await settled(page);
    await expect(page.locator(".mean"), y).toHaveAttribute("d", /L/);
    await expect(page.locator('.overlay[data-name="training loss"]'), y).toHaveCount(y === "bothLosses" ? 1 : 0);
  }
  await page.getByRole("checkbox", { name: "Average the later iterates" }).check();
  await expect(page.locator(".averaged")).toBeVisible();
  await expect(page.locator("[data-kind=chart]")).toHaveCount(2);
});
