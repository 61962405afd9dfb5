import { readFileSync } from "node:fs";
import { csvParse } from "d3-dsv";
import { button, expect, field, open, released, saved, sceneOf, settled, test, type } from "./lab.js";

const textOf = (name) => readFileSync(`${released}/${name}`, "utf8");

const drop = (page, files) =>
  page.locator("main").evaluate((target, texts) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) dataTransfer.items.add(new File([text], name));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, files);

test("a task is judged as the scene changes, is kept, and is handed in", async ({ page }) => {
  await open(page, "lesson=noise-floor");
  const task = page.locator(".task-card");
  await expect(task).toContainText("Not yet. Now");
  await expect(task).toContainText("Batch size: at most 50.");
  await type(page, field(page, "Batch size"), "60");
  await expect(task).toContainText("above the task’s limit: Batch size");
  await type(page, field(page, "Batch size"), "30");
  await expect(task).toContainText("Goal met.");
  await task.getByRole("textbox").fill("It is too slow.");
  await page.evaluate(() => window.sgdlab.show({ ...window.sgdlab.scene(), start: [3, 4] }));
  await expect(task).toContainText("the task fixes these settings: Starting point");
  await page.reload();
  await settled(page);
  await button(page, "✓ Show my solution").click();
  await expect.poll(() => sceneOf(page)).toMatchObject({ start: [5.5, 1.5], runs: [{ batch: 30 }, {}, {}] });
  await button(page, "a quarter").click();
  await button(page, "Course").click();
  await expect(page.locator('.tile[data-standing="done"]')).toHaveText(/The noise floor/);
  await expect(page.locator(".tile .contour").first()).toBeAttached();
  await page.keyboard.press("Escape");
  await button(page, "Hand in…").click();
  await field(page, "Name").fill("Student B");
  const handIn = readFileSync(await saved(page, "Hand in"), "utf8");
  expect(handIn.length).toBeLessThan(2000);
  await drop(page, { "b.json": handIn });
  await expect(page.locator(".marks-sheet tbody tr")).toContainText(/Student B.+11 \/ \d+.+passed.+It is too slow/);
});

test("a hundred hand-ins are run again, and none that is forged or damaged gets by or in the way", async ({ page }) => {
  const paper = (name, change = () => {}) => {
    const handIn = { ...JSON.parse(textOf("v1.hand-in.json")), name };
    change(handIn.answers["linear-scaling/floor"].scene, handIn.answers["linear-scaling/floor"]);
    return JSON.stringify(handIn);
  };
  const honest = Array.from({ length: 95 }, (_, i) => [
    `${i}.json`,
    paper(`Student ${i}`, (scene) => Object.assign(scene.runs[1].step, { size: 0.011 + i / 1e5 })),
  ]);
  await open(page, "lesson=unbiased");
  await drop(page, {
    ...Object.fromEntries(honest),
    "course.json": textOf("v1.course.json"),
    "lazy.json": paper("Lazy", (scene) => Object.assign(scene.runs[1].step, { size: 0.04 })),
    "locked.json": paper("Locked", (scene) => Object.assign(scene.problem.data, { noise: 0 })),
    "formula.json": paper('=1+1, "<b>Ж</b>"', (_, answer) => Object.assign(answer, { text: "@a;=b\n-c" })),
    "cut.json": paper("Cut").slice(0, 200),
    "large.json": paper("x".repeat(1.1e6)),
  });
  await expect(page.locator("dialog")).toContainText("Hand-ins: 98.");
  await expect(page.locator("dialog").getByRole("alert")).toHaveText([/cut.json.+not valid JSON/, /large.json.+1 MB/]);
  await settled(page);
  await expect(page.locator(".marks-sheet b")).toHaveCount(0);
  const rows = csvParse(readFileSync(await saved(page, "CSV"), "utf8").slice(1));
  const cells = (file) => {
    const row = rows.find((one) => one.file === file);
    return [row.name, ...["result", "note", "answer"].map((part) => row[`2.1 A step in step with the batch: ${part}`])];
  };
  expect(rows.filter((row) => row.passed === "1")).toHaveLength(96);
  expect(cells("cut.json")[0]).toContain("left out");
  expect(cells("lazy.json").slice(0, 2)).toEqual(["Lazy", "failed"]);
  expect(cells("locked.json").slice(1, 3)).toEqual(["locked", "Noise"]);
  expect(cells("formula.json")).toEqual([`'=1+1, "<b>Ж</b>"`, "passed", "", "'@a;'=b\n'-c"]);
});

test("a released course and progress open from the browser's storage, and a draft outlives its file", async ({
  page,
}) => {
  const storage = JSON.parse(textOf("v1.storage.json"));
  await open(page, "lesson=unbiased");
  await page.evaluate((items) => {
    for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
  }, storage);
  await page.goto("about:blank");
  await open(page, "lesson=week-one.linear-scaling&course=week-one");
  await expect(page.locator(".task-card textarea")).toHaveValue("The fall is slower.");
  await button(page, "✓ Show my solution").click();
  await expect(page.locator(".task-card")).toContainText("Goal met.");
  await button(page, "Course").click();
  await button(page, "Edit this lesson").click();
  await page.getByRole("textbox", { name: "Title", exact: true }).fill("My edit");
  await drop(page, { "course.json": textOf("v1.course.json") });
  await expect(page.getByRole("alert")).toContainText("(earlier draft)");
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain("My edit");
  await drop(page, { "new.json": textOf("v1.course.json").replace('"version": 1', '"version": 2') });
  await expect(page.getByRole("alert")).toContainText(/newer SGD Lab.+new.json/);
});

test("a kept solution that its task no longer accepts is kept as an attempt, with its words", async ({ page }) => {
  await open(page, "lesson=noise-floor");
  const { view, lesson, ...scene } = await sceneOf(page);
  scene.runs[0].batch = 10;
  const answers = { "noise-floor/lower": { scene, text: "It is too slow." } };
  const progress = { format: "sgdlab-progress", version: 1, answers, passed: ["noise-floor/lower"] };
  await page.evaluate((text) => localStorage.setItem("sgdlab-progress-sgdlab", text), JSON.stringify(progress));
  await page.reload();
  await settled(page);
  await expect(page.locator(".task-card textarea")).toHaveValue("It is too slow.");
  await button(page, "Show my last attempt").click();
  await expect.poll(async () => (await sceneOf(page)).runs[0].batch).toBe(10);
});

test("the course map has a picture of each lesson, and says which have been begun", async ({ page }) => {
  await open(page, "lesson=unbiased");
  await button(page, "Course").click();
  await expect(page.locator(".chapter svg")).toHaveCount(await page.locator(".masthead nav option").count());
  await expect(page.locator(".chapter button", { hasText: "begun" })).toContainText("Right on average");
});
