import { readFileSync } from "node:fs";
import { button, expect, field, inkAt, open, run, saved, sceneOf, settled, test, type, wellCounts } from "./lab.js";

async function openImport(page) {
  await open(page, "lesson=line-fit");
  await button(page, "All settings").click();
  await button(page, "Your own data…").click();
}

const pick = (page, content) =>
  page
    .locator("dialog input[type=file]")
    .setInputFiles({ name: "table.csv", mimeType: "text/csv", buffer: Buffer.from(content) });

async function use(page) {
  await button(page, "Use these data").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Your own scene", { timeout: 120_000 });
  await settled(page);
}

const choose = (scope, name, value) => scope.getByRole("combobox", { name }).selectOption(value);

test("a file is imported, three methods race, and the saved scene reopens with the same numbers", async ({ page }) => {
  await openImport(page);
  const requests = [];
  page.on("request", (request) => /^(blob|data|file):/.test(request.url()) || requests.push(request.url()));
  const clean = readFileSync("sim/data/sets/breast-cancer.csv", "utf8");
  await pick(
    page,
    `\ufeffМои данные\r\n\r\n${clean.replaceAll(",", ";").replaceAll(".", ",").replaceAll("\n", "\r\n")}`,
  );
  await expect(page.getByRole("dialog").getByLabel("Standardise")).toBeChecked();
  await choose(page, "Hold out for testing", "0.2");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(
    /Training rows: 455\. Parameters: 31\. Condition number: .+×10¹² as given, .+ standardised/,
  );
  await use(page);

  await button(page, "Add a run").click();
  const cards = page.locator(".run-card");
  for (const [index, method] of ["nesterov", "adam", "saga"].entries())
    await choose(cards.nth(index), "Method", method);
  await expect(page.locator(".legend li")).toHaveText([/^Nesterov/, /^Adam/, /^SAGA/]);
  await expect(cards.nth(1).locator(".rule .katex")).toHaveCount(5);
  await settled(page);
  const scene = await sceneOf(page);
  const result = await run(page, scene);
  for (const { accuracy } of result.runs) expect(accuracy.at(-1)).toBeGreaterThan(0.9);
  const { csv, ...choices } = scene.problem.data;
  const bundled = await run(page, {
    ...scene,
    problem: { ...scene.problem, data: { dataset: "breast-cancer", ...choices } },
  });
  expect(bundled.runs).toEqual(result.runs);

  await button(page, "Export").click();
  const [numbers, file] = [readFileSync(await saved(page, "CSV"), "utf8"), await saved(page, "Save as JSON")];
  expect(numbers).toContain("run3_accuracy");
  await page.goto("about:blank");
  await open(page, "lesson=unbiased");
  await button(page, "Export").click();
  await page.locator("dialog input[type=file]").setInputFiles(file);
  await expect(page.locator(".legend li")).toHaveCount(3);
  await button(page, "Export").click();
  expect(readFileSync(await saved(page, "CSV"), "utf8")).toBe(numbers);
  expect(requests).toEqual([]);
});

test("flaws in a dropped table are named, and each has a way forward", async ({ page }) => {
  await open(page, "lesson=line-fit");
  const rows = ["1,0.5,2,cat", "2,,3,dog", "3,1.5,1,dog", "4,2.5,2,<b>cow</b>", "5,0.7,4,cat", "6,0.9,1,dog"];
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "pets.csv"));
      return transfer;
    },
    `id,size,age,kind\n${rows.join("\n")}`,
  );
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("checkbox", { name: "id" })).not.toBeChecked();
  await expect(dialog.getByRole("alert")).toContainText("Row 3, column “size” has no value");
  await expect(dialog.locator(".remedies button")).toHaveText([
    "Leave out “size” keeps 6 of 6 rows",
    "Drop those rows (1) keeps 5 of 6 rows",
  ]);
  await dialog.getByRole("button", { name: "Drop those rows" }).click();
  await expect(dialog.getByRole("alert")).toContainText("Row 5, column “kind” holds a third class, “<b>cow</b>”");
  await dialog.getByRole("button", { name: "Pick two classes" }).click();
  await expect(dialog).toContainText("also penalises the intercept");
  await choose(page, "Ridge term", "0");
  await use(page);
  await expect(page.locator(".figure .note")).toContainText(/Rows dropped: 1.+left out: 1.+no minimiser/);
  await expect(page.locator(".row")).toHaveCount(4);
  await expect(page.locator(".stage")).not.toContainText("x*");
  await expect(page.getByRole("option", { name: "Distance" })).toHaveCount(0);
});

test("what Russian and Chinese Excel write, and pasted cells, give the same problem", async ({ page }) => {
  await openImport(page);
  const table = (no, yes) =>
    Buffer.concat(
      [
        ["1,5", no],
        ["2,5", yes],
        ["0,5", yes],
        ["1,7", no],
      ].map(([x, y]) => Buffer.concat([Buffer.from(`${x};`), y, Buffer.from("\r\n")])),
    );
  const findings = page.getByRole("dialog").getByRole("status");
  await pick(page, table(Buffer.from("ede5f2", "hex"), Buffer.from("e4e0", "hex")));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("another encoding");
  await page.getByRole("button", { name: "Russian Windows: нет да" }).click();
  await expect(findings).toContainText("“нет” is +1 and “да” is −1");
  const outcome = await findings.locator(".outcome").textContent();
  const headless = "No row of names was found, so the first row is data.";

  await pick(page, table(Buffer.from("b7f1", "hex"), Buffer.from("cac7", "hex")));
  await page.getByRole("button", { name: "Chinese Windows: 否 是" }).click();
  await expect(findings).toContainText(`${outcome}${headless} “是” is +1`);
  await pick(
    page,
    Buffer.from(`\ufeff${table(Buffer.from("甲"), Buffer.from("乙")).toString().replaceAll(";", "\t")}`, "utf16le"),
  );
  await expect(findings).toContainText(`${outcome}${headless} “甲” is +1`);
  await field(page, "Paste a table here").evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1.5\ta\n2.5\tb\n0.5\tb\n1.7\ta");
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await expect(findings).toContainText(`${outcome}${headless} “b” is +1`);
});

test("LIBSVM text is read from a file without an ending, and a ticked text column is encoded", async ({ page }) => {
  await openImport(page);
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator("input[type=file]")).not.toHaveAttribute("accept");
  await pick(page, "+1 1:0.5 123:1\n-1 1:0.2 2:-1\n+1 2:-1\n-1 1:0.4\n");
  await expect(dialog.getByRole("status")).toContainText(/Training rows: 4\. Parameters: 124.+LIBSVM/);

  await pick(page, "size,member,y,notes\n1,TRUE,3,\n2,FALSE,1,\n4,TRUE,7,late\n3,FALSE,3,\n6,FALSE,4,");
  await expect(dialog.getByRole("status")).toContainText("Parameters: 2");
  await dialog.getByRole("checkbox", { name: "member" }).check();
  await expect(dialog.getByRole("status")).toContainText(/Parameters: 3.+“FALSE” is the baseline/);
  await use(page);
  // The value is that of the reference case faults/text-feature.
  expect((await run(page, await sceneOf(page))).constants.fStar).toBeCloseTo(0.232911392405, 9);
});

test("100,000 rows of 50 columns load and run", { tag: "@slow" }, async ({ page }) => {
  test.setTimeout(400_000);
  await openImport(page);
  const row = (i) => {
    const x = Array.from({ length: 49 }, (_, j) => Math.round(1e3 * Math.sin(i * (j + 1) + j * j)) / 1e3);
    return `${x.join(",")},${(x[0] - 2 * x[48]).toFixed(3)}`;
  };
  await pick(page, Array.from({ length: 100_000 }, (_, i) => row(i)).join("\n"));
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(/Training rows: 100.000\. Parameters: 50/, {
    timeout: 120_000,
  });
  await use(page);
  await expect(page.locator(".constants")).toContainText(/\(0\.707\d, .+, −1\.414, /);
  await expect(page.locator(".mean")).toHaveCount(2);
});

test("a bundled set keeps its credit, and fits in a link", async ({ page }) => {
  await openImport(page);
  await button(page, "Diabetes").click();
  await use(page);
  await expect.poll(() => page.url()).toMatch(/#scene=[\w.-]+&explore=1&at=end$/);
  await page.goto(`${page.url()}&embed=1`);
  await expect(page.locator(".masthead")).toHaveCount(0);
  await expect(page.locator(".note")).toContainText("Efron, Hastie, Johnstone and Tibshirani");
});

test("points are added, dragged and removed, and the optimum follows", async ({ page }) => {
  await open(page, "lesson=line-fit");
  const slope = async () => (await run(page, await sceneOf(page))).constants.xStar[0];
  const before = await slope();
  const box = await page.locator('[data-kind="data"] .pointable').boundingBox();
  const [x, low, high] = [box.x + box.width - 30, box.y + box.height - 60, box.y + 40];
  await button(page, "Add").click();
  await page.mouse.click(x, low);
  await expect(page.locator(".row")).toHaveCount(101);
  const lowered = await slope();
  expect(lowered).toBeLessThan(before - 0.1);

  await button(page, "Move").click();
  await page.locator(".row").last().hover({ force: true });
  await page.mouse.down();
  await page.mouse.move(x, high, { steps: 4 });
  await page.mouse.up();
  await expect.poll(slope).toBeGreaterThan(before);
  await button(page, "Remove").click();
  await settled(page);
  await page.locator(".row").last().click({ force: true });
  await expect.poll(slope).toBeCloseTo(before, 4);
});

test("the gallery opens, κ has a slider, Tune finds the step, and a line search needs none", async ({ page }) => {
  await open(page, "lesson=line-fit");
  await button(page, "All settings").click();
  for (const [name, minimum] of [
    ["rosenbrock", [1, 1]],
    ["beale", [3, 0.5]],
    ["quadratic", [0, 0]],
  ]) {
    await choose(page, "Famous functions", name);
    await expect
      .poll(async () => (await run(page, await sceneOf(page))).constants.xStar)
      .toEqual(minimum.map((value) => expect.closeTo(value, 5)));
    await expect(page.locator(".legend .diverged")).toHaveCount(0);
  }
  await page.getByRole("slider", { name: "Condition number" }).press("Home");
  await type(page, field(page, "Steps"), "3");
  await button(page, "Tune").click();
  await expect(page.locator(".tune")).toContainText("Best found: 1, for a budget of 3 gradients");
  await expect(field(page, "Step size")).toHaveValue("1");

  await choose(page, "Schedule", "backtracking");
  await type(page, field(page, "Step size"), "64");
  await expect(page.locator(".legend li")).toContainText("values of f");
  await expect.poll(() => inkAt(page, [0, 0], 1)).toBeGreaterThan(30);
});

test("a click on a map loads that run or that start", async ({ page }) => {
  await open(page);
  const map = page.locator('[data-kind="step-map"]');
  await expect(map.locator(".threshold")).toHaveText(["2/Lmax", "2/L"]);
  const cells = map.locator(".cells rect");
  await expect(cells).toHaveCount(28 * 7);
  const [narrow, wide] = await map
    .locator(".key path")
    .evaluateAll((keys) => keys.map((key) => key.getAttribute("stroke")));
  expect(narrow).not.toBe(wide);
  await cells.nth(6 * 28 + 20).click({ force: true });
  await expect(field(page, "Batch size")).toHaveValue("full");
  await settled(page);
  expect(await wellCounts(page, 2)).toEqual([0, 1000]);

  await button(page, "All settings").click();
  await choose(page, "Famous functions", "himmelblau");
  await expect(page.locator('[data-kind="start-map"] .cells rect')).toHaveCount(48 * 32);
  await page
    .locator('[data-kind="start-map"] .cells rect')
    .nth(25 * 48 + 40)
    .click({ force: true });
  await expect.poll(async () => (await sceneOf(page)).start.map(Math.round)).toEqual([3, 3]);
  await expect.poll(() => inkAt(page, [3, 2], 0)).toBeGreaterThan(30);
});

test("a step is shown as gradient, momentum and their sum", async ({ page }) => {
  await open(page, "lesson=momentum");
  const panel = page.locator('[data-kind="update"]');
  await page.keyboard.press("b");
  await expect(panel).toContainText("step 1, α = 1.9");
  // The first step has no momentum yet.
  await expect(panel.locator(".arrow")).toHaveCount(2);
  for (const key of "..") await page.keyboard.press(key);
  await expect(panel).toContainText("step 2,");
  await expect(panel.locator(".arrow")).toHaveCount(3);
});
