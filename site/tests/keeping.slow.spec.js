// An action keeps what still fits, says what went, and can be undone.
import { bowl, button, expect, field, open, run, sceneOf, settled, show, test, type } from "./lab.js";

const choose = (scope, name, value) => scope.getByRole("combobox", { name }).selectOption(value);
const kinds = async (page) => (await sceneOf(page)).view.panels.map(({ kind }) => kind);

const table = (data, more) =>
  bowl(3, {
    problem: { kind: "logistic", l2: 0.01, intercept: true, data: { standardize: true, ...data } },
    start: [0, 0, 0],
    steps: 50,
    view: { panels: [{ kind: "data" }, { kind: "theorem" }, { kind: "chart", y: "gradient" }] },
    ...more,
  });
const csv = "a,b,c,kind\n1,5,3,x\n2,1,9,y\n4,4,1,x\n3,0,7,y\n6,2,2,y\n0,3,4,x";

test("another target keeps the panels that fit, and scales a step that would diverge", async ({ page }) => {
  await open(page, "lesson=unbiased");
  await show(page, table({ csv, target: "kind", features: ["a", "b"] }));
  const before = await sceneOf(page);
  await button(page, "All settings").click();
  await button(page, "Columns and data…").click();
  await choose(page, "Target", "c");
  await button(page, "Use these data").click();
  await expect(page.getByRole("alert")).toContainText(/“GD” now has α = 0\.\d+\. Panels .+ gone: Data\./);
  expect(await kinds(page)).toEqual(["theorem", "chart"]);
  const { runs, constants } = await run(page, await sceneOf(page));
  expect(runs[0].meanLoss.at(-1)).toBeCloseTo(constants.fStar, 3);
  await button(page, "Undo this").click();
  await expect.poll(() => sceneOf(page)).toEqual(before);
});

test("dragging an imported point says what is left of the table, until Undo", async ({ page }) => {
  await open(page, "lesson=unbiased");
  await show(page, table({ csv, target: "kind", features: ["a", "b"] }));
  await page.locator(".row").first().hover({ force: true });
  await page.mouse.down();
  const { x, y } = await page.locator(".row").nth(2).boundingBox();
  await page.mouse.move(x, y + 30, { steps: 6 });
  await page.mouse.up();
  await settled(page);
  await expect(page.getByRole("alert")).toContainText("other columns and rows are gone");
  await button(page, "Undo this").click();
  await expect.poll(async () => (await sceneOf(page)).problem.data.csv).toBe(csv);
});

test("a famous function keeps named runs and the panels that suit it", async ({ page }) => {
  await open(page, "lesson=narrow-wide");
  await button(page, "All settings").click();
  await type(page, field(page, "Name of the run").last(), "mine");
  await choose(page, "Famous functions", "rosenbrock");
  await expect(page.getByRole("alert")).toContainText(/gone: Repeats in each well; Training and test loss/);
  expect((await sceneOf(page)).runs.map(({ label }) => label)).toEqual(["", "", "mine"]);
  expect(await kinds(page)).toEqual(["step-map", "chart"]);
});

test("a panel that does not suit can be removed, gives way at the limit, and leaves a chart", async ({ page }) => {
  await open(page, "lesson=escape");
  await button(page, "All settings").click();
  await type(page, field(page, "Term 1"), "y^2");
  await expect(page.locator('.panel[data-kind="chart"]')).toBeVisible();
  await page.locator(".card-head", { hasText: "does not suit" }).first().getByRole("button").click();
  await expect.poll(() => kinds(page)).toEqual(["pushes", "chart"]);
  for (let count = 0; count < 7; count++) await button(page, "+ Chart").click();
  await expect.poll(() => kinds(page)).toEqual(new Array(8).fill("chart"));
});

test("the start moves to where a new term is defined", async ({ page }) => {
  await open(page, "lesson=unbiased");
  await show(page, bowl(0.1, { problem: { kind: "formula", terms: ["x^2"] }, start: [1], view: {} }));
  await button(page, "All settings").click();
  await type(page, field(page, "Term 1"), "x-ln(x-3)");
  await expect(page.getByRole("alert")).toContainText("The start is now (4.5)");
});

test("large data are stored once by their content, again when cleared, and old keys open", async ({ page, site }) => {
  const store = (act, value) =>
    page.evaluate(
      ([method, args]) =>
        new Promise((resolve) => {
          indexedDB.open("keyval-store").onsuccess = ({ target: { result } }) => {
            result
              .transaction("keyval", "readwrite")
              .objectStore("keyval")
              [method](...args).onsuccess = ({ target }) => resolve(target.result);
          };
        }),
      [act, value ?? []],
    );
  const x = Array.from({ length: 3000 }, (_, i) => [Math.sin(i), Math.cos(i * i)]);
  const data = { x, y: x.map(([a, b]) => a + b) };
  await page.goto(`${site}/#lesson=unbiased&explore=1`);
  const addresses = new Set();
  for (let visit = 0; visit < 2; visit++) {
    await show(page, bowl(1, { problem: { kind: "least-squares", data } }));
    await expect(page).toHaveURL(/&data=/);
    addresses.add(page.url());
    await expect(page.locator(".note")).toContainText("only this browser keeps them");
    await open(page, "lesson=unbiased").then(() => page.goto(`${site}/#lesson=unbiased&explore=1`));
  }
  const tables = (await store("getAllKeys")).filter((key) => key.startsWith("sgdlab-data-"));
  expect([addresses.size, tables.length]).toEqual([1, 1]);

  await store("put", [data, "sgdlab-data-AbCdEfGhIjKl"]);
  await page.goto([...addresses][0].replace(/data=[\w-]+/, "data=AbCdEfGhIjKl"));
  await expect.poll(async () => (await sceneOf(page))?.problem.data.x.length).toBe(3000);
  await store("clear");
  await button(page, "Reseed").click();
  await expect.poll(() => store("getAllKeys")).toHaveLength(1);
  await store("clear");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("its storage was cleared");
});

test("a variant's chip follows its theorem, and sliders outlive their run", async ({ page }) => {
  await open(page, "lesson=noise-floor");
  const chip = button(page, "Bound with σ²");
  await choose(page, "Theorem", "nonconvex");
  await expect(chip).toHaveAttribute("aria-pressed", "false");
  await chip.click();
  await expect(chip).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator('.overlay[data-name="bound for SGD, b = 1, α = 0.1"]')).toHaveCount(1);

  await button(page, "All settings").click();
  await button(page, "Remove this run").first().click();
  await expect(page.locator(".legend li")).toHaveCount(2);
  await expect(page.locator(".lesson-controls [type=range]")).toHaveCount(2);
});

test("a click on a by-cost chart reads that cost, and a race chosen at the end plays", async ({ page }) => {
  await open(page, "lesson=logistic");
  const chart = page.locator(".panel").nth(2);
  const tick = await chart.locator("text", { hasText: /^100$/ }).first().boundingBox();
  await page.mouse.click(tick.x + tick.width / 2, tick.y - 60);
  await expect(page.locator(".clock")).toHaveText(/^cost (9[4-9]|10[0-6]) of/);

  await page.getByRole("slider", { name: "Playhead" }).press("End");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await choose(page, "Race", "step");
  await expect(button(page, "Pause")).toBeVisible();
});
