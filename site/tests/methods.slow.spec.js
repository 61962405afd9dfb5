import { bowl, button, expect, open, sceneOf, settled, show, test } from "./lab.js";

// A word that the catalogue lacks is a console error, which fails any test.
test("every method has a name, a formula, labelled settings and its arrows", async ({ page }) => {
  await open(page, "lesson=line-fit");
  await show(page, bowl(0.1, { view: { panels: [{ kind: "update" }] } }));
  await button(page, "All settings").click();
  const card = page.locator(".run-card");
  const select = card.getByRole("combobox", { name: "Method" });
  for (const method of await select.locator("option").evaluateAll((all) => all.map(({ value }) => value))) {
    await select.selectOption(method);
    await settled(page);
    await expect(card.locator(".rule .katex").first(), method).toBeVisible();
    await expect(page.locator("[data-kind=update]"), method).toContainText("step 10");
  }
});

test("runs of one method are named by the setting that differs", async ({ page }) => {
  await open(page, "lesson=line-fit");
  const runs = [0.5, 0.99].map((alpha) => ({ method: { kind: "rmsprop", alpha }, step: { size: 0.1 }, batch: "full" }));
  await show(page, bowl(1, { runs }));
  await expect(page.locator(".legend li")).toHaveText(["RMSProp, ρ = 0.5", "RMSProp, ρ = 0.99"]);
});

test("what is known of a plain step is not said of Adam's", async ({ page }) => {
  await open(page, "lesson=unbiased");
  await expect(page.locator(".marks")).toContainText("2/L");
  await button(page, "All settings").click();
  await page.getByRole("combobox", { name: "Method" }).selectOption("adam");
  await expect(page.locator(".card")).toContainText("Adam steps differently");
  await expect(page.locator(".marks button")).toHaveCount(0);
});

test("the gallery takes a run that was added an instant before, and gives each method its kind of step", async ({
  page,
}) => {
  await open(page, "lesson=line-fit");
  await button(page, "All settings").click();
  await page.getByRole("combobox", { name: "Method" }).selectOption("adam");
  await settled(page);
  await button(page, "Add a run").evaluate((add) => {
    add.click();
    const gallery = document.querySelector("option[value=rosenbrock]").parentElement;
    gallery.value = "rosenbrock";
    gallery.dispatchEvent(new Event("change"));
  });
  await settled(page);
  expect((await sceneOf(page)).runs).toMatchObject([
    { method: { kind: "adam" }, step: { size: 0.1 } },
    { method: { kind: "sgd" }, step: { size: 0.001 } },
  ]);
});
