// Rules, tables and saved scenes that could be read in more than one way.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { range } from "d3-array";
import { bowl, button, expect, field, open, released, run, sceneOf, settled, show, test } from "./lab.js";

const linkTo = (scene) => `scene=1.${deflateSync(JSON.stringify(scene)).toString("base64url")}`;

const saved = readFileSync(`${released}/reread.jsonl`, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const methodOf = async (page) => (await sceneOf(page)).runs[0].method;

async function typeRule(page, text) {
  await field(page, "The rule").fill(text);
  await field(page, "The rule").press("Control+Enter");
  await settled(page);
}

async function importTable(page, text) {
  await open(page, "lesson=line-fit");
  await button(page, "All settings").click();
  await button(page, "Your own data…").click();
  const file = { name: "table.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
  await page.locator("dialog input[type=file]").setInputFiles(file);
  return page.getByRole("dialog");
}

async function use(page) {
  await button(page, "Use these data").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Your own scene");
  await settled(page);
}

test("links of earlier releases open, end where they did, and say what is read differently", async ({ page }) => {
  for (const { name, scene, says, end } of saved) {
    await test.step(name, async () => {
      await open(page, linkTo(scene));
      await expect.poll(async () => (await sceneOf(page)).problem).toMatchObject({ kind: scene.problem.kind });
      await expect(page.locator("#app")).toContainText(says.replace("-1.", "−1."));
      if (!end) return;
      const endOnScreen = async () => (await run(page, await sceneOf(page))).runs[0].finals[0];
      await expect.poll(endOnScreen).toEqual(end.map((value) => expect.closeTo(value, 9)));
    });
  }
});

test("a saved rule with a mistake runs marked until it is mended, and a script's is refused", async ({ page }) => {
  const { scene } = saved.find(({ name }) => name === "a running product");
  await open(page, linkTo(scene));
  await expect(show(page, scene)).rejects.toThrow("init p = 1");
  await button(page, "All settings").click();
  await expect(page.locator(".mistake mark")).toHaveText("p");
  await typeRule(page, "p *= 0.5\nx -= alpha*g/(1 - p)");
  await expect(page.getByText("the last rule that had no mistake")).toBeVisible();
  const rule = "init p = 1\np *= 0.5\nd = x - old\nold = x\nm = m/2 + g\nx += d - alpha*m/(1 - p)";
  await typeRule(page, rule);
  await expect(page.locator(".first-values annotation")).toHaveText(["p=1", "\\text{old}=x", "m=0"]);
  await expect(page.locator(".mistake, .figure .note")).toHaveCount(0);
  expect(await methodOf(page)).toEqual({ kind: "rule", rule, constants: {}, checked: true });

  // A link that is made now has no earlier release to speak of.
  const link = linkTo(await sceneOf(page));
  await page.goto("about:blank");
  await open(page, link);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a new constant is asked for its value, and outlasts a comment", async ({ page }) => {
  await open(
    page,
    linkTo(bowl(0.5, { runs: [{ method: { kind: "rule", rule: "x -= g" }, step: { size: 1 }, batch: 1 }] })),
  );
  await button(page, "All settings").click();
  await field(page, "The rule").fill("x -= alpha*sing(g)");
  await expect(page.locator(".mistake")).toContainText("there is no function “sing”");
  await expect(page.getByRole("button", { name: "Make a constant" })).toHaveCount(0);

  await field(page, "The rule").fill("x -= alpha*wd*x\nx -= alpha*g/(1 + eps)");
  await expect(field(page, "Value of eps")).toHaveValue("1e-8");
  await button(page, "Make a constant of wd, eps").click();
  await expect(page.getByText("Type a number for wd.")).toBeVisible();
  await settled(page);
  await page.keyboard.type("0,02\n");
  await expect.poll(async () => (await methodOf(page)).constants).toEqual({ wd: 0.02, eps: 1e-8 });

  await typeRule(page, "# x -= alpha*wd*x\nx -= alpha*g");
  await typeRule(page, "x -= alpha*wd*x\nx -= alpha*g");
  expect((await methodOf(page)).constants).toEqual({ wd: 0.02 });
});

test("softmax asks about case, and shows its classes with their counts", async ({ page }) => {
  const dialog = await importTable(page, "height,genotype\n0.2,TT\n1.1,Tt\n2.3,tt\n0.4,TT\n1.3,Tt\n1.9,tt\n");
  await expect(dialog.getByRole("alert")).toHaveText(/“TT” and “Tt” differ only in case.+one class or two\.$/);
  await button(dialog, "They are different classes").click();
  await expect(dialog.getByRole("checkbox", { name: "Ignore case in labels" })).not.toBeChecked();
  await use(page);
  await expect(page.locator(".figure .note")).toContainText("TT (2), Tt (2), tt (2)");
});

test("a target named class holds classes, and a column of 1, 2 and many is a category", async ({ page }) => {
  const rows = range(12).map((i) => `${Math.sin(i).toFixed(2)},${[1, 2, "many", 1][i % 4]},${1 + (i % 3)}`);
  const dialog = await importTable(page, `size,rooms,class\n${rows.join("\n")}`);
  await expect(dialog.getByRole("status")).toContainText(/“rooms”.+read as a category.+1 \(4\), 2 \(4\), 3 \(4\)/);
  await use(page);
  expect((await sceneOf(page)).problem).toMatchObject({ loss: "softmax", data: { categories: ["rooms"] } });
});

for (const columns of [["area"], ["area", "age"]]) {
  test(`a network learns prices from ${columns.join(" and ")}, and shows them as prices`, async ({ page }) => {
    const rows = range(80).map((i) => {
      const [area, age] = [90.5 + 60 * Math.sin(i), 30.5 + 25 * Math.cos(3 * i)];
      return [
        ...[area, age].slice(0, columns.length).map((value) => value.toFixed(1)),
        Math.round(1e5 + 3000 * area - 400 * age),
      ];
    });
    const dialog = await importTable(page, `${columns},price\n${rows.join("\n")}`);
    await dialog.getByRole("combobox", { name: "Model" }).selectOption("network.squared");
    await use(page);
    const { runs } = await run(page, await sceneOf(page));
    // A constant guess has a loss of ½ on a standardised target.
    for (const { meanLoss } of runs) expect(meanLoss.at(-1)).toBeLessThan(0.02);
    await expect(page.locator("[data-kind=model]")).toContainText(/400.000.+price/s);
    await expect(page.locator("[data-kind=model] .train-rows")).toHaveCount(2);
  });
}
