import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import {
  bowl,
  button,
  clickTo,
  expect,
  field,
  open,
  picture,
  saved,
  sceneOf,
  settled,
  show,
  singleFile,
  test,
  type,
} from "./lab.js";

/** The scene, the playhead, the random rows and the curves on screen. */
async function stateOf(page) {
  await settled(page);
  const drawn = await page
    .locator(".model, .batch-row circle, .mean")
    .evaluateAll((marks) => marks.map((mark) => mark.outerHTML));
  return { scene: await sceneOf(page), clock: await page.locator(".clock").textContent(), drawn };
}

const written = (page, pattern) => expect.poll(() => page.url()).toMatch(pattern);

test("reload, Back and a pasted link restore the scene, the view and the random path", async ({ page, context }) => {
  await open(page, "lesson=line-fit");
  await written(page, /#lesson=line-fit&explore=1$/);
  await type(page, field(page, "Step size"), "0.7");
  await button(page, "Reseed").click();
  await button(page, "Zoom in").click();
  await settled(page);
  await button(page, "One step back").click();
  await written(page, /#scene=1\.[\w-]{100,700}&explore=1&at=299$/);
  const [link, state] = [page.url(), await stateOf(page)];

  await page.reload();
  expect(await stateOf(page)).toEqual(state);
  await button(page, "Next lesson").click();
  await written(page, /#lesson=finite-sum&explore=1$/);
  await page.goBack();
  await expect.poll(() => stateOf(page)).toEqual(state);

  const other = await context.newPage();
  await other.goto(link);
  expect(await stateOf(other)).toEqual(state);
});

test("a damaged link says so and opens the front page", async ({ page }) => {
  await open(page, "lesson=line-fit");
  await show(page, bowl(1));
  await written(page, /#scene=/);
  const good = new URLSearchParams(page.url().split("#")[1]).get("scene");
  const altered = good.slice(0, 60) + (good[60] === "A" ? "B" : "A") + good.slice(61);
  for (const [fragment, says] of [
    [good.slice(0, -9), "damaged"],
    [altered, "damaged"],
    ["%%%", "damaged"],
    [good.replace("1.", "2."), "newer"],
    [`${good}&data=elsewhere`, "kept only in the browser that made it"],
  ]) {
    await open(page, "lesson=unbiased");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Right on average");
    await open(page, `scene=${fragment}`);
    await expect(page.getByRole("alert")).toContainText(says);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Narrow and wide minima");
  }
});

test("data too large for a link survives a reload, and is shared as a file", async ({ page }) => {
  await open(page, "lesson=line-fit");
  const x = Array.from({ length: 3000 }, (_, i) => [Math.sin(i), Math.cos(i * i)]);
  await show(page, bowl(1, { problem: { kind: "least-squares", data: { x, y: x.map(([a, b]) => a + b) } } }));
  await written(page, /#scene=[\w.-]{1,700}&data=/);
  const state = await stateOf(page);
  await page.reload();
  expect(await stateOf(page)).toEqual(state);
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("too large for a link");
  await expect(field(page, /^Link$/)).toHaveCount(0);
  await expect(button(page, "Save as an HTML file")).toBeVisible();
});

test("a scene is saved to a file and opened from it, also as Notepad saves it", async ({ page }) => {
  await open(page, "lesson=line-fit");
  await type(page, field(page, "Step size"), "0.3");
  const state = await stateOf(page);
  await button(page, "Export").click();
  const text = readFileSync(await saved(page, "Save as JSON"), "utf8");
  const choose = (content) =>
    page
      .locator("dialog input[type=file]")
      .setInputFiles({ name: "scene.json", mimeType: "application/json", buffer: Buffer.from(content) });

  await choose(text.slice(0, 200));
  await expect(page.getByRole("alert")).toContainText("not valid JSON");
  await show(page, bowl(1));
  await button(page, "Export").click();
  await choose(`\ufeff${text.replaceAll("\n", "\r\n")}`);
  await expect.poll(() => stateOf(page)).toEqual(state);
});

test("the Share dialog gives a link, its QR code, and a snippet that its preview follows", async ({ page, site }) => {
  await page.goto(`${site}/#lesson=line-fit&explore=1`);
  await type(page, field(page, "Batch size"), "5");
  await button(page, "Share").click();
  const link = await field(page, /^Link$/).inputValue();
  expect(link).toContain(`${site}/#scene=1.`);
  const { data, width, height } = await picture(page.locator(".qr"));
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(link);

  const preview = page.frameLocator("dialog iframe");
  await expect(preview.locator(".batch-row")).toHaveCount(5);
  await page.getByLabel("Sliders").uncheck();
  await expect(preview.locator(".lesson-controls")).toHaveCount(0);
  await page.setContent(await field(page, "For HTML slides").inputValue());
  const embed = page.frameLocator("iframe");
  await expect(embed.locator(".batch-row")).toHaveCount(5);
  await expect(embed.locator(".lesson-controls, .masthead")).toHaveCount(0);
});

test("from disk, Share offers a file, and a link only to a hosted copy", async ({ page }) => {
  await open(page, "lesson=unbiased");
  await button(page, "Share").click();
  await expect(field(page, /^Link$/)).toHaveCount(0);
  await expect(field(page, "For HTML slides")).toHaveValue(/src="sgdlab-unbiased.html#/);
  expect(await page.getByRole("dialog").innerText()).not.toContain(singleFile);
  await page.getByPlaceholder("https://").fill("https://example.org/lab/");
  await expect(field(page, /^Link$/)).toHaveValue("https://example.org/lab/#lesson=unbiased&explore=1");
});

test("Share gives the picture on screen, and its pause stays with that picture", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto(`${site}/#lesson=line-fit&explore=1`);
  await expect(page.locator(".clock")).toHaveText(/step [1-9]/);
  await button(page, "Share").click();
  const link = await field(page, /^Link$/).inputValue();
  const clock = await page.locator(".clock").textContent();
  await page.goto("about:blank");
  // Links used to carry autoplay=0 as well.
  await page.goto(`${link}&autoplay=0`);
  await expect(page.locator(".clock")).toHaveText(clock);
  await button(page, "Next lesson").click();
  await expect(button(page, "Pause")).toBeVisible();
});

test("a saved page keeps its pause as an embed, unless it is told to play", async ({ page }) => {
  await open(page, "lesson=line-fit&at=120");
  await button(page, "Export").click();
  const file = pathToFileURL(await saved(page, "Save as an HTML file"));
  await page.goto(`${file}#embed=1`);
  await expect(page.locator(".clock")).toHaveText("step 120 of 300");
  await page.goto(`${file}#embed=1&autoplay=1`);
  await expect(page.locator(".clock")).toHaveText("step 300 of 300");
});

test("a long link gets no QR code, a warning about office suites, and the file", async ({ page, site }) => {
  await page.goto(`${site}/#lesson=unbiased&explore=1`);
  const x = Array.from({ length: 100 }, (_, i) => [Math.sin(i), Math.cos(i * i)]);
  await show(page, bowl(1, { problem: { kind: "least-squares", data: { x, y: x.map(() => 1) } } }));
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText(/office suites break.+too long for a QR code/);
  await expect(button(page, "Save as an HTML file")).toBeVisible();
});

test("presenter mode outlives a reload, and a blanked screen holds the figure until any key", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open(page, "lesson=line-fit");
  await page.keyboard.press("f");
  await written(page, /present=1/);
  await page.reload();
  await expect(page.locator(".masthead")).toBeHidden();
  await expect(page.locator(".clock")).toHaveText(/step [1-9]/);
  await page.keyboard.press(".");
  await expect(page.locator("html")).toHaveClass(/blanked/);
  const held = await page.locator(".clock").textContent();
  await page.keyboard.press("PageDown");
  await expect(page.locator(".clock")).not.toHaveText(held);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Fitting a line");
  await page.getByRole("slider", { name: "Batch size" }).click();
  await clickTo(page, "Right on average", "ArrowRight");
});
