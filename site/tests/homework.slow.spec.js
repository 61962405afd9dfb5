// The student's side of homework, and courses in the browser's storage.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { course } from "./classroom.js";
import {
  asLecturer,
  bowl,
  button,
  drop,
  expect,
  field,
  open,
  released,
  saved,
  sceneOf,
  settled,
  test,
  turnTo,
  type,
} from "./lab.js";

const textOf = (name) => readFileSync(`${released}/${name}`, "utf8");
const title = (page) => page.getByRole("heading", { level: 1 });

async function openCourse(page, document = course) {
  await open(page, "lesson=unbiased");
  await drop(page, { "course.json": JSON.stringify(document) });
  await expect(title(page)).toHaveText("Bowl");
}

/** Works on the task of a part, or on the only one on the page. */
async function workOn(page, part) {
  if (part) await turnTo(page, part);
  await button(page, "Work on this task").click();
  await expect(page.locator(".open-task")).toBeVisible();
}

async function handIn(page, name) {
  await button(page, "Hand in…").click();
  await field(page.getByRole("dialog"), "Name").fill(name);
  await settled(page);
  const sheet = await page.locator(".transcript").innerText();
  const text = readFileSync(await saved(page, "Save my hand-in"), "utf8");
  await page.keyboard.press("Escape");
  return { sheet, text };
}

test("a task has its own controls, is judged as they change, and keeps a solution", async ({ page }) => {
  await open(page, "lesson=noise-floor");
  await expect(page.locator(".task-card")).toContainText("Batch size: at most 50.");
  await workOn(page);
  const task = page.locator(".open-task");
  await expect(task).toContainText("Not yet. The mean gap is");
  await expect(page.locator("main .field label")).toHaveText([/Step size/, /Batch size/, /Steps/]);
  await expect(page.locator(".legend li").first()).toContainText("judged");
  await type(page, field(page, "Batch size"), "60");
  await expect(task).toContainText("above the task’s limit: Batch size");
  await type(page, field(page, "Batch size"), "30");
  await expect(task).toContainText("Goal met.");
  await field(task, "in words").fill("x".repeat(6000));
  await expect(task).toContainText("This answer has 6000 characters");
  await field(task, "in words").fill("It is too slow.");
  await type(page, field(page, "Batch size"), "10");
  await expect(task).toContainText("Your earlier solution meets the goal");

  await page.reload();
  await button(task, "Show it").click();
  await expect.poll(() => sceneOf(page)).toMatchObject({ lesson: "noise-floor", runs: [{ batch: 30 }, {}, {}] });
  await button(page, "Zoom in").click();
  await page.locator(".surface").press("a");
  await type(page, field(page.locator(".workbench"), "Start, coordinate 1"), "3");
  await expect(task).toContainText("The figure is not what is judged. It differs in: Starting point.");
  await expect(task).toContainText("Goal met.");
  await page.goBack();
  await expect(page.locator(".task-card")).toContainText("Goal met.");
  for (const option of ["About a quarter", "About a half"]) await button(page, option).click();
  await expect(page.locator('article .question [aria-pressed="true"]')).toHaveText("About a quarter");
  await button(page, "Course").click();
  await expect(page.locator('.tile[data-standing="done"]')).toHaveText(/The noise floor/);
  await expect(page.locator(".chapter svg")).toHaveCount(await page.locator(".masthead nav option").count());
  await page.keyboard.press("Escape");
  const { text } = await handIn(page, "Student B");
  expect(JSON.parse(text).answers["noise-floor/lower"]).toMatchObject({
    attempt: { "run.batch": 30 },
    text: "It is too slow.",
  });
  expect(text.length).toBeLessThan(2000);
});

test("a students' file is worked through, handed in, restored and cleared, and the lecturer sees the same marks", async ({
  page,
  browser,
}) => {
  await openCourse(page);
  await asLecturer(page, "Arrange and save");
  const html = await saved(page, "Save as one HTML file");
  const student = await browser.newPage({ reducedMotion: "reduce" });
  await student.goto(pathToFileURL(html).href);
  await expect(student.locator(".provenance")).toHaveText("By The lecturer");
  for (const [index, size] of ["0.4", "1"].entries()) {
    await workOn(student, 3 + index);
    await type(student, field(student, "Step size"), size);
    await expect(student.locator(".standing")).toContainText("Goal met.");
    await button(student, "← Back to the lesson").click();
  }
  await turnTo(student, 3);
  await field(student, "in words").fill("Longer steps.");
  await turnTo(student, 5);
  await field(student, "as a number").fill("4");
  await turnTo(student, 2);
  await button(student, "It is").click();
  await button(student, "Back").click();
  await student.getByRole("link", { name: "your own data" }).click();
  await expect(title(student)).toHaveText("Own data");
  await button(student, "Next").click();
  await expect(button(student, "Work on this task")).toBeDisabled();
  await field(student, "Student ID").fill("ab 12");
  await workOn(student);
  expect((await sceneOf(student)).start).not.toEqual([4, -2]);
  await type(student, field(student, "Step size"), "0.15");
  await field(student, "as a number").fill("100");
  const { sheet, text } = await handIn(student, "Анна");
  expect(sheet).toContain("Points: 5 of 8. Still to be marked: 2. Checks answered correctly: 1 of 1.");

  await button(student, "Course").click();
  await expect(student.locator(".lecturers")).toHaveCount(0);
  await button(student.getByRole("dialog"), "Hand in…").click();
  await button(student, "Remove from this browser…").last().click();
  await button(student, "Yes, remove").click();
  await expect(student.locator(".transcript")).toContainText("Points: 0 of 8.");
  await student.reload();
  await expect(field(student, "Student ID")).toHaveValue("");
  await drop(student, { "mine.json": text });
  await expect(field(student, "Student ID")).toHaveValue("ab 12");
  expect((await handIn(student, "Анна")).sheet).toBe(sheet);
  await student.close();

  // The lecturer has only the students' file left.
  await button(page, "Remove this course from the browser").click();
  await drop(page, { "hand-in.json": text });
  await button(page, "I am the lecturer: mark it").click();
  await expect(page.getByRole("dialog")).toContainText("for “Week”, which this browser does not have");
  await drop(page, { "Week (1).html": readFileSync(html) });
  await expect(page.locator(".marks-sheet tbody :is(th, td)")).toHaveText([
    "Анна",
    "5 + ?",
    "2 + ?",
    "1",
    "1",
    "1",
    "1",
    "",
  ]);
  await button(page, "Анна").click();
  for (const line of sheet.split(/[\n\t]+/)) await expect(page.locator(".transcript")).toContainText(line);
});

test("a corrected course is judged anew, for the student too, and a task on a large table is handed in", async ({
  page,
}) => {
  const csv = `a,b,y\n${Array.from({ length: 30_000 }, (_, i) => `${Math.sin(i)},${Math.cos(i)},${i % 3}`).join("\n")}`;
  const scene = bowl(0.1, { problem: { kind: "least-squares", data: { csv, target: "y" } } });
  const withTarget = (target) => {
    const tasks = [{ id: "a", text: "?", goal: { measure: "gap", target, free: ["run.step.size", "problem"] } }];
    return { ...course, lessons: [{ id: "bowl", title: "Bowl", variants: [{ id: "main", scene }], tasks }] };
  };
  expect(csv.length).toBeGreaterThan(1.1e6);
  await openCourse(page, withTarget(100));
  await workOn(page, 2);
  await expect(page.locator(".standing")).toContainText("Goal met.");
  await type(page, field(page, "Step size"), "0.2");
  const { sheet, text } = await handIn(page, "A");
  expect([sheet.includes("Points: 1 of 1."), text.length < 2000]).toEqual([true, true]);
  await drop(page, { "course.json": JSON.stringify(withTarget(1e-9)) });
  await expect(page.locator(".where")).toHaveText("1 of 2");
  await turnTo(page, 2);
  await expect(page.locator(".task-card")).toContainText("Goal not met.");
  await drop(page, { "a.json": text });
  await button(page, "I am the lecturer: mark it").click();
  await expect(page.locator(".marks-sheet tbody td")).toHaveText(["0", "0", /older or different revision of: Bowl/]);
});

test("a released course and progress open from the browser's storage, and a large draft outlives its file", async ({
  page,
}) => {
  await open(page, "lesson=unbiased");
  await page.evaluate(
    (items) => {
      for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
    },
    JSON.parse(textOf("v1.storage.json")),
  );
  await page.goto("about:blank");
  await open(page, "lesson=week-one.linear-scaling");
  await expect(page.locator(".task-card textarea")).toHaveValue("The fall is slower.");
  await expect(page.locator(".task-card")).toContainText("Goal met.");
  await expect(page.locator('article .question [aria-pressed="true"]')).toContainText("The limit");
  await workOn(page);
  await expect(field(page, "Step size")).toHaveValue("0.011");

  const large = JSON.parse(textOf("v1.course.json"));
  const body = "words ".repeat(3300);
  const filler = (_, i) => ({
    id: `l${i}`,
    title: "A",
    body: { en: body, ru: body, zh: body },
    variants: course.lessons[0].variants,
  });
  large.lessons = [large.lessons[1], ...Array.from({ length: 59 }, filler)];
  await drop(page, { "course.json": JSON.stringify(large) });
  await expect(page.locator(".masthead nav option")).toHaveCount(60);
  await asLecturer(page, "Write a lesson from this scene");
  await expect(page.getByRole("alert")).toContainText("That lesson does not fit");
  await asLecturer(page, "Edit this lesson");
  await page.getByRole("textbox", { name: "Title", exact: true }).fill("My edit");
  await saved(page, "Save the course file");
  await drop(page, { "course.json": JSON.stringify(large) });
  await expect(page.getByRole("alert")).toContainText("(earlier draft, ");
  await page.reload();
  await button(page, "Course").click();
  const shelf = page.getByRole("combobox", { name: "Open course" });
  const ids = await shelf
    .locator("option", { hasText: "earlier draft" })
    .evaluateAll((all) => all.map(({ value }) => value));
  const titles = [];
  for (const id of ids) {
    await shelf.selectOption(id);
    await expect(page).toHaveURL(new RegExp(`course=${id}`));
    titles.push(await page.locator(".masthead nav option").first().textContent());
  }
  expect(titles).toContain("1. My edit");
  await drop(page, { "new.json": textOf("v1.course.json").replace('"version": 1', '"version": 3') });
  await expect(page.getByRole("alert")).toContainText(/newer SGD Lab.+new.json/);
});

test("Undo in one tab keeps what another has written, and the editor tries a personal task", async ({
  page,
  context,
}) => {
  await openCourse(page, { ...course, lessons: [...course.lessons, "adam"] });
  const other = await context.newPage();
  await open(other, "lesson=week.own");
  await asLecturer(page, "Arrange and save");
  await button(page.locator(".arranging li").last(), "Remove").click();
  await asLecturer(other, "Edit this lesson");
  await other.getByRole("textbox", { name: "Title", exact: true }).fill("Renamed");
  await expect(page.locator(".arranging li")).toHaveText([/Bowl/, /Renamed/]);
  await button(page.getByRole("dialog"), "Undo").click();
  await expect(other.locator(".masthead nav option")).toHaveText([/Bowl/, /Renamed/, /Adam/]);
  await button(other, "Try these settings on 20 IDs").click();
  await expect(other.locator(".editor")).toContainText(
    /Over 20 IDs, these settings give [\d.]+ to [\d.]+.+for 0 of them.+the right number is between/,
  );
});
