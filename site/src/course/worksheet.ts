// Moodle's grading worksheet. Its headings are in the lecturer's language, so its columns are known by their cells and their order.

import { dsvFormat } from "d3-dsv";
import { Fault, t } from "../text/catalogue";
import { textOf } from "../text/language";
import { rounded, type Transcript } from "./marks";
import type { Row } from "./marksFile";
import { linesOf, pointsText, totalText } from "./wording";

export interface Worksheet {
  separator: string;
  headings: string[];
  /** The first cell of each is the identifier. */
  rows: string[][];
  /** The index of the grade's column. The maximum grade stands after it. */
  grade: number;
  /** The index of the feedback's column, if the assignment has feedback comments. */
  feedback?: number;
}

/** The ID in a cell such as "Participant 4711". */
const participantIn = (row: string[]): string | undefined => /^[^\d,;\t]+(\d+)$/.exec(row[0]?.trim() ?? "")?.[1];

const numberIn = (cell = ""): number =>
  /^\s*\d+([.,]\d+)?\s*$/.test(cell) ? Number(cell.replace(",", ".")) : Number.NaN;

export function readWorksheet(text: string): Worksheet {
  // A spreadsheet may have saved it again with its own separator.
  for (const separator of [",", ";", "\t"]) {
    const [headings = [], ...rows] = dsvFormat(separator).parseRows(text, (row) =>
      row.some((cell) => cell.trim()) ? row : null,
    );
    if (rows.length === 0 || !rows.every(participantIn)) continue;
    const isMaximum = (column: number) =>
      rows.every((row) => numberIn(row[column]) > 0 && row[column] === rows[0]?.[column]);
    const holdsGrades = (column: number) =>
      rows.every((row) => row[column]?.trim() === "" || numberIn(row[column]) >= 0);
    const grade = headings.findLastIndex((_, column) => holdsGrades(column) && isMaximum(column + 1));
    if (grade < 0) throw new Fault({ key: "worksheet.noGrade" });
    // The feedback stands after the time at which each grade was changed. A lecturer may have added columns after that.
    const holdsTimes = (column: number) => rows.every((row) => /^\s*-$|\d{4}.*\d:\d\d/.test(row[column] ?? ""));
    const next =
      Math.max(
        grade + 1,
        headings.findLastIndex((_, column) => holdsTimes(column)),
      ) + 1;
    return { separator, headings, rows, grade, feedback: headings[next]?.trim() ? next : undefined };
  }
  throw new Fault({ key: "worksheet.other" });
}

const escaped = (text: string): string =>
  text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/\r?\n/g, "<br>");

/** Moodle shows feedback as HTML. */
function feedbackOf(transcript: Transcript): string {
  const tasks = transcript.marks.map((mark) => {
    const { number, lesson, points } = mark.item;
    const outOf = t("mark.outOf", { won: pointsText(mark.won), points: pointsText(points) });
    return `${number}. ${textOf(lesson.title)} (${outOf}): ${linesOf(mark).join(" ")}`;
  });
  return [totalText(transcript), ...tasks].map(escaped).join("<br>");
}

/**
 * Fills in each student whose marks are final, with the points scaled to the maximum grade. No other cell is changed.
 * A row that holds another grade or other feedback is left as it is, unless `replaces` is set.
 */
export function filledWorksheet(
  { separator, headings, rows, grade, feedback }: Worksheet,
  students: Row[],
  replaces = false,
) {
  const isFinal = ({ transcript }: Row) => transcript !== undefined && transcript.open === 0 && transcript.points > 0;
  const byId = new Map(students.map((student) => [student.participant, student]));
  const [filled, graded] = [new Set<Row>(), new Set<Row>()];
  const cells = rows.map((row) => {
    const student = byId.get(participantIn(row));
    if (!student?.transcript || !isFinal(student)) return row;
    const [{ won, points }, maximum = ""] = [student.transcript, row[grade + 1]];
    const scaled = rounded((won / points) * numberIn(maximum));
    const next = row.with(grade, scaled.toFixed(2).replace(".", maximum.includes(",") ? "," : "."));
    if (feedback !== undefined) next[feedback] = feedbackOf(student.transcript);
    const hasOther =
      (row[grade]?.trim() && numberIn(row[grade]) !== scaled) ||
      (feedback && row[feedback]?.trim() && row[feedback] !== next[feedback]);
    if (hasOther) graded.add(student);
    if (hasOther && !replaces) return row;
    filled.add(student);
    return next;
  });
  const left = students.filter((student) => !filled.has(student) && !graded.has(student));
  return {
    text: `\ufeff${dsvFormat(separator).formatRows([headings, ...cells])}\n`,
    filled: filled.size,
    /** Those who have another grade, those whose marks are not final, and those whom the worksheet does not list. */
    graded: [...graded],
    unfinished: left.filter((student) => !isFinal(student)),
    unlisted: left.filter(isFinal),
  };
}
