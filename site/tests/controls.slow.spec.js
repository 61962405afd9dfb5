import { bowl, button, expect, field, open, run, sceneOf, settled, show, test, type } from "./lab.js";

test("a field's text, its slider and the engine agree", async ({ page }) => {
  await open(page, "lesson=line-fit");
  const [text, slider] = [field(page, "Step size"), page.getByRole("slider", { name: "Step size" })];
  const agreeOn = async (value) => {
    await expect(text).toHaveValue(String(value));
    await expect(slider).toHaveAttribute("aria-valuetext", String(value));
    await expect.poll(async () => (await sceneOf(page)).runs[0].step.size).toBe(value);
  };
  await slider.press("Home");
  await agreeOn(0.01);
  await slider.press("ArrowRight");
  await agreeOn(0.011);
  for (const [typed, value] of [
    ["0,05", 0.05],
    [" 5e-1 ", 0.5],
    ["0.123456789", 0.123456789],
    ["40", 40],
  ]) {
    await type(page, text, typed);
    await agreeOn(value);
  }
  expect(await slider.inputValue()).toBe(await slider.getAttribute("max"));
  for (const typed of ["-1", "abc", "", "1,000", "1e999"]) {
    await type(page, text, typed);
    await expect(page.getByRole("alert")).toContainText("Step size α of run 1 must be a number above 0");
    await agreeOn(40);
  }
  await button(page, "1/L").click();
  await settled(page);
  const scene = await sceneOf(page);
  expect(scene.runs[0].step.size * (await run(page, scene)).constants.L).toBeCloseTo(1, 4);
  await agreeOn(scene.runs[0].step.size);

  await page.getByRole("slider", { name: "Batch size" }).press("End");
  await expect(field(page, "Batch size")).toHaveValue("full");
  await expect(page.locator(".legend li")).toHaveText("GD");
});

test("the workbench adds, copies, edits and removes runs", async ({ page }) => {
  await open(page, "lesson=line-fit");
  await button(page, "All settings").click();
  const cards = page.locator(".run-card");
  await button(page, "Copy this run").click();
  await cards.nth(1).getByRole("combobox", { name: "Schedule" }).selectOption("inverse");
  await type(page, field(cards.nth(1), "Offset"), "5");
  await cards.nth(1).getByRole("combobox", { name: "Sampling" }).selectOption("cyclic");
  await button(page, "Add a run").click();
  await type(page, field(cards.nth(2), "Name of the run"), "<i>mine</i>");
  await button(cards.first(), "Remove this run").click();
  await expect(page.locator(".legend li")).toHaveText(["SGD, b = 2, α = 1/(k + 5), in order", "<i>mine</i>"]);
  await expect(page.locator(".panel").last().locator(".mean")).toHaveCount(2);

  for (let count = 3; count <= 12; count++) {
    await button(page, "Add a run").click();
    await expect(cards).toHaveCount(count);
  }
  await expect(button(page, "Add a run")).toBeDisabled();
});

test("changing the problem keeps the runs, and bends only what cannot stay", async ({ page }) => {
  await open(page, "lesson=logistic");
  await button(page, "All settings").click();
  await type(page, field(page, "Features"), "3");
  expect((await sceneOf(page)).start).toHaveLength(3);
  await page.getByRole("combobox", { name: "Kind" }).selectOption("two-wells");
  await expect(page.getByRole("alert")).toContainText(
    /b = 100.*” has batch 32 instead of 100\..+b = 50.*” has batch 32 instead of 50\./,
  );
  expect((await sceneOf(page)).runs.map(({ batch }) => batch)).toEqual(["full", 32, 32, 10, 1]);
  await expect(page.locator(".stage")).toContainText("wide well");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Your own scene");
});

test("a bad or oversized scene is refused by name, and the previous one stays", async ({ page }) => {
  await open(page, "lesson=line-fit");
  const before = [await sceneOf(page), await page.locator(".reading").allTextContents()];
  await expect(show(page, bowl(1, { start: [1] }))).rejects.toThrow("start must be a list of length 2");
  await button(page, "All settings").click();
  await type(page, field(page, "Steps"), "1e12");
  await expect(page.getByRole("alert")).toContainText("Steps must be a whole number from 1 to");
  await type(page, field(page, "Steps"), "10 000 000");
  await expect(page.getByRole("alert")).toContainText("steps × repeats × runs");
  await expect(field(page, "Steps")).toHaveValue("300");

  await page.getByText("Scene as JSON").click();
  const editor = field(page, "Scene as JSON");
  for (const [text, cause] of [
    ["{", "not valid JSON"],
    [JSON.stringify(bowl(1, { sede: 2 })), "sede is not a known field"],
  ]) {
    await editor.fill(text);
    await button(page, "Apply").click();
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(editor).toHaveValue(text);
  }
  expect([await sceneOf(page), await page.locator(".reading").allTextContents()]).toEqual(before);
});

test("long work streams in with progress, and a change cancels it", async ({ page }) => {
  await open(page, "lesson=line-fit");
  await button(page, "All settings").click();
  // A quarter of an hour of work, were it not cancelled.
  await page.evaluate(
    (scene) => window.sgdlab.show(scene),
    bowl(1, { steps: 1e6, repeats: 2000, runs: [{ step: { size: 0.1 }, batch: 12 }] }),
  );
  await expect.poll(() => page.locator(".status progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await expect(page.locator(".mean")).toHaveAttribute("d", /L/);
  await type(page, field(page, "Steps"), "20");
  await expect(page.locator(".clock")).toHaveText("step 20 of 20");
});
