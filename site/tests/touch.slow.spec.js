import { smallTargets } from "./boxes.js";
import { button, expect, field, open, sceneOf, settled, test } from "./lab.js";

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

/** Puts a finger on a share of an element's box, and moves it by so many pixels. */
async function stroke(page, locator, [across, down], [dx, dy]) {
  await locator.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const box = await locator.boundingBox();
  const session = await page.context().newCDPSession(page);
  const scrolled = await page.evaluate(() => scrollY);
  for (let i = 0; i <= 10; i++) {
    const point = { x: box.x + box.width * across + (dx * i) / 10, y: box.y + box.height * down + (dy * i) / 10 };
    await session.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints: [point] });
  }
  // A finger that rests before it lifts sets off no fling.
  await page.waitForTimeout(150);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await settled(page);
  return (await page.evaluate(() => scrollY)) - scrolled;
}

const stateOf = async (page) => [await sceneOf(page), await page.locator(".clock").textContent()];

test("a vertical swipe scrolls and does nothing else, wherever it lands", async ({ page }) => {
  await open(page, "lesson=line-fit");
  await button(page, "Add").tap();
  const before = await stateOf(page);
  for (const [selector, at, tab = "Data"] of [
    [".surface", [0.3, 0.8], "Map"],
    [".start", [0.5, 0.5], "Map"],
    [".start", [1.1, 0.5], "Map"],
    ['[data-kind="chart"] .pointable', [0.3, 0.5], "Gap by step"],
    ['[data-kind="data"] .pointable', [0.5, 0.5]],
    [".lesson-controls [type=range]", [0.2, 0.5]],
    [".lesson-controls [type=range]", [0.76, 0.5]],
    [".scrubber input", [0.3, 0.5]],
  ]) {
    await button(page, tab).tap();
    expect(await stroke(page, page.locator(selector).first(), at, [12, -120]), selector).toBeGreaterThan(60);
    expect(await stateOf(page), selector).toEqual(before);
  }
  await button(page, "Move").tap();
  expect(await stroke(page, page.locator(".row").first(), [0.5, 0.5], [0, -120])).toBeGreaterThan(60);
  expect(await stateOf(page)).toEqual(before);
});

test("a handle can still be dragged, and a track or a chart tapped", async ({ page }) => {
  await open(page, "lesson=line-fit");
  const [slider, step] = [page.locator(".lesson-controls [type=range]").first(), field(page, "Step size")];
  await stroke(page, slider, [0.2, 0.5], [60, 0]);
  await expect(step).toHaveValue("1");
  await stroke(page, slider, [0.76, 0.5], [-66, 0]);
  await expect(step).toHaveValue(/^0\.[12]/);
  await slider.tap({ position: { x: 22, y: 10 } });
  await expect(step).toHaveValue(/^0\.01/);

  await button(page, "Gap by step").tap();
  await page.locator('[data-kind="chart"] .pointable').first().tap();
  await expect(page.locator(".clock")).toHaveText(/step 1[3-7]\d of/);
  await button(page, "Data").tap();
  await stroke(page, page.locator(".row").first(), [0.5, 0.5], [40, 10]);
  expect((await sceneOf(page)).problem.data.x).toHaveLength(100);
});

test("a finger that sets off sideways drags the start, in any direction from then on", async ({ page }) => {
  await open(page, "lesson=line-fit");
  await button(page, "Map").tap();
  const [u, v] = (await sceneOf(page)).start;
  expect(await stroke(page, page.locator(".start"), [0.5, 0.5], [-70, -40])).toBe(0);
  const { start } = await sceneOf(page);
  expect([start[0] < u, start[1] > v]).toEqual([true, true]);
});

test("a finger orbits the surface sideways, and still scrolls past it", async ({ page }) => {
  await open(page, "lesson=narrow-wide");
  await button(page, "3-D").tap();
  expect(await stroke(page, page.locator(".surface"), [0.5, 0.8], [5, -120])).toBeGreaterThan(60);
  expect((await sceneOf(page)).view.orbit).toBeUndefined();
  await stroke(page, page.locator(".surface"), [0.2, 0.5], [120, 0]);
  expect((await sceneOf(page)).view.orbit[0]).toBeGreaterThan(10);
});

test("a prediction's answer and the settings leave the figure in view", async ({ page }) => {
  await open(page, "lesson=noise-floor&part=2");
  const figure = page.locator(".pictures");
  await page.locator(".question button").first().tap();
  await settled(page);
  await expect(page.locator(".question [role=status]")).toBeInViewport({ ratio: 0.3 });
  await expect(figure).toBeInViewport({ ratio: 1 });
  await open(page, "lesson=noise-floor");
  await button(page, "All settings").tap();
  await settled(page);
  const [above, sheet] = [await figure.boundingBox(), await page.locator(".workbench").boundingBox()];
  expect(above.y + above.height).toBeLessThanOrEqual(sheet.y);
  expect(above.height).toBeGreaterThan(190);
  expect(await smallTargets(page)).toEqual([]);
});

test("on its side, a phone has the panel beside the sentence and the slider, and its menu closes at a tap", async ({
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await open(page, "lesson=noise-floor&part=1");
  for (const part of ["article > h2", ".pictures", ".lesson-controls"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.95 });
  await button(page, "More").tap();
  await expect(button(page, "Export")).toBeVisible();
  await page.locator("article > h2").tap();
  await expect(button(page, "Export")).toBeHidden();
});
