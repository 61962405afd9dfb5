import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import {
  bowl,
  button,
  colours,
  countPixels,
  expect,
  inkAt,
  open,
  run,
  saved,
  sceneOf,
  settled,
  show,
  test,
} from "./lab.js";

const markup = `</text><script>window.hurt=1</script><b a="&">\u0001`;
const formula = '=HYPERLINK("x",1)';

async function openLabelled(page) {
  await open(page, "lesson=line-fit");
  const runs = [
    { step: { size: 0.5 }, batch: "full", label: markup },
    { step: { size: 0.3 }, batch: 1, label: formula },
  ];
  await show(
    page,
    bowl(1, { runs, repeats: 50, view: { cloud: true, panels: [{ kind: "theorem", bound: "strong-constant" }] } }),
  );
  await expect(page.locator(".legend li")).toHaveText([markup, formula]);
  await button(page, "Export").click();
}

test("SVG is vector, with axes, legend and labels as text; PNG is the same at 4K", async ({ page, context }) => {
  await openLabelled(page);
  const viewer = await context.newPage();
  await viewer.goto(pathToFileURL(await saved(page, "SVG")).href);
  await expect(viewer.locator("parsererror, script, image, foreignObject")).toHaveCount(0);
  await expect(viewer.locator(".legend text")).toHaveText([markup.slice(0, -1), formula]);
  for (const text of ["x₁", "start", "steps taken, k"])
    await expect(viewer.getByText(text, { exact: true }).last()).toBeVisible();
  await expect(viewer.getByText(/^bound for\b/).last()).toBeVisible();
  expect(await viewer.locator(".contour").count()).toBeGreaterThan(9);
  expect((await viewer.locator('.trail[data-run="0"] path').first().getAttribute("d")).match(/L/g)).toHaveLength(10);

  await page.getByRole("combobox", { name: "What to export" }).selectOption({ index: 2 });
  const png = PNG.sync.read(readFileSync(await saved(page, "PNG")));
  expect([png.width, png.height]).toEqual([3840, 2160]);
  for (const style of [0, 1]) expect(countPixels(png, colours[style])).toBeGreaterThan(5000);
});

test("GIF and video hold every frame of a growing path, and can be cancelled", async ({ page, context }) => {
  await openLabelled(page);
  await button(page, "Video").click();
  await expect.poll(() => page.locator(".task progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  // On a busy machine the export can end while the click waits for still frames.
  await button(page, "Cancel").click({ force: true });
  await expect(page.locator(".task progress")).toHaveCount(0);
  await expect(page.locator(".clock")).toHaveText("step 10 of 10");

  await page.getByRole("combobox", { name: "What to export" }).selectOption({ index: 1 });
  await page.getByRole("combobox", { name: "Length" }).selectOption("2");
  const gif = new GifReader(readFileSync(await saved(page, "GIF")));
  expect([gif.width, gif.height, gif.numFrames()]).toEqual([960, 540, 25]);
  const data = new Uint8Array(960 * 540 * 4);
  const inks = Array.from({ length: 25 }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, data);
    return countPixels({ data }, colours[0], 90);
  });
  expect(inks[24]).toBeGreaterThan(inks[0] + 200);

  const bytes = readFileSync(await saved(page, "Video")).toString("base64");
  const viewer = await context.newPage();
  const played = await viewer.evaluate(async (base64) => {
    const video = document.createElement("video");
    const event = (name) => new Promise((resolve) => video.addEventListener(name, resolve, { once: true }));
    video.src = URL.createObjectURL(await (await fetch(`data:;base64,${base64}`)).blob());
    await event("loadeddata");
    const context2d = new OffscreenCanvas(960, 540).getContext("2d");
    const blues = [];
    for (const time of [0.01, 2.5]) {
      video.currentTime = time;
      await event("seeked");
      context2d.drawImage(video, 0, 0, 960, 540);
      blues.push(
        context2d.getImageData(0, 0, 960, 540).data.filter((blue, i, all) => i % 4 === 2 && blue > all[i - 2] + 60)
          .length,
      );
    }
    return { width: video.videoWidth, duration: video.duration, blues };
  }, bytes);
  expect(played.width).toBe(1920);
  expect(played.duration).toBeCloseTo(3, 0);
  expect(played.blues[1]).toBeGreaterThan(played.blues[0] + 200);
});

test("CSV holds the engine's numbers in plain cells, and no spreadsheet formula", async ({ page }) => {
  await openLabelled(page);
  const [header, ...rows] = readFileSync(await saved(page, "CSV"), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  expect(rows.map((row) => row.length)).toEqual(Array(11).fill(header.length));
  expect(header.join("")).toMatch(/^\w+$/);
  const column = (name) => rows.map((row) => row[header.indexOf(name)]);
  expect(column("run2_name")[0]).toBe("'=HYPERLINK( x 1)");
  expect(column("run1_u").map(Number)[2]).toBeCloseTo(4 * 0.75 ** 2, 12);
  const { runs } = await run(page, { ...(await sceneOf(page)), theory: true });
  expect(column("run2_gap").map(Number)).toEqual(runs[1].meanLoss);
  expect(Number(column("run2_bound_strong_constant").at(-1))).toBe(runs[1].bounds["strong-constant"].value);
});

test("a scene saved as HTML opens offline, and can save itself again", async ({ page }) => {
  await openLabelled(page);
  const scene = await sceneOf(page);
  for (let generation = 0; generation < 2; generation++) {
    const path = await saved(page, "Save as an HTML file");
    expect(readFileSync(path).length).toBeLessThan(7e6);
    await page.goto(pathToFileURL(path).href);
    await settled(page);
    expect(await sceneOf(page)).toEqual(scene);
    await expect(page.locator(".legend li")).toHaveText([markup, formula]);
    expect(await page.evaluate(() => window.hurt)).toBeUndefined();
    await button(page, "Export").click();
  }
});

test("the page prints with a vector stage, light, and without its controls", async ({ page }) => {
  await open(page, "lesson=line-fit&theme=dark");
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf).toContain("/Font");
  expect(pdf).not.toContain("/Subtype /Image");
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".contour").first()).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  // The names of runs and the headings of parts are buttons, which print as words.
  await expect(page.locator("button:visible:not(.run-name, h2 > *), [type=range]:visible")).toHaveCount(0);
});

test("without WebGL2 the SVG figure takes the stage's place", async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await open(page, "lesson=line-fit");
  await show(page, bowl(1, { steps: 2 }));
  await expect(page.locator(".contour").first()).toBeVisible();
  expect(await inkAt(page, [1, 0.5], 0)).toBeGreaterThan(80);
  await button(page, "One step back").click();
  await expect.poll(() => inkAt(page, [1, 0.5], 0)).toBe(0);
});
