import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import {
  bowl,
  button,
  colours,
  countPixels,
  expect,
  field,
  picture,
  sceneOf,
  settled,
  singleFile,
  test,
} from "./lab.js";

const frameTag = (address, more = "") =>
  `<iframe src="${address}" width="800" height="450" style="border:0" ${more}></iframe>`;

/** Serves a page from an origin of its own, which notes the messages it gets. */
async function host(page, serve, body) {
  const script = "<script>window.heard = []; addEventListener('message', (event) => heard.push(event.data))</script>";
  await page.goto(
    await serve((_, response) =>
      response.setHeader("content-type", "text/html").end(`${script}<body style="margin:0">${body}`),
    ),
  );
  return page.frames()[1];
}

const reveal = (name) => readFileSync(`node_modules/reveal.js/dist/reveal.${name}`, "utf8");

const revealDeck = (slides, transition = "none") =>
  `<meta charset="utf-8"><style>${reveal("css")}</style><div class="reveal"><div class="slides">${slides.join("")}</div></div>
  <script>${reveal("js")}</script><script>Reveal.initialize({ transition: "${transition}" })</script>`;

const heard = (page) => page.evaluate(() => window.heard.map((message) => message.type ?? message));
const send = (page, message) => page.evaluate((value) => frames[0].postMessage(value, "*"), message);
const canvasInk = async (frame, style) => countPixels(await picture(frame.locator("canvas")), colours[style]);

async function expectDrawn(frame, style = 1) {
  await settled(frame);
  await expect(frame.locator(".trail")).toHaveCount(0);
  await expect.poll(() => canvasInk(frame, style)).toBeGreaterThan(200);
}

test("an embed works across origins in a sandbox, in its language, and takes commands", async ({
  page,
  site,
  serve,
}) => {
  const address = `${site}/#lesson=line-fit&embed=1&lang=ru&autoplay=0&theme=light`;
  const frame = await host(page, serve, frameTag(address, 'sandbox="allow-scripts"'));
  await expect.poll(() => heard(page)).toEqual(["sgdlab:ready"]);
  await send(page, { type: "sgdlab:seek", at: 250 });
  await expect(frame.locator(".clock")).toHaveText(/шаг 250/);
  await expect(frame.locator(".masthead, article")).toHaveCount(0);
  await expectDrawn(frame);

  await send(page, { type: "sgdlab:load", scene: bowl(1, { view: { speed: 0.5 } }) });
  await send(page, { type: "sgdlab:play" });
  await expect(frame.locator(".clock")).toHaveText(/шаг [1-9] /);
  await send(page, { type: "sgdlab:pause" });
  await expect(frame.locator(".transport .primary path")).toHaveAttribute("d", /z$/);
  await send(page, { type: "sgdlab:play" });
  await expect.poll(() => heard(page)).toContain("sgdlab:finished");
  await send(page, { type: "sgdlab:load", scene: bowl(-1) });
  await expect.poll(() => heard(page)).toEqual(["sgdlab:ready", "sgdlab:loaded", "sgdlab:finished", "sgdlab:error"]);
  expect(await page.evaluate(() => history.length)).toBe(2);
});

test("an embed works from disk, starts hidden, and loops", async ({ page }) => {
  const outputPath = (name) => test.info().outputPath(name);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  writeFileSync(outputPath("deck.html"), frameTag(`${singleFile}#lesson=unbiased&embed=1&loop=1&theme=dark`, "hidden"));
  await page.goto(pathToFileURL(outputPath("deck.html")).href);
  const frame = page.frames()[1];
  await expect(frame.locator("main")).toBeAttached();
  expect(page.workers()).toHaveLength(0);
  await page.locator("iframe").evaluate((element) => element.removeAttribute("hidden"));
  for (const step of [0, 1, 0]) await expect(frame.locator(".clock")).toHaveText(`step ${step} of 1`);
  await expect(frame.locator("html")).toHaveCSS("background-color", "rgb(20, 24, 31)");
});

test("from 480×270 to 4K, an embed fills its frame with readable type and no more", async ({ page }) => {
  await page.goto(`${singleFile}#lesson=escape&embed=1`);
  for (const [width, height, smallest] of [
    [480, 270, 11],
    [960, 540, 13],
    [3840, 2160, 45],
  ]) {
    await page.setViewportSize({ width, height });
    await settled(page);
    for (const part of [".stage", ".panel", ".transport"])
      await expect(page.locator(part).first()).toBeInViewport({ ratio: 0.99 });
    await expect
      .poll(async () => (await page.locator(".stage text").last().boundingBox()).height)
      .toBeGreaterThan(smallest);
  }
  await page.goto(`${singleFile}#lesson=escape&embed=1&panels=2&controls=none`);
  await expect(page.locator(".stage, .transport, .lesson-controls")).toHaveCount(0);
  await expect(page.locator(".panel")).toHaveAttribute("data-kind", "pushes");
});

for (const scale of [0.5, 2]) {
  test(`a drag lands within a pixel at scale ${scale}`, async ({ page, site, serve }) => {
    await page.setViewportSize({ width: 1700, height: 1000 });
    const frame = await host(
      page,
      serve,
      `<div style="scale:${scale};transform-origin:0 0">${frameTag(`${site}/#lesson=line-fit&embed=1`)}</div>`,
    );
    await settled(frame);
    const centre = async () =>
      (
        await frame.locator(".start").evaluate((ring) => {
          const { x, y, width, height } = ring.getBoundingClientRect();
          return [x + width / 2, y + height / 2];
        })
      ).map((pixels) => pixels * scale);
    const [x, y] = await centre();
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 90 * scale, y - 70 * scale, { steps: 5 });
    await page.mouse.up();
    await expect
      .poll(async () => {
        const [newX, newY] = await centre();
        return Math.hypot(newX - x + 90 * scale, newY - y + 70 * scale);
      })
      .toBeLessThan(1);
  });
}

test("an embed takes neither the focus nor the page's scrolling", async ({ page, site, serve }) => {
  const frame = await host(
    page,
    serve,
    `<input autofocus>${frameTag(`${site}/#lesson=line-fit&embed=1`)}<div style="height:3000px"></div>`,
  );
  await expectDrawn(frame);
  await expect(page.locator("input")).toBeFocused();
  const before = await sceneOf(frame);
  await frame.locator(".surface").hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
  expect(await sceneOf(frame)).toEqual(before);
});

test("in the example deck, the clicker advances one slide a press after a click in a figure", async ({
  page,
  site,
}) => {
  await page.goto(`${site}/example/deck.html`);
  const slide = () => page.evaluate(() => Reveal.getIndices().h);
  await expect(page.locator(".reveal.ready")).toBeVisible();
  await page.keyboard.press("PageDown");
  for (const [target, key, expected] of [
    [".lesson-controls [type=range]", "ArrowRight", 2],
    [".lesson-controls [type=text]", "PageDown", 3],
    [".surface", "PageUp", 2],
  ]) {
    await page.frameLocator(".present iframe").locator(target).first().click();
    await page.keyboard.press(key);
    await expect.poll(slide).toBe(expected);
    await page.waitForTimeout(1000);
    expect(await slide()).toBe(expected);
  }
});

test("a deck of 20 embeds works from first slide to last, and each is loaded once", { tag: "@slow" }, async ({
  page,
  site,
  serve,
}) => {
  test.setTimeout(400_000);
  const slides = Array.from(
    { length: 20 },
    (_, i) =>
      `<section>${frameTag(`${site}/?${i}#lesson=line-fit&embed=1&panels=stage`, 'sandbox="allow-scripts"')}</section>`,
  );
  const loads = [];
  page.on("framenavigated", (frame) => loads.push(frame.url()));
  await host(page, serve, revealDeck(slides));
  for (let i = 0; i < 20; i++) {
    await expectDrawn(page.frameLocator(".present iframe"));
    await page.keyboard.press("PageDown");
  }
  const first = page.frameLocator("iframe").first();
  await expect(first.locator("canvas")).toHaveCount(0);
  await expect
    .poll(() => page.workers().length)
    .toBeLessThanOrEqual(4 * Math.min(await page.evaluate(() => navigator.hardwareConcurrency), 6));
  await page.keyboard.press("Home");
  await expectDrawn(first);
  expect(loads).toHaveLength(21);
});

test("a lost WebGL context comes back with the scene intact", async ({ page }) => {
  await page.goto(`${singleFile}#lesson=line-fit&embed=1`);
  await page.getByRole("slider", { name: "Batch size" }).press("Home");
  await expectDrawn(page);
  const before = [await sceneOf(page), await canvasInk(page, 1)];
  await page.locator("canvas").evaluate((canvas) => {
    canvas.id = "lost";
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });
  await expect(page.locator("#lost")).toHaveCount(0);
  await expect(page.locator("canvas")).toHaveCount(1);
  await expectDrawn(page);
  expect([await sceneOf(page), await canvasInk(page, 1)]).toEqual(before);
});

test("a figure that is left while it plays goes on when its slide comes back", async ({ page, site, serve }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto(`${site}/#lesson=line-fit&explore=1`);
  await button(page, "Share").click();
  const slides = [await field(page, "For HTML slides").inputValue(), "Two", "Three", "Four", "Five"];
  const frame = await host(
    page,
    serve,
    revealDeck(
      slides.map((slide) => `<section>${slide}</section>`),
      "slide",
    ),
  );
  const expectMoving = async () => {
    const before = await frame.locator(".clock").textContent();
    await expect(frame.locator(".clock")).not.toHaveText(before);
  };
  await expectMoving();
  await page.keyboard.press("End");
  await expect(frame.locator(".clock")).toHaveCount(0);
  await page.keyboard.press("Home");
  await expectMoving();
  for (const key of ["PageDown", "PageUp"]) await page.keyboard.press(key);
  await expectMoving();
});

test("a hand-made deck gets the key that follows a click on a field, its label or a menu", async ({ page, serve }) => {
  const files = sirv("dist/site");
  const deck = `<!doctype html><link rel="icon" href="data:,">${frameTag("/#lesson=line-fit&embed=1")}`;
  const site = await serve((request, response) =>
    request.url === "/deck" ? response.end(deck) : files(request, response),
  );
  await page.goto(`${site}/deck`);
  await page.evaluate(() => {
    window.turns = 0;
    document.addEventListener("keydown", ({ key }) => key === "PageDown" && window.turns++);
  });
  const figure = page.frameLocator("iframe");
  for (const [turns, target] of [".field [type=text]", ".field label", "select"].entries()) {
    await figure.locator(target).first().click();
    if (target === "select") await page.keyboard.press("Escape");
    await page.keyboard.press("PageDown");
    await expect.poll(() => page.evaluate(() => window.turns), target).toBe(turns + 1);
  }
});
