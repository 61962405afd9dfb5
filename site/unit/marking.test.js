import assert from "node:assert/strict";
import { test } from "node:test";
import { dsvFormat } from "d3-dsv";
import { strToU8, zipSync } from "fflate";
import * as archive from "../src/course/archive";
import { itemsOf, revisionOf } from "../src/course/items";
import { transcriptOf } from "../src/course/marks";
import { marksFile } from "../src/course/marksFile";
import { participantOf, studentsOf } from "../src/course/students";
import { filledWorksheet, readWorksheet } from "../src/course/worksheet";
import { attemptIn } from "../src/scene/attempts";
import { noWork } from "../src/scene/documents";
import { sceneWith } from "./fakes.js";

const task = { id: "t", text: "?", points: 3, written: true, goal: { measure: "gap", target: 1, free: ["steps"] } };
const lessons = [{ id: "a", key: "c.a", title: "A", variants: [{ id: "main", scene: sceneWith() }], tasks: [task] }];
const marked = { course: "c", lessons, items: itemsOf(lessons) };

const paper = (file, name, steps, more) => ({
  id: file,
  file,
  participant: participantOf(file),
  handIn: {
    ...noWork,
    course: "c",
    title: "C",
    revision: revisionOf(lessons),
    saved: 1,
    work: file,
    name,
    answers: { "a/t": { attempt: { steps }, text: "So." } },
    ...more,
  },
});

const consult = (_, { attempt }) => ({ result: { passed: attempt.steps > 5, value: 0.25, exceeded: [] } });

const rowsOf = (papers, scoreOf) =>
  studentsOf(marked, papers).map((one) => ({
    ...one,
    transcript: one.handIn && transcriptOf(marked, one.handIn, consult, () => scoreOf?.(one)),
  }));

test("Moodle's paths name the participant, whatever the student called the file", () => {
  for (const rest of ["/a.json", "_/a.json", "_a.json", "/Other_1_assignsubmission_file_a.json"])
    assert.deepEqual(participantOf(`Week 1/Анна Ли-2_4711_assignsubmission_file${rest}`), {
      id: "4711",
      name: "Анна Ли-2",
    });
  assert.equal(participantOf("week_1/hand-in.json"), undefined);
});

test("each student has one row, in which the latest hand-in counts", () => {
  const rows = rowsOf([
    paper("new.json", "Ann Lee", 9, { work: "w", saved: 3 }),
    paper("Lee Ann_1_assignsubmission_file/a.json", "ann  lee", 1, { work: "w", saved: 2 }),
    paper("b.json", "Wang Wei", 2),
    paper("c.json", "Wang Wei", 3),
    paper("Zed_2_assignsubmission_file/a.json", "Zed", 4, { course: "other", title: "Other" }),
  ]);
  assert.deepEqual(
    rows.map(({ name, handIn, remarks }) => [name, handIn?.answers["a/t"].attempt.steps, remarks.join()]),
    [
      ["Lee Ann", 9, "Hand-ins: 2. The latest counts."],
      ["Wang Wei", 2, "This name has another row too."],
      ["Wang Wei", 3, "This name has another row too."],
      ["Zed", undefined, "A hand-in for another course, “Other”, is not marked."],
    ],
  );
});

test("copies and shared IDs are pointed out, and blank hand-ins are not", () => {
  const copies = Array.from({ length: 80 }, (_, i) => paper(`${i}.json`, `S${i}`, 9, { saved: i + 1 }));
  const others = [
    paper("x.json", "X", 1, { student: "ab 12" }),
    paper("y.json", "Y", 2, { student: "AB12" }),
    ...["Y2", "Y3"].map((name) => paper(name, name, 0, { answers: { "a/t": { attempt: {} } } })),
  ];
  const remarks = rowsOf([...copies, ...others]).map((row) => row.remarks.join());
  assert.equal(remarks[0], "Same answers as S1, S2, S3 (+76).");
  assert.ok(remarks.slice(0, 80).every((text) => text.endsWith("(+76).")));
  assert.deepEqual(remarks.slice(80), ["Same student ID as Y.", "Same student ID as X.", "", ""]);
});

const fromMoodle = [1, 2, 3].map((id) => paper(`S${id}_${id}_assignsubmission_file/a.json`, `S${id}`, 4 * id));
const scored = ({ name }) => (name === "S3" ? undefined : { text: "So.", share: 1 / 3, comment: "x < y\n<b>" });

test("the worksheet gets grades and feedback in any language, and keeps its other cells", () => {
  for (const [separator, word, maximum, grades] of [
    [",", "Participant ", "100.00", ["16.67", "66.67"]],
    [",", "Участник", "10,00", ["1,67", "6,67"]],
    [";", "Teilnehmer/in", "30", ["5.00", "20.00"]],
    [",", "参与者", "3.00", ["0.50", "2.00"]],
  ]) {
    const format = dsvFormat(separator);
    const rows = [1, 2, 3, 4].map((id) => [
      word + id,
      `=Lee, "${id}"`,
      "007",
      id === 4 ? "2" : "",
      maximum,
      "Yes",
      "-",
      "-",
      "",
    ]);
    const headings = ["a", "b", "c", "grade", "maximum", "f", "g", "h", "feedback"];
    const { text, unfinished, unlisted } = filledWorksheet(
      readWorksheet(format.formatRows([headings, ...rows]).replaceAll("\n", "\r\n")),
      rowsOf([...fromMoodle, paper("mail.json", "By mail", 1)], scored),
    );
    const [first, ...filled] = format.parseRows(text.slice(1));
    assert.deepEqual([first, filled.slice(2)], [headings, rows.slice(2)]);
    assert.deepEqual(
      filled.slice(0, 2).map((row) => row.slice(0, 8)),
      grades.map((grade, i) => rows[i].slice(0, 8).with(3, grade)),
    );
    assert.match(filled[1][8], /^Points: 2 of 3\.<br>1\. A \(2 of 3\): ✓ Goal met.+x &#60; y<br>&#60;b&#62;$/);
    assert.deepEqual(
      [unfinished, unlisted].map((some) => some.map(({ name }) => name)),
      [["S3"], ["By mail"]],
    );
  }
});

test("a worksheet without feedback keeps its last column, and another table is refused", () => {
  const worksheet = readWorksheet(
    'a,b,c,d,e\nParticipant 1,,10,Yes,"Monday, 4 January 2027, 9:05 AM"\nParticipant 2,,10,Yes,-',
  );
  assert.deepEqual([worksheet.grade, worksheet.feedback], [1, undefined]);
  assert.throws(() => readWorksheet("a,b,c\nParticipant 1,,Poor Good"), { key: "worksheet.noGrade" });
  assert.throws(() => readWorksheet("x,y\n1,2"), { key: "worksheet.other" });
});

test("with semicolons the marks have decimal commas, and a mark that is not final is empty", async () => {
  const text = await marksFile(marked.items, rowsOf(fromMoodle, scored), [], ";").text();
  assert.deepEqual(
    dsvFormat(";")
      .parse(text)
      .map((row) => [row.points, row["1. A: value"]]),
    [
      ["0,5", "0,25"],
      ["2", "0,25"],
      ["", "0,25"],
    ],
  );
});

test("a zip gives its files and those of a zip in it, without clutter, and a large one is refused", async () => {
  const unzipped = (files) => archive.unzipped(files, () => import("../src/course/unzipper"));
  const zip = (files) => new File([zipSync(files)], "all.zip");
  const files = await unzipped([
    zip({
      "a/x.json": strToU8("x"),
      "b/in.zip": zipSync({ "y.json": strToU8("y") }),
      "c/big.pdf": new Uint8Array(2e6),
      "__MACOSX/a/._x.json": strToU8("z"),
    }),
  ]);
  assert.deepEqual(files.map(({ name, size }) => [name, size]).sort(), [
    ["a/x.json", 1],
    ["b/in.zip/y.json", 1],
    ["c/big.pdf", 2e6],
  ]);
  const many = Object.fromEntries(Array.from({ length: 3001 }, (_, i) => [`${i}.json`, [strToU8("x"), { level: 0 }]]));
  await assert.rejects(unzipped([zip(many)]), { key: "marking.tooMuch" });
  await assert.rejects(unzipped([new File(["PK and nothing more"], "cut.zip")]), { key: "marking.badZip" });
});

test("an attempt leaves out the lesson's table, even if the whole problem is free", () => {
  const opening = sceneWith({ problem: { kind: "logistic", data: { csv: "a,b", target: "b" } } });
  const scene = { ...opening, problem: { ...opening.problem, l2: 1 } };
  assert.deepEqual(attemptIn(scene, { run: 1, free: ["problem", "run.clip"] }, opening), {
    "problem.kind": "logistic",
    "problem.data.target": "b",
    "problem.l2": 1,
    "run.clip": null,
  });
});

test("a grade that the worksheet holds already is replaced only on request", () => {
  const worksheet = readWorksheet("a,b,c,d\nParticipant 1,2.5,3,\nParticipant 2,,3,My own comment");
  const [kept, replaced] = [false, true].map((replaces) =>
    filledWorksheet(worksheet, rowsOf(fromMoodle, scored), replaces),
  );
  assert.deepEqual([kept.filled, kept.graded.length, replaced.filled], [0, 2, 2]);
  assert.match(kept.text, /1,2\.5,3,\n.+,,3,My own comment/);
  assert.match(replaced.text, /1,0\.50,3,Points/);
});

test("the columns are found in a worksheet with a lecturer's own column, spaces and blank lines", () => {
  const { grade, feedback, rows } = readWorksheet("a,b,c,d,e,f,own,\nParticipant 1, , 10, Yes, -, , late,\n  \n");
  assert.deepEqual([grade, feedback, rows.length], [1, 5, 1]);
});
