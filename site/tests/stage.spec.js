import {
  bowl,
  button,
  colours,
  countPixels,
  expect,
  inkAt,
  open,
  picture,
  pixelOf,
  read,
  sceneOf,
  settled,
  show,
  test,
  wellCounts,
} from "./lab.js";

const marker = 80;

test("steps, scrubbing and the chart move the head along the true path", async ({ page }) => {
  await open(page, "lesson=line-fit");
  await show(page, bowl(1));
  const playhead = page.getByRole("slider", { name: "Playhead" });
  await playhead.press("Home");
  await button(page, "One step forward").click();
  await expect(page.locator(".clock")).toHaveText("step 1 of 10");
  await expect.poll(() => inkAt(page, [2, 1], 0)).toBeGreaterThan(marker);
  expect(await inkAt(page, [1, 0.5], 0)).toBe(0);
  await expect(page.locator(".panel .layer").last()).toContainText("1.25");

  await playhead.press("ArrowRight");
  await expect.poll(() => inkAt(page, [1, 0.5], 0)).toBeGreaterThan(marker);
  await button(page, "One step back").click();
  await expect.poll(() => inkAt(page, [1, 0.5], 0)).toBe(0);

  const chart = await page.locator(".pointable").boundingBox();
  await page.mouse.click(chart.x + chart.width - 30, chart.y + 100);
  await expect(page.locator(".clock")).toHaveText("step 10 of 10");
});

test("in a race by cost, GD waits until a full pass is paid for", async ({ page }) => {
  await open(page, "lesson=line-fit");
  const runs = [...bowl(1).runs, { step: { size: 0.5 }, batch: 1, sampling: "cyclic" }];
  await show(page, bowl(1, { runs }));
  await page.getByRole("combobox", { name: "Race" }).selectOption("cost");
  await page.getByRole("slider", { name: "Playhead" }).press("Home");
  await button(page, "One step forward").click();
  await expect(page.locator(".clock")).toHaveText("cost 1 of 20");
  await expect.poll(() => inkAt(page, [2, 2], 1)).toBeGreaterThan(marker);
  expect(await inkAt(page, [2, 1], 0)).toBe(0);
  await button(page, "One step forward").click();
  await expect.poll(() => inkAt(page, [2, 1], 0)).toBeGreaterThan(marker);
});

test("a single step is exact where a long trail is thinned", async ({ page }) => {
  await open(page, "lesson=line-fit");
  await show(page, bowl(4, { steps: 100_000 }));
  await expect(page.locator(".stage")).toContainText("only some of their steps");
  await button(page, "One step back").click();
  await expect(page.locator(".clock")).toHaveText(/step 99.999 of/);
  await expect.poll(() => inkAt(page, [-4, -2], 0)).toBeGreaterThan(130);
});

test("the start follows the mouse and the arrow keys, and the path follows the start", async ({ page }) => {
  await open(page, "lesson=line-fit");
  await show(page, bowl(1, { steps: 1 }));
  await page.mouse.move(...(await pixelOf(page, [4, 2])));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, [-3, 2])), { steps: 8 });
  await page.mouse.up();
  await settled(page);
  const { start } = await sceneOf(page);
  expect(Math.hypot(start[0] + 3, start[1] - 2)).toBeLessThan(0.02);
  await expect.poll(() => inkAt(page, [-1.5, 1], 0)).toBeGreaterThan(marker);
  await page.locator(".start").press("ArrowDown");
  await expect.poll(async () => (await sceneOf(page)).start[1]).toBeLessThan(1.9);
});

test("pan, zoom and hover keep the map under the pointer @slow", async ({ page }) => {
  await open(page, "lesson=line-fit");
  await show(page, bowl(1));
  const exact = await pixelOf(page, [-2, -2]);
  // Wheel events carry whole pixels.
  const grip = exact.map(Math.round);
  await page.mouse.move(...grip);
  await expect(page.locator(".readout")).toContainText(/f = (2|1\.99|2\.0)/);
  await page.mouse.down();
  await page.mouse.move(grip[0] + 60, grip[1] - 40, { steps: 4 });
  await page.mouse.up();
  await page.mouse.wheel(0, -400);
  await expect.poll(async () => (await sceneOf(page)).view.window[0][0]).toBeGreaterThan(-5);
  const moved = await pixelOf(page, [-2, -2]);
  expect(Math.hypot(moved[0] - grip[0] - 60, moved[1] - grip[1] + 40)).toBeLessThan(1.5);

  await button(page, "Fit the view").click();
  const [[u0, u1]] = (await sceneOf(page)).view.window;
  await page.locator(".surface").press("+");
  const [[closer0, closer1]] = (await sceneOf(page)).view.window;
  expect((u1 - u0) / (closer1 - closer0)).toBeCloseTo(1.5);
});

test("crowded trails are drawn finely again once a zoom has ended @slow", async ({ page }) => {
  const runs = [0.001, 0.002, 0.003].map((size) => ({ step: { size }, batch: 1 }));
  await open(page, "lesson=line-fit");
  await show(page, bowl(1, { steps: 5000, runs }));
  const stage = () => page.locator(".canvas").screenshot({ style: ".surface, .terrain-key { opacity: 0 }" });
  for (let times = 0; times < 2; times++) await button(page, "Zoom in").click();
  const zoomed = await sceneOf(page);
  await page.waitForTimeout(1500);
  const after = await stage();
  await show(page, bowl(1));
  await show(page, zoomed);
  await expect.poll(async () => (await stage()).equals(after)).toBe(true);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true });

  test("touch drags the start and pinches, on a canvas of device pixels", async ({ page, context }) => {
    await open(page, "lesson=line-fit");
    await show(page, bowl(1, { start: [3, -1] }));
    const session = await context.newCDPSession(page);
    const gesture = async (from, to) => {
      const touches = (points) => points.map(([x, y], id) => ({ x, y, id }));
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: touches(from) });
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: touches(to) });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await gesture([await pixelOf(page, [3, -1])], [await pixelOf(page, [-1, 1])]);
    await expect.poll(async () => (await sceneOf(page)).start.map(Math.round)).toEqual([-1, 1]);
    const [x, y] = await pixelOf(page, [0, -1]);
    await gesture(
      [
        [x - 30, y],
        [x + 30, y],
      ],
      [
        [x - 60, y],
        [x + 60, y],
      ],
    );
    await expect
      .poll(async () => (await sceneOf(page)).view.window[0].reduce((low, high) => high - low))
      .toBeCloseTo(5, 1);

    const canvas = page.locator("canvas");
    await expect
      .poll(() => canvas.evaluate((element) => element.width / element.getBoundingClientRect().width))
      .toBeCloseTo(3, 2);
  });
});

test("contours are hairlines, at home and a thousand times closer @slow", async ({ page }) => {
  await open(page, "lesson=line-fit");
  for (const reach of [3, 0.003]) {
    await show(
      page,
      bowl(1e-9, {
        view: {
          window: [
            [-reach, reach],
            [-reach, reach],
          ],
        },
      }),
    );
    const [x, y] = await pixelOf(page, [0, 0]);
    const lineWidths = async () => {
      const { data } = await picture(page, { clip: { x: x - 310, y, width: 250, height: 1 } });
      const reds = data.filter((_, i) => i % 4 === 0);
      const dips = Array.from(reds, (red, i) => (red < Math.min(reds[i - 3], reds[i + 3]) - 6 ? "x" : " "));
      return dips
        .join("")
        .split(" ")
        .filter(Boolean)
        .map((dip) => dip.length);
    };
    await expect.poll(async () => (await lineWidths()).length).toBeGreaterThan(6);
    expect(Math.max(...(await lineWidths()))).toBeLessThanOrEqual(2);
  }
});

test("the cloud shows the repeats when asked", async ({ page }) => {
  await open(page, "lesson=line-fit");
  await page.getByRole("slider", { name: "Playhead" }).press("Home");
  await button(page, "One step forward").click();
  const ink = async () => countPixels(await picture(page.locator(".surface")), colours[1], 60);
  await expect.poll(ink).toBeGreaterThan(marker);
  const without = await ink();
  await page.getByLabel("Show repeats").check();
  await expect.poll(ink).toBeGreaterThan(without + 150);
});

test("divergence is named, its finite part is drawn and no NaN appears", async ({ page }) => {
  await open(page, "lesson=line-fit");
  const runs = [...bowl(42).runs, { step: { size: 3.5 }, batch: 1 }];
  await show(page, bowl(42, { runs, steps: 460, repeats: 100 }));
  await expect(page.locator(".legend li").first()).toContainText("diverged at step 77");
  await expect(page.locator(".legend li").last()).toContainText(/\d+ of 100 repeats diverged, the first at step \d+/);
  await expect.poll(() => inkAt(page, [-2, -1], 0)).toBeGreaterThan(5);
  expect(await page.locator("#app").innerHTML()).not.toMatch(/NaN|Infinity/);
});

test("frames are drawn while playing, and not when paused, finished or hidden @slow", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.addInitScript(() => {
    window.work = 0;
    for (const [owner, name] of [
      [window, "requestAnimationFrame"],
      [WebGL2RenderingContext.prototype, "drawElements"],
    ]) {
      const original = owner[name];
      owner[name] = function (...args) {
        window.work++;
        return original.apply(this, args);
      };
    }
  });
  const workInASecond = () =>
    page.evaluate(async () => {
      const before = window.work;
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return window.work - before;
    });
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  await open(page, "lesson=line-fit");
  expect(await workInASecond()).toBeGreaterThan(0);
  await setHidden(true);
  await expect.poll(workInASecond).toBe(0);
  await setHidden(false);
  await button(page, "Pause").click();
  await expect.poll(workInASecond).toBe(0);
  await show(page, bowl(1, { view: { speed: 4 } }));
  await expect(page.locator(".clock")).toHaveText("step 10 of 10");
  await expect.poll(workInASecond).toBe(0);
});

test("a run that is still short of the divergence limit is said to be diverging @slow", async ({ page }) => {
  await open(page, "lesson=line-fit");
  await show(page, bowl(42, { steps: 20 }));
  // 5 × 400²⁰
  await expect(page.locator(".legend li")).toContainText("diverging: a gap of 5×10⁵² by the last step");
  await expect(page.locator(".reading")).toHaveText("5×10⁵²↑");
});

test("a graph that is far taller than wide is read to a few digits", async ({ page }) => {
  await open(page, "lesson=escape");
  const window = [
    [-1, 1],
    [0, 1e40],
  ];
  await show(page, {
    ...(await sceneOf(page)),
    problem: { kind: "formula", terms: ["1e40x^2"] },
    start: [0],
    view: { window },
  });
  await page.locator(".surface").hover({ position: { x: 37, y: 20 } });
  await expect(page.locator(".readout span").first()).toHaveText(/^x = −0\.\d{1,3}$/);
});

test("a part's map names its runs, counts as the table of wells does, and glides to the next part @slow", async ({
  page,
}) => {
  await open(page, "lesson=narrow-wide");
  const [narrow, wide] = await wellCounts(page, 2);
  await read(page, "lesson=narrow-wide&part=1");
  await expect(page.locator(".head-names text")).toHaveText(["GD", "SGD"]);
  await expect(page.locator(".tag", { hasText: "narrow well" })).toContainText(`SGD: ${narrow} of`);
  await expect(page.locator(".tag", { hasText: "wide well" })).toContainText(`SGD: ${wide} of`);

  await read(page, "lesson=narrow-wide&part=3");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.locator(".start-ring").evaluate((ring) => {
    window.places = new Set();
    const note = () => window.places.add(document.querySelector(".start-ring").getAttribute("cx"));
    new MutationObserver(note).observe(ring.parentNode, { subtree: true, childList: true, attributes: true });
  });
  await page.getByRole("button", { name: /^Next/ }).click();
  await expect.poll(() => page.evaluate(() => window.places.size)).toBeGreaterThan(2);
});
