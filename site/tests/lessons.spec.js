import { button, expect, field, inkAt, open, run, sceneOf, settled, test, type, wellCounts } from "./lab.js";

test("narrow-wide is the front page, and its counts answer to batch and step", async ({ page }) => {
  await open(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Narrow and wide minima");
  await expect.poll(() => inkAt(page, [-1.177, 0.489], 0)).toBeGreaterThan(30);
  await expect.poll(() => inkAt(page, [1.001, -0.305], 1)).toBeGreaterThan(30);
  expect(await wellCounts(page, 0)).toEqual([1000, 0]);
  expect(await wellCounts(page, 1)).toEqual([0, 1000]);
  expect((await wellCounts(page, 2))[1]).toBeGreaterThan(930);

  await type(page, field(page, "Batch size"), "8");
  expect((await wellCounts(page, 2))[1]).toBeLessThan(20);
  await type(page, field(page, "Small step"), "0,3");
  expect(await wellCounts(page, 0)).toEqual([0, 1000]);
  await page.getByRole("slider", { name: "Playhead" }).press("Home");
  await expect.poll(() => wellCounts(page, 1)).toEqual([1000, 0]);
});

test("the slice shows what a shift costs in each well @slow", async ({ page }) => {
  await open(page);
  await expect(page.locator(".rise")).toHaveText(["narrow well: +0.62", "wide well: +0.038"]);
  await page.getByRole("slider", { name: "Shift" }).press("Home");
  await expect(page.locator(".rise")).toHaveText(["narrow well: +0", "wide well: +0"]);
});

test("logistic is a labelled slice whose chart shows what a script gets", async ({ page }) => {
  await open(page, "lesson=logistic");
  await expect(page.locator(".stage")).toContainText("A slice through x* of 10 dimensions");
  const { runs, constants } = await run(page, await sceneOf(page));
  const floor = Number((runs[4].meanLoss.at(-1) - constants.fStar).toPrecision(2));
  const chart = page.locator(".panel").first();
  await expect(chart.getByText(String(floor), { exact: true })).toBeVisible();

  await chart.getByRole("combobox", { name: "Quantity" }).selectOption("gradient");
  await chart.getByRole("combobox", { name: "Horizontal axis" }).selectOption("epoch");
  await button(chart, "log y").click();
  await expect(chart).toContainText("gradients / n‖∇f(x)‖²");
  await expect(chart.locator("tspan")).toHaveCount(0);

  await button(page, "2 features").click();
  await expect(page.locator(".row")).toHaveCount(200);
  await expect(page.locator(".batch-row")).toHaveCount(4);
});

test("line-fit rings each batch and moves its line, and a new seed draws other rows @slow", async ({ page }) => {
  await open(page, "lesson=line-fit");
  const drawn = () =>
    page
      .locator(".model, .batch-row")
      .evaluateAll((marks) => marks.map((mark) => mark.dataset.row ?? mark.getAttribute("d")));
  const last = await drawn();
  expect(last).toHaveLength(3);
  await button(page, "One step back").click();
  await expect.poll(async () => (await drawn())[0]).not.toEqual(last[0]);
  await button(page, "One step forward").click();
  await expect.poll(drawn).toEqual(last);
  await button(page, "Reseed").click();
  await expect.poll(async () => (await drawn()).slice(1)).not.toEqual(last.slice(1));
});

test("an unknown lesson says so and shows the front page", async ({ page }) => {
  await open(page, "lesson=<b>nope</b>");
  await expect(page.getByRole("alert")).toContainText("There is no lesson “<b>nope</b>”");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Narrow and wide minima");
});

test("the chips follow an edit that makes one variant into another", async ({ page }) => {
  await open(page, "lesson=adam");
  const pressed = page.locator('.heading .chip[aria-pressed="true"]');
  await type(page, field(page, "Turn, in degrees"), "45");
  await expect(pressed).toHaveText(["Turned"]);
  await type(page, field(page, "Step size"), "0.2");
  await expect(pressed).toHaveText(["Turned"]);
  await button(page, "AdamW").click();
  await expect(pressed).toHaveText(["AdamW"]);
  await button(page, "Along an axis").click();
  await expect(pressed).toHaveText(["Along an axis"]);
  await expect
    .poll(() => sceneOf(page))
    .toMatchObject({ problem: { data: { rotation: 0 } }, runs: [{}, {}, { step: { size: 0.2 } }] });
  await page.locator(".lesson-controls [type=range]").first().press("End");
  await expect(pressed).toHaveCount(0);
});

test("a task says how many steps are judged, and a chart shows the loss that a first step leapt from @slow", async ({
  page,
}) => {
  await open(page, "lesson=schedules");
  await expect(page.locator(".task-card")).toContainText("Steps: at most 1000.");
  await button(page, "Warm-up").click();
  const start = page.locator('.overlay[data-name="start"]');
  await expect(start).toHaveCount(1);
  await type(page, field(page.locator(".lesson-controls"), "Scale"), "1");
  await expect.poll(async () => (await sceneOf(page)).start.scale).toBe(1);
  await settled(page);
  await expect(start).toHaveCount(0);
});
