// People type and click away, leaf on, press Back and reload, all without Enter.
import { bowl, button, clickTo, expect, field, open, sceneOf, settled, test, type } from "./lab.js";

const heading = (page) => page.getByRole("heading", { level: 1 });
const polled = (page, read) => expect.poll(async () => read(await sceneOf(page)));
const bowlText = "(x-1)^2+10(y+2)^2";

async function openWorkbench(page, lesson) {
  await open(page, `lesson=${lesson}`);
  await button(page, "All settings").click();
}

/** Clicks as a finger does in Safari: at once, and without moving the focus. */
const tap = (locator) => locator.evaluateAll((all) => all.map((element) => element.click()));

test("a typed term goes into the scene before the next action, and leaves with Back", async ({ page }) => {
  await openWorkbench(page, "escape");
  await field(page, "Term 1").fill(bowlText);
  await button(page, "Add a term").click();
  await polled(page, ({ problem }) => problem.terms).toEqual([bowlText, "0.2x^2", "0.2x^2"]);
  await field(page, "Term 3").fill("x^2+");
  await field(page, "Term 2").fill("y^2");
  await tap(button(page, "Remove this term").first());
  await polled(page, ({ problem }) => problem.terms).toEqual(["y^2", "0.2x^2"]);
  await expect(field(page, "Term 1")).toHaveValue("y^2");

  await open(page, "lesson=nonconvex");
  await type(page, field(page, "Term 1"), bowlText);
  await expect(page).toHaveURL(/#scene=/);
  await page.goBack();
  await expect(field(page, "Term 1")).toHaveValue("2sin(x)");

  await field(page, "Term 2").fill("x^2+");
  await button(page, "Remove this term").first().click();
  await expect(field(page, "Term 1")).toHaveValue("x^2+");
  await expect(field(page, "Term 1")).toHaveAttribute("aria-invalid", "true");
});

test("a typed step stays with its own lesson under the clicker", async ({ page }) => {
  await open(page, "lesson=line-fit");
  await page.keyboard.press("f");
  await field(page, "Step size").fill("0.77");
  await clickTo(page, "A loss is a sum");
  await page.locator("article > h2").click();
  expect(JSON.stringify(await sceneOf(page))).not.toContain("0.77");
  await page.keyboard.press("Escape");
  await page.evaluate(() => history.go(2 - history.length));
  await expect(field(page, "Step size")).toHaveValue("0.77");
});

test("Copy and Tune use what was just typed, three runs tune at once, and the budget is marked", async ({ page }) => {
  await openWorkbench(page, "line-fit");
  const cards = page.locator(".run-card");
  await field(cards, "Name of the run").fill("mine");
  await field(cards, "Step size").fill("0.3");
  await tap(button(page, "Copy this run"));
  await polled(page, ({ runs }) => runs.map(({ label, step }) => `${label} ${step.size}`)).toEqual([
    "mine 0.3",
    "mine 2 0.3",
  ]);
  await button(cards.first(), "Copy this run").click();
  await field(cards.nth(2), "Batch size").fill("10");
  await tap(button(page, "Tune"));
  await expect(page.locator(".tune")).toHaveText([
    /Best found.+600 gradients.+300/,
    /Best found/,
    /Best found.+within it: 60\./,
  ]);
  await button(page, "All settings").click();
  await expect(page.locator(".legend li")).toHaveText([/tuned/, /tuned/, /tuned/]);
  await expect(page.locator(".budget").first()).toContainText("Tune’s budget");
  await expect(page.locator(".budget").first().locator("path")).toHaveCount(3);
});

test("a refused edit takes no other with it, and quick presses all count", async ({ page }) => {
  await openWorkbench(page, "finite-sum");
  await field(page, /^Steps$/).fill("many");
  await tap(button(page, "Remove this run").first());
  await polled(page, ({ steps, runs }) => [steps, runs.length]).toEqual([150, 2]);
  await expect(page.getByRole("alert")).toHaveText(/^Steps must be a whole number/);
  await button(page, "Next lesson").evaluate((next) => [1, 2, 3, 4].map(() => next.click()));
  await expect(heading(page)).toHaveText("Three assumptions");
});

test("the fields of one kind of problem give way at once to any other", async ({ page }) => {
  await openWorkbench(page, "escape");
  const kinds = page.getByRole("combobox", { name: "Kind", exact: true }).first();
  for (const other of await kinds.evaluate(({ options }) => [...options].map(({ value }) => value))) {
    for (const kind of [other, "formula"]) {
      await kinds.selectOption(kind);
      await polled(page, ({ problem }) => problem.kind).toBe(kind);
    }
  }
  await expect(button(page, "Add a term")).toBeVisible();
});

test("refused JSON outlives its section and the workbench", async ({ page }) => {
  await openWorkbench(page, "unbiased");
  const section = page.getByText("Scene as JSON");
  await section.click();
  const text = JSON.stringify(bowl(1)).replace('"steps"', '"stepz"');
  await field(page, "Scene as JSON").fill(text);
  await button(page, "Apply").click();
  await expect(page.getByRole("alert")).toHaveText("steps is missing. Is “stepz” meant for it?");
  for (const control of [section, button(page, "All settings"), button(page, "All settings"), section])
    await control.click();
  await expect(field(page, "Scene as JSON")).toHaveValue(text);
});

test("a reload keeps the last edit, typed or not, and those of other lessons", async ({ page }) => {
  await open(page, "lesson=line-fit");
  await type(page, field(page, "Batch size"), "7");
  await button(page, "Next lesson").click();
  await expect(page).toHaveURL(/#lesson=finite-sum/);
  await field(page, "Step size").fill("0.77");
  await page.reload();
  await polled(page, (scene) => scene?.runs[0].step.size).toBe(0.77);
  await button(page, "Previous lesson").click();
  await expect(field(page, "Batch size")).toHaveValue("7");
  await expect(page.locator(".changed")).toBeVisible();
  await button(page, "Reset lesson").click();
  await expect(page.locator(".changed")).toHaveCount(0);
  await button(page, "Undo this").click();
  await expect(field(page, "Batch size")).toHaveValue("7");
  await type(page, field(page, "Batch size"), "2");
  await expect(page.locator(".changed")).toHaveCount(0);
});

test("Back leaves the language and the colours, and an open Share dialog follows it", async ({ page, site }) => {
  await page.goto(`${site}/#lesson=line-fit&explore=1`);
  await type(page, field(page, "Batch size"), "7");
  await expect(page).toHaveURL(/#scene=/);
  await button(page, "Dark colours").click();
  await page.getByRole("combobox", { name: "Language" }).selectOption("ru");
  await expect(page).toHaveURL(/lang=ru/);
  await page.keyboard.press("Tab");
  await page.keyboard.press("s");
  const link = page.locator(".copyable textarea").first();
  await expect(link).toHaveValue(/#scene=.+&at=end/);
  await page.goBack();
  await expect(link).toHaveValue(/#lesson=line-fit&explore=1&lang=ru$/);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await settled(page);
});
