// The whole figure of every variant of every lesson, on each kind of screen and in each language.
import { lessons } from "../../scripts/lessons.ts";
import { overlaps, smallTargets, textBoxes } from "./boxes.js";
import { colours, countPixels, expect, open, picture, sceneOf, settled, test } from "./lab.js";

const screens = {
  laptop: [1366, 768, ""],
  hall: [1280, 720, "&present=1"],
  phone: [390, 720, ""],
  embed: [720, 405, "&embed=1"],
};

async function faultsOf(page, screen) {
  const [width, height] = screens[screen];
  const boxes = await textBoxes(page);
  const faults = overlaps(boxes);
  const note = (what, found) => faults.push(...found.map((one) => `${what}: ${one.text ?? one}`));
  note(
    "off the side",
    boxes.filter(({ left, right }) => left < -1 || right > width + 1),
  );
  const bottom = await page
    .locator(".figure")
    .evaluate(
      (figure) => figure.querySelector(".lesson-controls, .transport:last-of-type").getBoundingClientRect().bottom,
    );
  if (bottom > height + 1) faults.push(`the controls end at ${bottom}`);
  const plots = await page
    .locator(".pictures :is(.panel[data-fixed=false] .layers, .stage):visible")
    .evaluateAll((all) => all.map((plot) => plot.clientHeight));
  note(
    "crushed",
    plots.filter((tall) => tall < 120),
  );
  if (screen === "hall")
    note(
      "under 20 px",
      boxes.filter(({ size }) => size < 19.95),
    );
  if (screen === "phone") note("under 44 px", await smallTargets(page));
  return faults;
}

/** The variant on screen has its panels and controls, is drawn on a WebGL stage, and fits a phone. */
async function expectWhole(page) {
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator(".panel")).toHaveCount((await sceneOf(page)).view.panels.length);
  await expect(page.locator(".lesson-controls input").first()).toBeInViewport();
  expect(await page.locator("#app").innerHTML()).not.toMatch(/NaN|undefined|Infinity/);
  await expect(page.locator("canvas")).toBeAttached();
  await expect(page.locator(".trail")).toHaveCount(0);
  const ink = (shot) => colours.reduce((sum, colour) => sum + countPixels(shot, colour, 29), 0);
  await expect.poll(async () => ink(await picture(page))).toBeGreaterThan(500);
  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  const cutOff = (formulas) =>
    formulas.filter((one) => one.scrollWidth > one.clientWidth + 2).map((one) => one.textContent);
  expect(await page.locator(".formula").evaluateAll(cutOff)).toEqual([]);
}

for (const { id, variants } of lessons) {
  test(`${id} opens whole and fits every screen, with no label on another`, async ({ page }) => {
    test.setTimeout(400_000);
    const faults = [];
    for (const variant of variants) {
      await page.goto("about:blank");
      await page.setViewportSize({ width: 1280, height: 720 });
      await open(page, `lesson=${id}/${variant.id}`);
      await test.step(variant.id, () => expectWhole(page));
      for (const [index, [screen, [width, height, options]]] of Object.entries(screens).entries()) {
        await page.setViewportSize({ width, height });
        // Russian has the longest labels. The other two languages take turns.
        for (const lang of ["ru", ["zh", "en"][(index + variants.indexOf(variant)) % 2]]) {
          await open(page, `lesson=${id}/${variant.id}&lang=${lang}${options}`);
          await expect(page.locator("[data-refining]")).toHaveCount(0);
          await settled(page);
          faults.push(...(await faultsOf(page, screen)).map((fault) => `${variant.id} ${screen} ${lang}: ${fault}`));
        }
      }
    }
    expect(faults).toEqual([]);
  });
}
