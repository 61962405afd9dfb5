// Every variant of every lesson, on each kind of screen and in each language.
import { lessons } from "../../scripts/lessons.ts";
import { overlaps, smallTargets, textBoxes } from "./boxes.js";
import { expect, open, settled, test } from "./lab.js";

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

for (const { id, variants } of lessons) {
  test(`${id} fits every screen, with no label on another`, async ({ page }) => {
    test.setTimeout(400_000);
    const faults = [];
    for (const variant of variants) {
      await page.goto("about:blank");
      for (const [screen, [width, height, options]] of Object.entries(screens)) {
        await page.setViewportSize({ width, height });
        for (const lang of ["ru", "zh", "en"]) {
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
