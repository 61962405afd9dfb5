import { readFileSync } from "node:fs";
import { overlaps, textBoxes } from "./boxes.js";
import { button, expect, open, read, saved, sceneOf, settled, test } from "./lab.js";

const click = async (page, key = "PageDown") => {
  await page.keyboard.press(key);
  await settled(page);
};

test("the clicker walks the parts, asks and answers, and a reload stays where it is", async ({ page }) => {
  await read(page, "lesson=averaging&part=3&present=1");
  const question = page.locator(".question");
  const askAndAnswer = async (answer) => {
    await expect(question.getByRole("button").first()).toBeVisible();
    await expect(question.locator("[data-right]")).toHaveCount(0);
    await click(page);
    await expect(question.getByRole("button").nth(answer)).toHaveAttribute("data-right", "true");
    expect(overlaps(await textBoxes(page))).toEqual([]);
  };
  await click(page);
  await askAndAnswer(2);
  await expect.poll(async () => (await sceneOf(page)).steps).toBe(20000);
  await expect(page).toHaveURL(/part=4&answer=1/);
  await page.reload();
  await expect(question).toHaveAttribute("data-answered", "true");
  await settled(page);
  for (let part = 5; part <= 8; part++) await click(page);
  await askAndAnswer(1);
  await click(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Interpolation");
  await click(page, "PageUp");
  await expect(question).toContainText("halve the bound");
  await expect(question).toHaveAttribute("data-answered", "true");
});

test("every panel of a talk is a key away", async ({ page }) => {
  await open(page, "lesson=batches&present=1");
  const shown = page.locator(".pictures > :visible");
  await expect(shown).toHaveCount(2);
  await click(page, "4");
  await expect(shown).toHaveAttribute("data-kind", "chart");
  await click(page, "Escape");
  await expect(shown).toHaveCount(2);
});

test("on a laptop the text is beside the figure, and a panel can fill the figure", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await open(page, "lesson=escape");
  await page.locator("article .question").last().scrollIntoViewIfNeeded();
  await expect(page.locator(".stage")).toBeInViewport({ ratio: 1 });

  const panel = page.locator(".pictures .panel").last();
  await panel.locator(".enlarger button").click();
  await expect(page.locator(".pictures > :visible")).toHaveCount(1);
  expect(await panel.boundingBox()).toEqual(await page.locator(".pictures").boundingBox());
});

test("a theorem exports with its card, as plain SVG text", async ({ page }) => {
  await open(page, "lesson=nonconvex");
  await button(page, "Export").click();
  await page.getByRole("dialog").getByRole("combobox").first().selectOption({ label: "Non-convex, constant step" });
  const svg = readFileSync(await saved(page, "SVG"), "utf8");
  expect(svg).toContain("2Δ₀/(αk)");
  expect(svg).toContain("At step 300");
  expect(svg).not.toContain("foreignObject");
});

test("an enlarged view is kept by a reload, a link, the snippet and an export, and not by the next lesson", async ({
  page,
}) => {
  const shown = page.locator("main .pictures > :visible");
  await open(page, "lesson=narrow-wide");
  await page.keyboard.press("1");
  await expect(page).toHaveURL(/enlarge=stage/);
  await page.reload();
  await settled(page);
  await expect(shown).toHaveCount(1);
  await button(page, "Export").click();
  await expect(page.getByRole("dialog").getByRole("combobox").first()).toHaveValue("1");
  await page.keyboard.press("Escape");
  await button(page, "Share").click();
  await page.getByPlaceholder("https://").fill("https://example.org/");
  await expect(page.locator(".copyable textarea").first()).toHaveValue(/enlarge=stage/);
  await expect(page.locator(".copyable textarea").last()).toHaveValue(/panels=stage&/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("]");
  await expect(page).not.toHaveURL(/narrow-wide|enlarge/);
  await open(page, "lesson=narrow-wide&enlarge=1");
  await expect(shown).toHaveCount(1);
  await expect(page.locator(".stage")).toBeHidden();
});

test("a key that is pressed before the engine is ready is not lost", async ({ page }) => {
  // The press comes as soon as the page listens for it, which is before any scene is shown.
  await page.addInitScript(() => {
    const timer = setInterval(() => {
      const press = new KeyboardEvent("keydown", { key: "d", bubbles: true, cancelable: true });
      if (document.body?.dispatchEvent(press) !== false) return;
      window.wasEarly = !window.sgdlab.scene();
      clearInterval(timer);
    });
  });
  await open(page, "lesson=narrow-wide");
  expect(await page.evaluate(() => window.wasEarly)).toBe(true);
  await expect(button(page, "3-D")).toHaveAttribute("aria-pressed", "true");
});
