import { button, expect, field, open, run, sceneOf, settled, test, type } from "./lab.js";

const overlay = (page, name) => page.locator(`.overlay[data-name^="${name}"]`);

/** The heights of a path's points, in SVG units, where down is positive. */
const heightsOf = async (path) =>
  (await path.getAttribute("d")).match(/,-?[\d.]+/g).map((coordinate) => Number(coordinate.slice(1)));

test("a bound is drawn above its mean, in two parts, with live constants on its card", async ({ page }) => {
  await open(page, "lesson=noise-floor");
  const [bound, floor, exact, mean] = await Promise.all(
    [
      overlay(page, "bound"),
      overlay(page, "floor of the bound"),
      overlay(page, "exact expectation").first(),
      page.locator('[data-run="0"] .mean'),
    ].map(heightsOf),
  );
  expect(bound).toHaveLength(1001);
  for (const [k, height] of bound.entries()) {
    expect(height).toBeLessThanOrEqual(Math.min(mean[k], floor[k]));
    expect(Math.abs(exact[k] - mean[k])).toBeLessThan(10);
  }
  await expect(overlay(page, "falling term")).toHaveCount(1);
  await expect(overlay(page, "measured floor")).toHaveCount(1);

  const { runs } = await run(page, { ...(await sceneOf(page)), theory: true });
  await expect(page.locator(".outcome")).toContainText(
    `bound ${Number(runs[0].bounds["strong-constant"].value.toPrecision(3))}.`,
  );
  await expect(page.locator(".card td:last-child")).toHaveText(Array(5).fill("exact"));
  await page.getByText("Proof", { exact: true }).click();
  await expect(page.locator('[data-reason="smooth"] .proof-number')).toHaveText(/\d/);
});

test("a proof's values follow the playhead, and a dragged tangent finds where convexity fails", async ({ page }) => {
  await open(page, "lesson=noise-floor&part=4");
  // From 5, a step of 0.1 ends 1.6, 1.7 or 2.1 from the minimum. Only α ≤ 1/L gives anything away: (0.05 − 0.005) × 2².
  const first = page.locator(".proof-number").first();
  await expect(first).toHaveText("1.643");
  await button(page, "Next line").click();
  await expect(page.locator(".proof li")).toHaveCount(3);
  await button(page, "Show all the lines").click();
  await expect(page.locator(".proof-slack")).toHaveText(["no slack", "+0.18", "no slack"]);
  await page.locator(".transport").getByRole("slider").press("End");
  await expect(page.locator(".proof-note")).toContainText("step 100 ");
  await expect(first).not.toHaveText("1.643");

  await open(page, "lesson=assumptions&part=4");
  const finding = page.locator(".finding");
  await expect(finding).toHaveAttribute("data-finding", "holds");
  await page.locator(".pointable").click();
  await expect(finding).toHaveAttribute("data-finding", "fails");
  await expect(page.locator(".breach")).toBeVisible();
  const point = page.getByRole("slider", { name: "The point x" });
  for (const key of ["End", ...Array(20).fill("ArrowLeft")]) await point.press(key);
  await expect(point).toHaveAttribute("aria-valuenow", "5");
  await expect(finding).toHaveAttribute("data-finding", "holds");
});

test("an exploding run's band stays above the chart @slow", async ({ page }) => {
  await open(page, "lesson=noise-floor");
  const lowestSettled = Math.max(...(await heightsOf(page.locator('[data-run="1"] .mean'))));
  await type(page, field(page, "Step size"), "2.4");
  expect(Math.max(...(await heightsOf(page.locator('[data-run="0"] .band'))))).toBeLessThan(lowestSettled);
});

test("each bound is withheld with a reason, or drawn once its offer is taken @slow", async ({ page }) => {
  await open(page, "lesson=noise-floor");
  await type(page, field(page, "Step size"), "1.5");
  await expect(page.locator(".withheld")).toContainText("needs a step ≤ 1/L = 0.9996, and this one is 1.5");
  await expect(overlay(page, "bound")).toHaveCount(0);
  const theorem = page.getByRole("combobox", { name: "Theorem" });
  for (const id of [
    "strong-constant",
    "pl-decreasing",
    "convex-constant",
    "strong-decreasing",
    "nonconvex",
    "convex-decreasing",
    "pl-constant",
    "pl-decreasing",
    "strong-optimum",
  ]) {
    await theorem.selectOption(id);
    await settled(page);
    await expect(overlay(page, "bound")).toHaveCount(0);
    await page.locator(".withheld button").click();
    await expect(overlay(page, "bound")).toHaveCount(1);
    await expect(page.locator(".statement .katex")).toBeVisible();
  }
});

test("constants are marked certified and measured where they are", async ({ page }) => {
  await open(page, "lesson=averaging/decreasing");
  await expect(page.locator(".card td:last-child")).toHaveText(["exact", "certified", "certified", "measured"]);
  await expect(page.locator(".averaged")).toBeVisible();
  await page.getByRole("combobox", { name: "Theorem" }).selectOption("pl-constant");
  await expect(page.locator(".withheld")).toContainText("PL inequality");
  await expect(page.locator(".withheld button")).toContainText("Add a ridge term");
});

test("a typed formula is previewed, a mistake is marked, and the stage follows", async ({ page }) => {
  await open(page, "lesson=escape");
  await expect(page.locator(".histogram")).toHaveAttribute("d", /z.*z/);
  await button(page, "All settings").click();
  const term = field(page, "Term 1");
  await type(page, term, "2sin(x) + foo");
  await expect(page.locator(".mistake mark")).toHaveText("foo");
  await expect(page.locator(".mistake")).toContainText("character 11");
  await expect(term).toHaveValue("2sin(x) + foo");
  expect((await sceneOf(page)).problem.terms[0]).toBe("2sin(x)");

  await type(page, term, "2ln(θ)");
  await expect(page.locator(".preview annotation").first()).toContainText("\\operatorname{ln}");
  await expect(page.locator(".legend li").first()).toContainText("diverged or left the function’s domain at step");
  await type(page, term, "x^2 + 1/2y²");
  await expect(page.getByRole("alert")).toContainText("The start is now (5, 1)");
  await expect(page.locator(".histogram")).toHaveCount(0);
  expect(await page.locator("#app").innerHTML()).not.toMatch(/NaN|Infinity/);
});

test("the fan's mean is the gradient wherever the start is dragged", async ({ page }) => {
  await open(page, "lesson=unbiased");
  const identity = page.locator('[data-fact="unbiased"] .outcome');
  const before = await identity.textContent();
  await expect(page.locator('[data-kind="fan"] .arrow')).toHaveCount(12 + 3);
  await page.locator(".start").press("ArrowRight");
  await expect(identity).not.toHaveText(before);
  const [left, right] = (await identity.textContent()).split(" = ");
  expect(left).toBe(right);
  for (const fact of ["expected", "single"]) {
    const sides = (await page.locator(`[data-fact="${fact}"] .outcome`).textContent()).split(" ≤ ").map(Number);
    expect(sides[0]).toBeLessThanOrEqual(sides[1]);
  }
});

test("rows are dealt as their scheme says, and lanes set the time @slow", async ({ page }) => {
  await open(page, "lesson=batches");
  const epoch = async (index) =>
    (await page.locator(`[data-run="${index}"] .epoch`).first().locator("text").allTextContents()).map(Number);
  const inOrder = Array.from({ length: 12 }, (_, i) => i + 1);
  await expect.poll(() => epoch(3)).toEqual(inOrder);
  expect((await epoch(2)).sort((a, b) => a - b)).toEqual(inOrder);
  await expect(page.locator("[data-sampling] circle").first()).toBeVisible();

  await button(page, "Parallel lanes").click();
  await expect(page.locator(".clock")).toHaveText("time 1600 of 1600");
  await type(page, field(page, "Parallel lanes"), "64");
  await expect(page.locator(".clock")).toHaveText("time 200 of 200");
});

test("rates and slopes are fitted, and a million terms can be raced @slow", async ({ page }) => {
  await open(page, "lesson=rates");
  await expect(page.locator(".measured annotation")).toHaveText([/log/, /\^\{(0\.9|1\.0)\d\}/]);
  await open(page, "lesson=finite-sum");
  await page.getByRole("slider", { name: "Examples n" }).press("End");
  await expect(page.locator(".clock")).toContainText(/of 150.000.000/);
});
