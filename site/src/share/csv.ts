import { dsvFormat } from "d3-dsv";

export type Separator = "," | ";";

/** A text that a spreadsheet would take for a formula gets an apostrophe in front. */
export const asText = (text: string): string => text.replace(/^\s*[=+\-@＝＋－＠]/, "'$&");

/**
 * Users' words as they are, with the mark by which Excel knows UTF-8. An Excel that expects another separator splits
 * cells there, so each piece is kept as text. Where semicolons separate cells, numbers have a decimal comma.
 */
export function csvFile(rows: (string | number)[][], separator: Separator = ","): Blob {
  const pieces = separator === "," ? /[^;\t\n\r]+/g : /[^,\t\n\r]+/g;
  const number = (value: number) => (separator === "," ? String(value) : String(value).replace(".", ","));
  const cell = (value: string | number) =>
    typeof value === "string" ? value.replace(pieces, asText) : Number.isFinite(value) ? number(value) : "";
  return new Blob(["\ufeff", dsvFormat(separator).formatRows(rows.map((row) => row.map(cell))), "\n"], {
    type: "text/csv",
  });
}
