// Every part of every lesson, on a laptop, on a phone and in a hall.
import { lessons } from "../../scripts/lessons.ts";
import { partsOf } from "../src/scene/parts.ts";
import { overlaps, smallTargets, textBoxes } from "./boxes.js";
import { expect, read, sceneOf, settled, test } from "./lab.js";

const screens = { laptop: [1366, 768, ""], phone: [390, 720, ""], hall: [1280, 720, "&present=1"] };

/** The boxes of what a selector finds and can be seen. */
const boxesOf = (page, selector) =>
  page.locator(`:is(${selector}):visible`).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

async function faultsOf(page, screen, shares) {
  const [width, height] = screens[screen];
  const texts = await textBoxes(page);
  const pictures = await boxesOf(page, ".pictures > *");
  const share = Math.max(...pictures.map((box) => box.width * box.height)) / (width * height);
  const [turner] = await boxesOf(page, ".turner");
  const found = {
    // On a phone the text scrolls under Back and Next.
    overlap: overlaps(texts.filter(({ bottom }) => screen !== "phone" || bottom < turner.top)),
    "off the side": texts.filter(({ left, right }) => left < -1 || right > width + 1),
    "cut short": await page.locator(".pictures text", { hasText: "…" }).allTextContents(),
    "out of view": (await boxesOf(page, ".figure, .lesson-controls, .turner, h2")).filter(
      ({ bottom }) => bottom > height + 1,
    ),
    "picture's share": share < 0.22 ? [share] : [],
    sliver: pictures.filter((box) => Math.min(box.width / box.height, box.height / box.width) < 0.25),
    "not a number":
      (await page.locator("#app").innerHTML()).match(/NaN|undefined|Infinity|broken-tex|role="alert"/g) ?? [],
  };
  if (screen === "laptop") {
    const controls = await page
      .locator(":is(button, a, input, select, textarea, [role=button], [role=application]):visible")
      .count();
    found.controls = controls > 16 ? [controls] : [];
    shares.push(share);
  }
  if (screen === "hall") found["under 20 px"] = texts.filter(({ size }) => size < 19.95);
  if (screen === "phone") {
    const [words] = await boxesOf(page, ".words");
    found["under 44 px"] = await smallTargets(page);
    found["text begins at"] = words.top + 20 > turner.top ? [words.top] : [];
  }
  return Object.entries(found).flatMap(([what, list]) =>
    list.map((one) => `${what}: ${one.text ?? one.bottom ?? one}`),
  );
}

for (const lesson of lessons) {
  test(`each part of ${lesson.id} fits every screen, with a large picture and few controls`, async ({ page }) => {
    test.setTimeout(400_000);
    const [faults, shares] = [[], []];
    for (const { number, predict, task } of partsOf(lesson)) {
      const place = `lesson=${lesson.id}&part=${number}${predict ? "&answer=1" : ""}`;
      for (const [index, [screen, [width, height, options]]] of Object.entries(screens).entries()) {
        if (task && screen === "hall") continue;
        // Each part is seen in every language, and each screen with every language in turn.
        const lang = ["en", "ru", "zh"][(number + index + Number(process.env.LANGUAGE_TURN ?? 0)) % 3];
        await page.setViewportSize({ width, height });
        await read(page, `${place}&lang=${lang}${options}`);
        await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(lang));
        await expect(page.locator("[data-refining]")).toHaveCount(0, { timeout: 120_000 });
        await settled(page);
        if (process.env.SCREENSHOTS)
          await page.screenshot({ path: `${process.env.SCREENSHOTS}/${lesson.id}-${number}-${screen}.png` });
        faults.push(...(await faultsOf(page, screen, shares)).map((fault) => `${number} ${screen} ${lang}: ${fault}`));
      }
      const scene = await sceneOf(page);
      for (const [path, value] of Object.entries(predict?.changes ?? {}))
        expect(path.match(/\w+/g).reduce((node, key) => node[key], scene)).toEqual(value);
    }
    expect(faults).toEqual([]);
    expect(shares.filter((share) => share >= 0.45).length).toBeGreaterThan(shares.length / 2);
  });
}
