import { csvFormatRows } from "d3-dsv";

/** A text that a spreadsheet would take for a formula gets an apostrophe in front. */
export const asText = (text: string): string => text.replace(/^\s*[=+\-@＝＋－＠]/, "'$&");

/** Users' words as they are, with the mark by which Excel knows UTF-8. Excel may also split a cell at a semicolon or a tab. */
export function csvFile(rows: (string | number)[][]): Blob {
  const cell = (value: string | number) =>
    typeof value === "number" ? String(value) : value.replace(/[^;\t\n\r]+/g, asText);
  return new Blob(["\ufeff", csvFormatRows(rows.map((row) => row.map(cell))), "\n"], { type: "text/csv" });
}
