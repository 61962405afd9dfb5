// A student reads a lesson part by part.
import { readFileSync } from "node:fs";
import { button, colours, drop, expect, field, inkAt, read, released, sceneOf, settled, test } from "./lab.js";

const heading = (page) => page.getByRole("heading", { level: 2 }).first();

test("the front page leads to the first lesson, whose parts follow Next, a clicker, the address and Back", async ({
  page,
}) => {
  await read(page);
  await expect.poll(() => inkAt(page, [-1.177, 0.489], 0)).toBeGreaterThan(30);
  await button(page, "New to this? Start here").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Start here");
  await button(page, "Next").dblclick();
  await expect(heading(page)).toHaveText("The loss says how bad a guess is");
  // The guess 5 has the losses 8, 4.5 and 0.5.
  await expect(page.locator(".pictures")).toContainText("4.33");
  await expect(page).toHaveURL(/lesson=start&part=2/);
  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/part=3/);
  await page.goBack();
  await expect(page.locator(".where")).toHaveText("2 of 9");
  await page.reload();
  await expect(page.locator(".where")).toHaveText("2 of 9");
});

test("a term and a symbol give their meanings, and a run's name has its colour", async ({ page }) => {
  await read(page, "lesson=start&part=4");
  const meaning = page.getByRole("tooltip");
  await page.locator(".term", { hasText: "step size" }).hover();
  await expect(meaning).toContainText("Other courses call it the learning rate");
  await page.keyboard.press("Escape");
  await expect(meaning).toBeHidden();
  await page.locator(".term[data-of=display]").focus();
  await expect(meaning.locator("p")).toContainText(["the parameters", "step size", "gradient"]);
  await read(page, "lesson=start&part=7");
  await expect(page.locator(".words strong", { hasText: "Stochastic gradient descent" })).toHaveCSS(
    "color",
    `rgb(${colours[1].join(", ")})`,
  );
});

test("a prediction runs its experiment only once it is answered, and a check keeps its first answer @slow", async ({
  page,
}) => {
  await read(page, "lesson=escape&part=4");
  const batches = async () => (await sceneOf(page)).runs.map(({ batch }) => batch);
  expect(await batches()).toEqual(["full", 1]);
  await button(page, "Almost none").click();
  await expect(page.locator(".question").getByRole("status")).toContainText(/^Yes\. Crossing the ridge/);
  await expect.poll(batches).toEqual(["full", 4, 1]);
  await button(page, "Back").click();
  await expect(page.locator(".question")).toHaveAttribute("data-answered", "false");
  await expect.poll(batches).toEqual(["full", 1]);

  await read(page, "lesson=escape&part=7");
  await button(page, "Rounding errors build up").click();
  await expect(page.locator(".question").getByRole("status")).toContainText(/^Not quite\. Nothing is added/);
  await button(page, "Next").click();
  await button(page, "Work on this task").click();
  await button(page, "← Back to the lesson").click();
  await expect(page.locator(".where")).toHaveText("8 of 8");
  await button(page, "Back").click();
  await expect(page.locator(".question [aria-pressed=true]")).toHaveText("Rounding errors build up");
});

test("Explore opens the whole figure on the part's scene, whose legend hides runs, and leads back @slow", async ({
  page,
}) => {
  await read(page, "lesson=narrow-wide&part=8");
  await page.getByRole("slider", { name: "Batch size" }).press("ArrowRight");
  await button(page, "Explore").click();
  await expect(page.locator(".workbench")).toBeVisible();
  await expect(page.locator(".legend li")).toHaveText([/GD/, /GD/, /b = 3/]);
  // This part gives SGD another colour, and the figure's sliders must still find their runs.
  await expect(field(page.locator(".lesson-controls"), "Large step")).toHaveValue("0.4");
  await expect(field(page.locator(".lesson-controls"), "Batch size")).toHaveValue("3");
  expect((await sceneOf(page)).runs[2].batch).toBe(3);
  await settled(page);
  await expect.poll(() => inkAt(page, [-1.177, 0.489], 0)).toBeGreaterThan(30);
  await page.locator(".legend button").first().click();
  await expect(page.locator(".counts")).toHaveCount(2);
  await expect(page).toHaveURL(/hide=0/);
  await page.reload();
  await expect(page.locator(".counts")).toHaveCount(2);
  await button(page, "Back to the text").click();
  await expect(page.locator(".where")).toHaveText("8 of 10");
  await expect(page.locator(".lesson-controls output").last()).toHaveText("3");
  await button(page, "Reset").click();
  await expect(page.locator(".lesson-controls output").last()).toHaveText("2");
});

test("a course of format 1 opens as parts, and is valid as such @slow", async ({ page }) => {
  await read(page);
  const text = readFileSync(`${released}/v1.course.json`, "utf8");
  const {
    id,
    lessons: [, own],
  } = JSON.parse(text);
  await drop(page, { "course.json": text });
  await expect(page).toHaveURL(/course=/);
  await read(page, `lesson=${id}.${own.id}`);
  await expect(heading(page)).toContainText((own.lead.en ?? own.lead).slice(0, 12));
  await expect(page.locator(".lesson-controls [type=range]").first()).toBeVisible();
  const scene = await sceneOf(page);
  expect(scene.lesson.parts.filter(({ predict }) => predict)).toHaveLength(1);
  await page.evaluate((copy) => window.sgdlab.show(copy), { ...scene, lesson: { ...scene.lesson, id: "copy" } });
});

test("a drag on the map ends when the part is turned @slow", async ({ page }) => {
  await read(page, "lesson=line-fit&part=7&answer=1");
  await page.mouse.move(800, 200);
  await page.mouse.down();
  await page.keyboard.press("PageDown");
  await expect(page.locator(".stage-tile")).toBeHidden();
  await page.mouse.move(900, 300, { steps: 3 });
  await page.mouse.up();
  expect((await sceneOf(page)).view.window).toEqual([
    [0, 6],
    [1, 7],
  ]);
});
