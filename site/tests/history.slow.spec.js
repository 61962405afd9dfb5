// What only a browser can show of Undo, warnings and the focus. The logic behind them is tested in site/unit.
import { bowl, button, expect, field, open, run, sceneOf, settled, show, test, type } from "./lab.js";

const polled = (page, read) => expect.poll(async () => read(await sceneOf(page)));
const choose = (page, name, option) => page.getByRole("combobox", { name }).first().selectOption(option);

async function openWorkbench(page, lesson) {
  await open(page, `lesson=${lesson}`);
  await button(page, "All settings").click();
}

test("a double click removes one run, and buttons and keys undo and redo it", async ({ page }) => {
  await openWorkbench(page, "finite-sum");
  const ids = () => polled(page, ({ runs }) => runs.map(({ style }) => style));
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "Remove this run").first().dblclick({ delay: 120 });
  await settled(page);
  await ids().toEqual([1, 2]);
  await page.keyboard.press("Control+z");
  await ids().toEqual([0, 1, 2]);
  await page.keyboard.press("Control+Shift+z");
  await ids().toEqual([1, 2]);
  await button(page, "Undo").click();
  await ids().toEqual([0, 1, 2]);
  await button(page, "Redo").click();
  await ids().toEqual([1, 2]);
});

test("an offer to undo is gone after the next edit", async ({ page }) => {
  await openWorkbench(page, "narrow-wide");
  await choose(page, "Famous functions", "rosenbrock");
  await expect(button(page, "Undo this")).toBeVisible();
  await type(page, field(page, /^Steps$/), "77");
  await expect(button(page, "Undo this")).toHaveCount(0);
});

test("four quick clicks add four points", async ({ page }) => {
  await open(page, "lesson=line-fit");
  const box = await page.locator('[data-kind="data"] .pointable').boundingBox();
  await button(page, "Add").click();
  for (const offset of [30, 50, 70, 90]) await page.mouse.click(box.x + box.width - offset, box.y + box.height - 60);
  await expect(page.locator(".row")).toHaveCount(104);
  await page.mouse.dblclick(box.x + box.width - 110, box.y + box.height - 60);
  expect(await page.evaluate(() => getSelection().isCollapsed)).toBe(true);
});

test("the variance panel measures again with another seed offset", async ({ page }) => {
  await open(page, "lesson=line-fit");
  const scene = await sceneOf(page);
  const dots = async (seedOffset) => {
    await show(page, { ...scene, runs: [{ ...scene.runs[0], seedOffset }], view: { panels: [{ kind: "variance" }] } });
    return page.locator("[data-sampling] circle").evaluateAll((all) => all.map((dot) => dot.getAttribute("cy")));
  };
  const first = await dots(0);
  expect(await dots(5)).not.toEqual(first);
  expect(await dots(0)).toEqual(first);
});

test("a warning that data could not be stored outlasts the next scene", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await open(page);
  const x = Array.from({ length: 3000 }, (_, i) => [Math.sin(i), Math.cos(3 * i)]);
  const scene = bowl(0.1, { problem: { kind: "least-squares", data: { x, y: x.map(([p]) => p) } } });
  await show(page, scene);
  const warning = page.getByRole("alert").filter({ hasText: "would not store" });
  await expect(warning).toBeVisible();
  await show(page, { ...scene, steps: 20 });
  await expect(warning).toBeVisible();
});

test("a new panel comes into view, and a network's map waits until it is in view", async ({ page }) => {
  await openWorkbench(page, "line-fit");
  for (let count = 0; count < 4; count++) await button(page, "+ Chart").click();
  await expect(page.locator(".panel").last()).toBeInViewport({ ratio: 0.9 });

  await open(page, "lesson=network");
  await page.reload();
  await settled(page);
  const panels = [{ kind: "chart" }, { kind: "step-map", below: true }];
  await show(page, { ...(await sceneOf(page)), steps: 5, epochs: undefined, repeats: 1, view: { panels } });
  const map = page.locator('.panel[data-kind="step-map"]');
  await expect(map).not.toBeInViewport();
  await expect(map.locator(".cells rect")).toHaveCount(0);
  await map.scrollIntoViewIfNeeded();
  await expect(map.locator(".cells rect").first()).toBeVisible();
});

test("a formula in place of the front page's problem gets distinct runs that converge", async ({ page }) => {
  await openWorkbench(page, "narrow-wide");
  await choose(page, "Kind", "formula");
  await settled(page);
  const scene = await sceneOf(page);
  const settings = scene.runs.map(({ step, batch }) => `${step.size} ${batch}`);
  expect(new Set(settings).size).toBe(settings.length);
  for (const { meanLoss } of (await run(page, scene)).runs) expect(meanLoss.at(-1)).toBeLessThan(meanLoss[0]);
});

test("AdamW is in the menu, and a mistake in the JSON gets the caret", async ({ page }) => {
  await openWorkbench(page, "line-fit");
  await choose(page, "Method", { label: "AdamW" });
  await polled(page, ({ runs: [{ method, weightDecay }] }) => [method.kind, weightDecay > 0]).toEqual(["adam", true]);
  await page.getByText("Scene as JSON").click();
  const [editor, text] = [field(page, "Scene as JSON"), '{\n  "título": 1,\n  "steps": ?\n}'];
  await editor.fill(text);
  await button(page, "Apply").click();
  await expect(editor).toBeFocused();
  expect(await editor.evaluate((box) => box.selectionStart)).toBe(text.indexOf("?"));
});

test("the focus stays on the page after an offer and a choice of lesson", async ({ page }) => {
  const focused = () => page.evaluate(() => document.activeElement.tagName);
  await open(page, "lesson=noise-floor");
  await type(page, field(page, "Step size"), "1.5");
  await page.locator(".withheld button").press("Enter");
  await settled(page);
  expect(await focused()).not.toBe("BODY");

  await page.getByRole("combobox", { name: "Lesson" }).focus();
  await choose(page, "Lesson", "narrow-wide");
  await settled(page);
  expect(await focused()).not.toBe("BODY");
});
