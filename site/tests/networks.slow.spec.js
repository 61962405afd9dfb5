import { readFileSync } from "node:fs";
import { button, expect, field, open, run, saved, sceneOf, settled, show, test, type } from "./lab.js";

const small = (more = {}) => ({
  version: 1,
  problem: { kind: "network", hidden: [6], data: { generator: "xor", n: 60, holdOut: 0.5 } },
  start: { fresh: true },
  steps: 400,
  repeats: 5,
  runs: [
    { step: { size: 0.3 }, batch: 4 },
    { step: { size: 0.3 }, batch: "full" },
  ],
  view: { panels: [{ kind: "model" }, { kind: "segment" }, { kind: "sharpness" }] },
  ...more,
});

const choose = (page, name, option) => page.getByRole("combobox", { name, exact: true }).selectOption(option);

/** The share of a run's training rows that lie in the region of their own colour. */
const rowsInTheirRegion = (page, index) =>
  page.locator(`[data-kind="model"] [data-run="${index}"]`).evaluate((cell) => {
    const verdicts = [...cell.querySelectorAll(".train-rows")].flatMap((rows) => {
      const region = cell.querySelector(`.region[fill="${rows.getAttribute("fill")}"]`);
      const centres = [...rows.getAttribute("d").matchAll(/M([\d.]+),([\d.]+)/g)];
      return centres.map(([, x, y]) => region?.isPointInFill(new DOMPoint(x, y)));
    });
    return verdicts.filter(Boolean).length / verdicts.length;
  });

test("a network's regions follow the playhead, and its map says what it shows", async ({ page }) => {
  await open(page, "lesson=unbiased");
  await show(page, small());
  await expect.poll(() => rowsInTheirRegion(page, 1)).toBeGreaterThan(0.95);
  await expect(page.locator(".ends")).toHaveCount(2);
  await expect(page.locator(".ends").first()).toHaveAttribute("data-repeats", "5");
  await expect(page.locator(".profile")).toHaveCount(2);
  await expect(page.locator(".stage")).toContainText(/Training loss on a plane that holds \d+ %/);
  await choose(page, "Loss on the map", "test");
  await choose(page, "Plane of the map", "ends");
  await expect(page.locator(".stage")).toContainText(/from the start to the first end.+Test loss on a plane/);
  await page.getByRole("slider", { name: "Playhead" }).press("Home");
  await expect.poll(() => rowsInTheirRegion(page, 1)).toBeLessThan(0.85);
});

test("the plane through the ends keeps their true distance, in the CSV too", async ({ page }) => {
  await open(page, "lesson=unbiased");
  await show(page, small({ repeats: 1, view: { plane: "ends" } }));
  const [first, second] = (await run(page, await sceneOf(page))).runs.map(({ finals }) => finals[0]);
  await button(page, "Export").click();
  const lines = readFileSync(await saved(page, "CSV"), "utf8")
    .trim()
    .split("\n");
  const end = (name) => Number(lines.at(-1).split(",")[lines[0].split(",").indexOf(name)]);
  expect(Math.hypot(end("run1_u") - end("run2_u"), end("run1_v") - end("run2_v"))).toBeCloseTo(
    Math.hypot(...first.map((value, j) => value - second[j])),
    4,
  );
});

test("sharpness is drawn against 2/α only for runs that have that threshold", async ({ page }) => {
  await open(page, "lesson=edge-of-stability");
  const edges = page.locator('.overlay[data-name="2/α"]');
  await expect(edges).toHaveCount(2);
  const readings = await page.locator(".panel").first().locator(".reading").allTextContents();
  expect(readings.map(Math.round)).toEqual([5, 10]);
  await button(page, "All settings").click();
  await page.getByRole("combobox", { name: "Method" }).first().selectOption("adam");
  await expect(edges).toHaveCount(1);
});

test("any lesson becomes a network, whose layers are typed and limited", async ({ page }) => {
  await open(page, "lesson=line-fit");
  await button(page, "All settings").click();
  await choose(page, "Kind", "network");
  await type(page, field(page, "Widths"), "2x32");
  expect((await sceneOf(page)).problem.hidden).toEqual([32, 32]);
  await type(page, field(page, "Widths"), "5 × 3");
  await expect(page.getByRole("alert")).toContainText("“5 × 3”");
  await type(page, field(page, "Widths"), "5, 3");
  expect((await sceneOf(page)).problem.hidden).toEqual([5, 3]);
  await expect(page.locator(".workbench")).toContainText("Parameters: 37.");
  await type(page, field(page, "Widths"), "100, 100");
  await expect(page.getByRole("alert")).toContainText(/at least 10.401 parameters; the limit is 5000/);
  await choose(page, "Data", "wave");
  await expect(page.locator(".fit").first()).toHaveAttribute("d", /L/);
  await type(page, field(page, "Repeats"), "1");
  await choose(page, "Data", "digits");
  await expect(page.locator(".guess text").first()).toHaveText(/^\d$/);
  await choose(page, "Kind", "two-wells");
  await expect(page.locator(".stage")).toContainText("wide well");
});

test("a table of three classes opens with a network", async ({ page }) => {
  const kinds = ["oak", "elm", "ash"];
  const rows = Array.from({ length: 45 }, (_, i) => `${(i % 3) + Math.sin(i) / 4},${Math.cos(i)},${kinds[i % 3]}`);
  await open(page, "lesson=unbiased");
  await button(page, "All settings").click();
  await button(page, "Your own data…").click();
  await page.locator("dialog input[type=file]").setInputFiles({
    name: "trees.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(["girth,height,tree", ...rows].join("\n")),
  });
  await button(page, "Use these data").click();
  await expect.poll(async () => (await sceneOf(page)).problem.loss).toBe("softmax");
  await settled(page);
  await expect.poll(() => rowsInTheirRegion(page, 1)).toBe(1);
  await expect(page.locator('[data-kind="model"]')).toContainText("ashelmoak");
});

test("batch scaling counts time on the lanes that are set", async ({ page }) => {
  await open(page, "lesson=batch-scaling");
  const row = async () => (await page.locator(".scaling tbody tr").nth(6).locator("td").allTextContents()).map(Number);
  await expect(page.locator(".knee")).toBeAttached();
  const [batch, , steps] = await row();
  expect(await row()).toEqual([64, expect.any(Number), steps, steps * batch, steps * 4, 16]);
  await type(page, field(page, "Parallel lanes"), "64");
  expect((await row()).slice(4)).toEqual([steps, 4]);
});
