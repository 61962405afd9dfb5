// The marks as a table for a spreadsheet.

import { csvFile, type Separator } from "../share/csv";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";
import type { Item } from "./items";
import { type Mark, rounded, type Transcript } from "./marks";
import { faultText, type Paper, type Student } from "./students";
import { hintsOf } from "./wording";

/** A student has no transcript if no hand-in counts. */
export type Row = Student & { transcript?: Transcript };

type Cell = string | number | undefined;

/** Points that are not final stay empty, so that they are never taken for a mark. */
const finalPoints = ({ won, open }: Pick<Mark, "won" | "open">): Cell => (open > 0 ? undefined : rounded(won));

function columnsOf({ task }: Item): Record<string, (mark: Mark) => Cell> {
  return {
    points: finalPoints,
    ...(task.goal && {
      result: ({ goal }) => goal?.verdict,
      value: ({ goal }) => goal?.judgement?.value,
    }),
    ...(task.number && { number: ({ number }) => number?.typed, "number result": ({ number }) => number?.verdict }),
    ...((task.goal || task.number) && {
      note: (mark) => [mark.goal?.note ?? [], mark.number?.note ?? [], hintsOf(mark)].flat().join(" "),
    }),
    ...(task.written && { answer: ({ written }) => written?.text, comment: ({ written }) => written?.comment }),
  };
}

const studentColumns: Record<string, (row: Row) => Cell> = {
  name: ({ name }) => name,
  "student id": ({ handIn }) => handIn?.student,
  "moodle id": ({ participant }) => participant,
  file: ({ papers, handIn }) => papers.find((paper) => paper.handIn === handIn)?.file ?? papers[0]?.file,
  saved: ({ handIn }) => (handIn?.saved ? new Date(handIn.saved).toISOString() : undefined),
  points: ({ transcript }) => transcript && finalPoints(transcript),
  "of points": ({ transcript }) => transcript?.points,
  checks: ({ transcript }) => transcript?.right,
  "of checks": ({ transcript }) => transcript?.checks,
  remarks: ({ remarks, transcript }) => [...(transcript?.open ? [t("remark.unscored")] : []), ...remarks].join(" "),
};

/** A damaged file has a row too, so that nobody is missed. */
export function marksFile(items: Item[], rows: Row[], strays: Paper[], separator: Separator): Blob {
  const columns: [string, (row: Row) => Cell][] = [
    ...Object.entries(studentColumns),
    ...items.flatMap((item, i) =>
      Object.entries(columnsOf(item)).map(([name, cellOf]): [string, (row: Row) => Cell] => [
        `${item.number}. ${textOf(item.lesson.title)}: ${name}`,
        ({ transcript }) => transcript && cellOf(transcript.marks[i] as Mark),
      ]),
    ),
  ];
  const unnamed = strays.map(
    (paper): Row => ({ key: "", keys: [], name: "", papers: [paper], remarks: [faultText(paper)] }),
  );
  const cells = [...rows, ...unnamed].map((row) => columns.map(([, cellOf]) => cellOf(row) ?? ""));
  return csvFile([columns.map(([name]) => name), ...cells], separator);
}
