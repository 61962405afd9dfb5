import { button, expect, fixtures, open, sceneOf, settled, show, test } from "./lab.js";

/** Puts a seeded generator into the page. */
const seedPage = (page, seed) =>
  page.evaluate((state) => {
    window.below = (count) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return Math.floor((state / 2 ** 32) * count);
    };
  }, seed);

for (const seed of [1, 2, 3]) {
  test(`a mutated link opens its own scene or says that it is damaged, with seed ${seed}`, async ({ page }) => {
    await open(page, "lesson=unbiased");
    await seedPage(page, seed);
    const outcomes = await page.evaluate(
      async ([links, seed]) => {
        async function follow(link) {
          await window.sgdlab.show({ ...window.sgdlab.scene(), lesson: "marker" });
          location.replace(`#${link}`);
          while (window.sgdlab.scene().lesson === "marker") await new Promise((resolve) => setTimeout(resolve, 5));
          await new Promise((resolve) => setTimeout(resolve));
          return window.sgdlab.scene();
        }
        const intact = [];
        for (const link of links) intact.push(JSON.stringify(await follow(link)));
        const seen = new Set();
        for (let i = 0; i < 50; i++) {
          const link = links[(50 * seed + i) % links.length];
          const at = 6 + below(link.indexOf("&") - 6);
          const junk = ["", "A", "-", "%", ".", "=", "é", "\u0000", link.slice(at - 5, at)][below(9)];
          const scene = await follow(`${link.slice(0, at)}${junk}${below(4) ? link.slice(at + below(2)) : ""}&n=${i}`);
          seen.add(
            scene.lesson
              ? `${scene.lesson}: ${/damaged|newer/.test(document.querySelector("[role=alert]")?.textContent)}`
              : `its own: ${JSON.stringify(scene) === intact[links.indexOf(link)]}`,
          );
        }
        return [...seen];
      },
      [fixtures.map(({ link }) => link), seed],
    );
    expect(outcomes.filter((outcome) => outcome !== "its own: true")).toEqual(["narrow-wide: true"]);
  });
}

/** Works a number of controls at random, faster than any hand, and returns whatever NaN it saw. */
async function monkeyAround(count) {
  const pick = (items) => items[below(items.length)];
  const typed = [
    "0",
    "1",
    "2",
    "7",
    "0,3",
    "1e-3",
    "40",
    "-1",
    "1e9",
    "1e-200",
    "abc",
    "",
    "full",
    "x^2",
    "ln(x)+y",
    "1/x",
    "exp(x^2)",
  ];
  const fire = (element, ...types) => types.map((type) => element.dispatchEvent(new Event(type, { bubbles: true })));
  for (let done = 0; done < count; done++) {
    const control = pick([
      ...document.querySelectorAll(
        "main :is(button, input, select, .surface), .workbench :is(button, input, select), nav select",
      ),
    ]);
    if (control.matches("select")) {
      control.value = pick([...control.options].filter((option) => !option.disabled)).value;
      fire(control, "change");
    } else if (control.matches("[type=range]")) {
      // The largest sizes are only slow.
      control.value = (Number(control.max) * below(70)) / 100;
      fire(control, "input");
    } else if (control.matches("[type=text]")) {
      control.focus();
      control.value = pick(typed);
      fire(control, "input");
      // Mostly the text is just left there, and the next action has to deal with it.
      if (below(3) === 0) control.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    } else if (control.matches(".surface, .start")) {
      control.dispatchEvent(
        new KeyboardEvent("keydown", { key: pick(["ArrowLeft", "ArrowUp", "+", "-", "0"]), bubbles: true }),
      );
    } else {
      control.click();
    }
    if (below(60) === 0 && navigation.canGoBack) history.back();
    await new Promise((resolve) => setTimeout(resolve, below(12)));
    document.querySelector("dialog")?.close();
    const html = done % 5 === 0 ? document.querySelector("#app").innerHTML : "";
    const at = html.search(/NaN|Infinity|undefined|engine failed/);
    if (at >= 0) return `${html.slice(at - 150, at + 45)} in ${JSON.stringify(window.sgdlab.scene()).slice(0, 1500)}`;
  }
  return null;
}

/** Lists the fields that show something other than the scene's value, and are not marked as mistaken. */
function strayFields() {
  const valueAt = (path) =>
    path
      .match(/[#\w]+/g)
      .reduce(
        (node, key) => (key[0] === "#" ? node.find(({ style }) => `#${style}` === key) : node?.[key]),
        window.sgdlab.scene(),
      );
  return [...document.querySelectorAll('[data-path]:not(.code[aria-invalid="true"])')]
    .map(({ dataset: { path }, value }) => [path, value, String(valueAt(path) ?? "")])
    .filter(([, shown, own]) => shown !== own);
}

/** Swipes up or down at a random place. */
async function swipe(page, session) {
  const [x, y, rise] = await page.evaluate(() => [20 + below(1200), 150 + below(420), below(2) ? 12 : -12]);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  for (let i = 1; i <= 8; i++) {
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y + i * rise }] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test.use({ hasTouch: true });

for (const half of [0, 1]) {
  test(`1,500 random actions leave no error, NaN, stale result or stale field, part ${half + 1}`, async ({
    page,
    context,
  }) => {
    test.setTimeout(600_000);
    await open(page, "lesson=line-fit");
    await page.keyboard.press("a");
    await seedPage(page, 2 * Number(process.env.MONKEY_SEED ?? 1) - half);
    const witness = await context.newPage();
    await open(witness, "lesson=unbiased");
    await witness.keyboard.press("a");
    const session = await context.newCDPSession(page);
    const results = (target) =>
      target.locator(".spoken, .legend ul strong, .constants, .card .outcome, .rise").allTextContents();

    for (let round = 0; round < 10; round++) {
      await page.bringToFront();
      expect(await page.evaluate(monkeyAround, 150)).toBeNull();
      await page.evaluate(() => document.activeElement.blur());
      await settled(page);
      await expect.poll(() => page.evaluate(strayFields)).toEqual([]);
      const before = await sceneOf(page);
      for (let swipes = 0; swipes < 4; swipes++) await swipe(page, session);
      expect(await sceneOf(page)).toEqual(before);
      // What is on screen must be what a page that went through none of this shows for the same scene.
      // A part, a hidden run and an enlarged panel each leave something out, and none belongs to the scene.
      await button(page, "Explore").evaluateAll((all) => all[0]?.click());
      await settled(page);
      await page.locator('.run-name[aria-pressed="false"]').evaluateAll(async (all) => {
        for (const one of all) await new Promise((resolve) => setTimeout(resolve, one.click()));
      });
      await button(page, "Show the whole figure").evaluateAll((all) => all[0]?.click());
      // Stop, which shows only beside long work, leaves the results unfinished on purpose.
      await page.locator(".status.stopped button").evaluateAll((all) => all[0]?.click());
      await settled(page);
      await witness.bringToFront();
      await show(witness, await sceneOf(page));
      await expect(async () => expect(await results(page)).toEqual(await results(witness))).toPass({ timeout: 20_000 });
    }
  });
}
