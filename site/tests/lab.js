// What the browser tests share: opening the built page, and reading what it has drawn.
import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";
import sirv from "sirv";

export { expect };
export const singleFile = pathToFileURL("dist/sgdlab.html").href;

/** The light theme's run colours, by the id of the run. */
export const colours = [
  [11, 108, 179],
  [200, 78, 0],
  [0, 130, 95],
];

export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await use(page);
    expect(faults).toEqual([]);
  },
  /** Starts a server on loopback for the length of a test, and returns its origin. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use) => {
    const servers = [];
    await use(async (handler) => {
      const server = createServer(handler);
      servers.push(server);
      await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
      return `http://127.0.0.1:${server.address().port}`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
  /** The origin of dist/site/, served with no special headers. */
  site: async ({ serve }, use) => use(await serve(sirv("dist/site"))),
});

export async function settled(page) {
  await expect(page.locator(".pictures :is(.layer, .card)").first()).toBeAttached();
  await expect(page.locator("[data-busy]")).toHaveCount(0, { timeout: 120_000 });
  // Sizes are observed, and the stage drawn, a frame later.
  await page.locator("html").evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

/** Opens an address as a student would. */
export async function read(page, fragment = "") {
  await page.goto(`${singleFile}#${fragment}`);
  await settled(page);
}

/** Opens the whole figure, where the address would open a part. */
export const open = (page, fragment = "") =>
  read(page, /embed=|scene=|part=/.test(fragment) ? fragment : [fragment, "explore=1"].filter(Boolean).join("&"));

export const sceneOf = (page) => page.evaluate(() => window.sgdlab.scene());

export const run = (page, scene) => page.evaluate((value) => window.sgdlab.run(value), scene);

export async function show(page, scene) {
  await page.evaluate((value) => window.sgdlab.show(value), scene);
  await settled(page);
}

export async function type(page, field, text) {
  await field.fill(text);
  await field.press("Enter");
  await settled(page);
}

export const field = (scope, name) => scope.getByRole("textbox", { name });
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Presses a button that saves a file, and returns the file's path. */
export async function saved(page, name, within = page) {
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 120_000 }),
    button(within, name).click(),
  ]);
  const path = test.info().outputPath(randomUUID(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Where a point of the plane is on the page, for a map whose window is the scene's. */
export async function pixelOf(page, [u, v]) {
  const box = await page.locator(".surface").boundingBox();
  const [[u0, u1], [v0, v1]] = (await sceneOf(page)).view.window;
  const scale = Math.min(box.width / (u1 - u0), box.height / (v1 - v0));
  return [box.x + box.width / 2 + (u - (u0 + u1) / 2) * scale, box.y + box.height / 2 - (v - (v0 + v1) / 2) * scale];
}

export function countPixels({ data }, colour, tolerance = 45) {
  let count = 0;
  for (let i = 0; i < data.length; i += 4) {
    if (colour.every((channel, j) => Math.abs(data[i + j] - channel) <= tolerance)) count++;
  }
  return count;
}

export const picture = async (target, options) => PNG.sync.read(await target.screenshot(options));

/** How many pixels of a run's colour the stage shows within a radius of a point of the plane. */
export async function inkAt(page, point, style, radius = 7) {
  const [x, y] = await pixelOf(page, point);
  const clip = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  return countPixels(await picture(page, { clip }), colours[style]);
}

export const wellCounts = async (page, index) =>
  (await page.locator(`.counts[data-run="${index}"] text`).allTextContents()).map((text) =>
    Number(text.replace(/\s/g, "")),
  );

/** f = (x₁² + x₂²)/4, so that GD multiplies the point by 1 − size/2 at each step. */
export const bowl = (size, more = {}) => ({
  version: 1,
  problem: {
    kind: "least-squares",
    data: {
      x: [
        [1, 0],
        [0, 1],
      ],
      y: [0, 0],
    },
  },
  start: [4, 2],
  steps: 10,
  runs: [{ step: { size }, batch: "full" }],
  view: {
    window: [
      [-5, 5],
      [-3, 3],
    ],
  },
  ...more,
});

export const released = "sim/testdata/released";
export const fixtures = readdirSync(released)
  .filter((name) => name.endsWith(".expected.json"))
  .map((name) => JSON.parse(readFileSync(`${released}/${name}`, "utf8")));

/** Presses a clicker's key until a lesson is on screen. */
export async function clickTo(page, title, key = "PageDown") {
  const heading = page.getByRole("heading", { level: 1 });
  for (let presses = 0; presses < 30 && (await heading.textContent()) !== title; presses++) {
    await page.keyboard.press(key);
    await settled(page);
  }
  await expect(heading).toHaveText(title);
}

/** Drops files on the page. Each is a text or a buffer, under its name. */
export const drop = (page, files) =>
  page.locator(".columns").evaluate(
    (target, contents) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of contents) dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString("base64")]),
  );

/** Presses one of the lecturer's buttons under Course. */
export async function asLecturer(page, name) {
  await button(page, "Course").click();
  await page.locator(".lecturers").evaluate((tools) => (tools.open = true));
  await button(page, name).click();
}

/** Goes to a part of the lesson on screen, by its number. */
export const turnTo = (page, number) =>
  page.getByRole("combobox", { name: "Go to a part" }).selectOption({ index: number - 1 });
