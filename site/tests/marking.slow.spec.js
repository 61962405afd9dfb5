import { readFileSync } from "node:fs";
import AxeSource from "axe-core";
import { csvFormatRows, csvParse, csvParseRows, dsvFormat } from "d3-dsv";
import { course, handInOf, moodleZip } from "./classroom.js";
import { asLecturer, button, drop, expect, field, open, released, saved, settled, test } from "./lab.js";

const textOf = (name) => readFileSync(`${released}/${name}`, "utf8");
const csvSaved = async (page, name) => readFileSync(await saved(page, name), "utf8").slice(1);

async function expectAccessible(page) {
  await page.evaluate(AxeSource.source);
  expect(await page.evaluate(async () => (await axe.run("dialog")).violations.map(({ id }) => id))).toEqual([]);
}

test("hand-ins of format 1 are run again, and none that is forged or damaged gets by or in the way", async ({
  page,
}) => {
  const paper = (name, change = () => {}) => {
    const handIn = { ...JSON.parse(textOf("v1.hand-in.json")), name };
    change(handIn.answers["linear-scaling/floor"].scene, handIn.answers["linear-scaling/floor"]);
    return JSON.stringify(handIn);
  };
  await open(page, "lesson=unbiased");
  await drop(page, {
    "honest.json": paper("Honest"),
    "course.json": textOf("v1.course.json"),
    "forged.json": paper("Forged", (scene) => {
      scene.problem.data.noise = 0;
      scene.runs[1].step.size = 0.04;
    }),
    "formula.json": paper('=1+1, "<b>Ж</b>"', (_, answer) => Object.assign(answer, { text: "@a;=b\n-c" })),
    "cut.json": paper("Cut").slice(0, 200),
    "large.json": paper("x".repeat(1.1e6)),
    "ansi.json": Buffer.from(paper("Jürgen"), "latin1"),
    "unicode.json": Buffer.from(`\ufeff${paper("Jürgen")}`, "utf16le"),
    "week.html": "<html>",
    "null.json": handInOf("Null", { "a/b": { attempt: null } }),
    "mark.json": `\ufeff${paper("Marked")}`,
  });
  await expect(page.locator("dialog")).toContainText("Students: 4.");
  await expect(page.locator("dialog").getByRole("alert")).toHaveText([
    /cut.json.+not valid JSON/,
    /large.json.+1 MB/,
    /ansi.json.+not in the UTF-8/,
    /unicode.json.+not in the UTF-8/,
    /week.html.+perhaps the course itself/,
    /null.json.+attempt/,
  ]);
  await expect(page.locator(".marks-sheet b")).toHaveCount(0);
  const rows = csvParse(await csvSaved(page, "Save the marks as CSV"));
  const cells = (file) => {
    const row = rows.find((one) => one.file === file);
    return [
      row.name,
      row.checks,
      ...["result", "answer"].map((part) => row[`2. A step in step with the batch: ${part}`]),
    ];
  };
  expect(cells("honest.json")).toEqual(["Honest", "1", "passed", "The fall is slower."]);
  expect(cells("forged.json")[2]).toBe("failed");
  expect(cells("formula.json")).toEqual([`'=1+1, "<b>Ж</b>"`, "1", "passed", "'@a;'=b\n'-c"]);
  expect(rows.find(({ file }) => file === "cut.json").remarks).toContain("left out");
});

test("Moodle's zip of 300 is marked, outlasts a reload, and goes back in the worksheet", async ({ page }) => {
  // The goal of the second task is met from a step size of 0.963.
  const uploads = Array.from({ length: 300 }, (_, i) => {
    const answers = {
      "bowl/nearer": { attempt: { "run.step.size": 0.8625 + i / 1000 } },
      ...(i < 2 && { "bowl/near": { text: `Answer ${i}` } }),
    };
    return [`Student ${i + 1}`, i === 299 ? "%PDF" : handInOf(`S${i}`, answers)];
  });
  await open(page, "lesson=unbiased");
  await drop(page, { "course.json": JSON.stringify(course), "all.zip": moodleZip(uploads) });
  const rows = page.locator(".marks-sheet tbody tr");
  await expect(rows).toHaveCount(300);
  await expect(rows.last()).toContainText(/Student 300.+is not an SGD Lab hand-in/);
  await settled(page);
  await expectAccessible(page);
  await button(page, "Written answers (2 to score)").click();
  const first = page.getByRole("group", { name: "Student 1", exact: true });
  await field(first, "Points").fill("3");
  await expect(first).toContainText("Give a number from 0 to 2.");
  await field(first, "Points").fill("1,5");
  await field(first, "Comment").fill("Say why.");
  await expectAccessible(page);

  await page.reload();
  await asLecturer(page, "Mark hand-ins");
  await expect(rows.first().locator(".total")).toHaveText("1.5");
  const worksheet = [
    [
      "Идентификатор",
      "Полное имя",
      "Оценка",
      "Максимальная оценка",
      "Последнее изменение (оценка)",
      "Отзыв в виде комментария",
    ],
    ...[...uploads, ["Absent"]].map(([name], i) => [`Участник${i + 1}`, name, "", "80,00", "-", ""]),
  ];
  await drop(page, { "Оценки.csv": csvFormatRows(worksheet) });
  await expect(page.locator(".worksheet")).toContainText(
    /Rows filled in: 298 of 301.+not final: Student 2, Student 300/,
  );
  const filled = csvParseRows(await csvSaved(page, "Save the filled worksheet"));
  const passes = (i) => 5 * (1 - (0.8625 + i / 1000) / 2) ** 20 <= 1e-5;
  const grades = uploads.slice(2, -1).map((_, i) => (passes(i + 2) ? "10,00" : "0,00"));
  expect(filled.slice(1).map((row) => row[2])).toEqual(["15,00", "", ...grades, "", ""]);
  expect(filled[1][5]).toContain("Written answer: 1.5 of 2. Say why.");

  // A corrected hand-in takes the place of the first, and its words have to be scored again.
  await drop(page, {
    "late.zip": moodleZip([["Student 1", handInOf("S0", { "bowl/near": { text: "Better" } }, { saved: 2 })]]),
  });
  await expect(rows.first()).toContainText(/0 \+ \?.+The latest counts/);
  await page.getByRole("combobox", { name: "with" }).selectOption(";");
  const marks = dsvFormat(";").parse(await csvSaved(page, "Save the marks as CSV"));
  expect(marks).toHaveLength(300);
  expect(marks[2]["2. Bowl: value"]).toMatch(/^0,0000/);
});
