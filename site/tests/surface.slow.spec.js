import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import {
  bowl,
  button,
  colours,
  countPixels,
  expect,
  open,
  picture,
  saved,
  sceneOf,
  settled,
  show,
  test,
} from "./lab.js";

const stage = (page) => page.locator(".stage");
const net = [120, 80, 200];

/** The mean place of a run's colour on the stage. */
async function middleOf(page, style) {
  const { data, width } = await picture(stage(page));
  const sums = [0, 0, 0];
  for (let i = 0; i < data.length; i += 4) {
    if (!colours[style].every((channel, j) => Math.abs(data[i + j] - channel) < 25)) continue;
    for (const [j, part] of [(i / 4) % width, Math.floor(i / 4 / width), 1].entries()) sums[j] += part;
  }
  return { x: sums[0] / sums[2], y: sums[1] / sums[2], count: sums[2] };
}

const withoutStart = { content: ".start-ring { display: none }" };

const resting = (terms, start, view) => ({
  version: 1,
  problem: { kind: "formula", terms },
  start,
  steps: 1,
  runs: [{ step: { size: 1e-9 }, batch: "full" }],
  view: {
    window: [
      [-2, 2],
      [-2, 2],
    ],
    surface: true,
    panels: [],
    ...view,
  },
});

test("a head stands as high as the scale says its loss is", async ({ page }) => {
  await open(page);
  await page.addStyleTag(withoutStart);
  // Seen from the front, the head and the scale both stand on the nearest edge of the floor.
  await show(page, resting(["(x + 2)^2/2 + (y + 2)^2/99"], [0, -1.999], { orbit: [0, 85] }));
  const tick = page.locator(".surface-axes text").getByText("2", { exact: true });
  const [mark, box] = [await tick.boundingBox(), await stage(page).boundingBox()];
  await expect
    .poll(async () => Math.abs(box.y + (await middleOf(page, 0)).y - mark.y - mark.height / 2))
    .toBeLessThan(4);
  await button(page, "log").click();
  await expect(page.locator(".surface-axes")).toContainText("f(x), log");
});

test("a ridge dims what lies behind it", async ({ page }) => {
  await open(page);
  await page.addStyleTag(withoutStart);
  const behind = (turn) => resting(["5exp(-4y^2) + x^2/99"], [0, 1], { orbit: [turn, 75] });
  await show(page, behind(180));
  await expect.poll(async () => (await middleOf(page, 0)).count).toBeGreaterThan(10);
  await show(page, behind(0));
  await expect.poll(async () => (await middleOf(page, 0)).count).toBe(0);
});

test("the mouse and the keys orbit, the link keeps the camera, and nothing is drawn at rest", async ({ page }) => {
  await open(page, "lesson=narrow-wide");
  await button(page, "3-D").click();
  await expect(page.locator(".surface")).toHaveAttribute("data-tilted", "true");
  const box = await page.locator(".surface").boundingBox();
  await page.mouse.move(box.x + 100, box.y + 100);
  await page.mouse.down();
  await page.mouse.move(box.x + 200, box.y + 125, { steps: 5 });
  await page.mouse.up();
  await page.keyboard.press("ArrowRight");
  const { view } = await sceneOf(page);
  expect(view.orbit[0]).toBeGreaterThan(15);
  expect(view.orbit[1]).toBeLessThan(60);
  await expect(page).toHaveURL(/scene=/);
  await page.waitForTimeout(800);
  await page.reload();
  await settled(page);
  expect((await sceneOf(page)).view).toEqual(view);
  await expect(page.locator("[data-refining]")).toHaveCount(0);
  await page.waitForTimeout(500);
  const draws = await page.evaluate(async () => {
    let count = 0;
    WebGL2RenderingContext.prototype.drawElements = () => count++;
    await new Promise((resolve) => setTimeout(resolve, 600));
    return count;
  });
  expect(draws).toBe(0);
});

test("the test loss and the step's batch lie over the surface, and the batch follows the playhead", async ({
  page,
}) => {
  await open(page, "lesson=line-fit");
  await button(page, "3-D").click();
  await button(page, "+ batch").click();
  await expect(stage(page)).toContainText("This step’s batch");
  const atTheEnd = await middleOf(page, 1);
  await page.keyboard.press(",");
  await expect.poll(async () => Math.abs((await middleOf(page, 1)).count - atTheEnd.count)).toBeGreaterThan(5);

  await open(page, "lesson=flat-minima");
  await button(page, "3-D").click();
  await expect(stage(page)).toContainText("plane’s loss");
  const bare = countPixels(await picture(stage(page)), net, 50);
  await button(page, "+ test").click();
  await expect.poll(async () => countPixels(await picture(stage(page)), net, 50)).toBeGreaterThan(bare + 200);
});

test("pictures of a surface hold the surface", async ({ page }) => {
  await open(page);
  await show(page, bowl(0.5, { view: { surface: true, panels: [] } }));
  await button(page, "Export").click();
  const sand = [226, 221, 205];
  expect(countPixels(PNG.sync.read(readFileSync(await saved(page, "PNG"))), sand, 14)).toBeGreaterThan(5000);
  expect(readFileSync(await saved(page, "SVG"), "utf8")).toMatch(/<image [^>]*href="data:image\/png/);
});

test("without WebGL2 the map stays, and says why", async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
    };
  });
  await open(page, "lesson=narrow-wide");
  await button(page, "3-D").click();
  await expect(stage(page)).toContainText("WebGL2");
  await expect(page.locator(".surface")).toHaveAttribute("data-tilted", "false");
  expect(countPixels(await picture(stage(page)), colours[1])).toBeGreaterThan(100);
});
