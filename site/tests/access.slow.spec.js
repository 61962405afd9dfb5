import { readFileSync } from "node:fs";
import { button, clickTo, expect, open, read, sceneOf, settled, test } from "./lab.js";

async function violations(page) {
  await page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
  const settings = { iframes: false, rules: { "label-content-name-mismatch": { enabled: true } } };
  const found = await page.evaluate(async (given) => (await window.axe.run(given)).violations, settings);
  return found.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
}

for (const theme of ["light", "dark"]) {
  test(`axe finds nothing in the ${theme} page, its workbench, dialogs or embed`, async ({ page }) => {
    for (const lesson of ["narrow-wide", "rates", "batches", "nonconvex", "unbiased&embed=1", "unbiased"]) {
      await open(page, `lesson=${lesson}&theme=${theme}`);
      await expect.poll(async () => (await sceneOf(page)).lesson).toBe(lesson.split("&")[0]);
      await settled(page);
      expect(await violations(page), lesson).toEqual([]);
    }
    for (const name of ["3-D", "Course", "All settings", "Keyboard shortcuts", "Export", "Share"]) {
      await button(page, name).click();
      expect(await violations(page), name).toEqual([]);
      await page.keyboard.press("Escape");
    }
  });

  test(`axe finds nothing in the ${theme} parts, or in a term's meaning`, async ({ page }) => {
    for (const part of [
      "narrow-wide",
      "start&part=6&answer=1",
      "noise-floor&part=4",
      "assumptions",
      "escape&part=8",
      "logistic&part=3",
    ]) {
      await read(page, `lesson=${part}&theme=${theme}`);
      await expect.poll(async () => (await sceneOf(page)).lesson).toContain(part.split("&")[0]);
      await settled(page);
      expect(await violations(page), part).toEqual([]);
    }
    await page.locator(".term").first().focus();
    expect(await violations(page)).toEqual([]);
  });
}

test("axe finds nothing on a phone, in any language", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const lang of ["en", "ru", "zh"]) {
    await open(page, `lesson=line-fit&lang=${lang}`);
    await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(lang));
    await expect(page.locator(".next-slider")).toBeVisible();
    expect(await violations(page), lang).toEqual([]);
  }
});

test("the keyboard reaches every control, and its shortcuts do what the sheet says", async ({ page }) => {
  await open(page, "lesson=line-fit");
  const controls = await page.locator(":is(button, input, select, [tabindex]):visible:not(:disabled)").count();
  for (let i = 0; i < controls; i++) {
    await page.keyboard.press("Tab");
    await page.evaluate(() => document.activeElement.setAttribute("data-reached", ""));
  }
  await expect(page.locator("[data-reached]")).toHaveCount(controls);

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Presenter mode");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  for (const key of ["b", ".", ".", ","]) await page.keyboard.press(key);
  await expect(page.locator(".clock")).toHaveText("step 1 of 300");
  await page.keyboard.press("f");
  await expect(page.locator(".masthead")).toBeHidden();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
  await clickTo(page, "A loss is a sum");
  await button(page, "Leave presenter mode").click();
  await expect(page.locator(".masthead")).toBeVisible();
});

test("under reduced motion a lesson opens finished and still, with its result in words", async ({ page }) => {
  await open(page);
  await expect(button(page, "Play")).toBeVisible();
  await expect(page.locator(".clock")).toHaveText("step 600 of 600");
  await expect(page.locator("[aria-live]")).toContainText(
    /GD, α = 0.4: the mean of .+ to 0.204\. .+ wide well: 1000\./,
  );
});

test("nothing scrolls sideways at 390 px, in any language, with the workbench or a dialog open", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const overflows = () =>
    page
      .locator("html, dialog, .workbench")
      .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length);
  for (const lang of ["ru", "zh", "en"]) {
    await open(page, `lesson=nonconvex&lang=${lang}`);
    for (const key of ["a", "e", "s", "a"]) {
      await page.keyboard.press(key);
      await settled(page);
      await expect.poll(overflows, { message: `${lang} ${key}` }).toBe(0);
      await page.keyboard.press("Escape");
      await expect(page.getByRole("dialog")).toHaveCount(0);
    }
  }
});
