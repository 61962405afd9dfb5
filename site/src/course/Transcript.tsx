import type { ComponentChildren } from "preact";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";
import type { Mark, Transcript as Marks } from "./marks";
import { linesOf, pointsText, totalText, wonText } from "./wording";

/** One student's marks, task by task. `besides` adds to a task's row what only the lecturer sees. */
export function Transcript({ of, besides }: { of: Marks; besides?(mark: Mark): ComponentChildren }) {
  return (
    <div class="transcript">
      <p role="status">
        <strong>{totalText(of)}</strong>
      </p>
      {of.marks.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
        <div class="sheet" tabIndex={0}>
          <table class="grid">
            <thead>
              <tr>
                {["mark.task", "mark.result", "mark.points"].map((key) => (
                  <th key={key} scope="col">
                    {t(key)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {of.marks.map((mark) => (
                <tr key={mark.item.number}>
                  <th scope="row">
                    {mark.item.number}. {textOf(mark.item.lesson.title)}
                  </th>
                  <td>
                    {linesOf(mark).map((line) => (
                      <p key={line}>{line}</p>
                    ))}
                    {besides?.(mark)}
                  </td>
                  <td>{t("mark.outOf", { won: wonText(mark), points: pointsText(mark.item.points) })}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </div>
  );
}
