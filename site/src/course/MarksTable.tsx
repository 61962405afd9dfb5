// One row for each student, and one numbered column for each task.

import { t } from "../text/catalogue";
import { textOf } from "../text/language";
import type { Item } from "./items";
import type { Mark } from "./marks";
import type { Row } from "./marksFile";
import { linesOf, pointsText, wonText } from "./wording";

function Cell({ mark }: { mark: Mark }) {
  const { goal, number, written, won, open, item } = mark;
  const verdicts = [goal?.verdict ?? [], number?.verdict ?? []].flat();
  const isBlank = verdicts.every((verdict) => verdict === "missing") && !written?.text;
  const isWaiting = verdicts.includes("waiting");
  const standing = isBlank
    ? "blank"
    : open > 0
      ? "open"
      : won > item.points - 0.01
        ? "full"
        : won > 0
          ? "part"
          : "none";
  return (
    <td data-standing={standing} title={linesOf(mark).join(" ")}>
      {isBlank ? "–" : isWaiting ? "…" : wonText(mark)}
    </td>
  );
}

export function MarksTable({ items, rows, onPick }: { items: Item[]; rows: Row[]; onPick(row: Row): void }) {
  const hasChecks = rows.some(({ transcript }) => transcript?.checks);
  const outOf = (points: number) => <small>{t("marking.outOf", { points: pointsText(points) })}</small>;
  const some = rows.find(({ transcript }) => transcript)?.transcript;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <div class="sheet marks-sheet" tabIndex={0}>
        <table class="grid">
          <thead>
            <tr>
              <th scope="col">{t("handIn.name")}</th>
              <th scope="col">
                {t("mark.points")} {some && outOf(some.points)}
              </th>
              {items.map(({ number, lesson, points }) => (
                <th key={number} scope="col" title={textOf(lesson.title)}>
                  {t("marking.task", { number })} {outOf(points)}
                </th>
              ))}
              {hasChecks && (
                <th scope="col">
                  {t("marking.checks")} {some && outOf(some.checks)}
                </th>
              )}
              <th scope="col">{t("marking.remarks")}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => {
              const { key, name, transcript, remarks } = row;
              return (
                <tr key={key}>
                  <th scope="row">
                    <button type="button" class="link" onClick={() => onPick(row)}>
                      {name}
                    </button>
                  </th>
                  <td class="total">{transcript ? wonText(transcript) : "–"}</td>
                  {transcript?.marks.map((mark) => <Cell key={mark.item.number} mark={mark} />) ??
                    items.map(({ number }) => <td key={number} />)}
                  {hasChecks && <td>{transcript?.right}</td>}
                  <td class="remarks">{remarks.join(" ")}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <p class="aside">{t("marking.key")}</p>
    </>
  );
}
