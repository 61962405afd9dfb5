// Scoring the written answers, one task at a time across all students.

import { useMemo, useState } from "preact/hooks";
import { LessonScope, Markdown } from "../controls/Markdown";
import { Choice } from "../import/TableChoices";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";
import { parseNumber } from "../text/numbers";
import { useWorkspace } from "../workspace/context";
import type { Item } from "./items";
import { markingOf } from "./marking";
import { type Mark, rounded } from "./marks";
import type { Row } from "./marksFile";
import { goalLine, numberLine, pointsText } from "./wording";

function Written({ row, mark }: { row: Row; mark: Mark }) {
  const { score } = markingOf(useWorkspace());
  const [{ name }, { item, written }] = [row, mark];
  const max = rounded(item.pointsPerPart);
  /** What is typed stays while it is no score, and the answer is then unscored. */
  const [typed, setTyped] = useState<string>();
  const scoreIn = (text: string) => {
    const points = parseNumber(text, false);
    return typeof points === "number" && points >= 0 && points <= max ? points : undefined;
  };
  const isRefused = Boolean(typed?.trim()) && scoreIn(typed ?? "") === undefined;
  return (
    <fieldset class="scoring" aria-label={name} data-scored={written?.points !== undefined}>
      <div>
        <strong>{name}</strong>{" "}
        <span class="aside">{[goalLine(mark), numberLine(mark)].filter(Boolean).join(" ")}</span>
        <blockquote class="written">{written?.text}</blockquote>
        {written?.earlier && (
          <p class="aside">
            {t("scoring.earlier", {
              points: written.earlier.share === undefined ? "–" : pointsText(written.earlier.share * max),
              text: written.earlier.text,
            })}{" "}
            {written.earlier.comment}
          </p>
        )}
      </div>
      <label class="stacked">
        {t("scoring.points", { max: pointsText(max) })}
        <input
          type="text"
          inputMode="decimal"
          autocomplete="off"
          aria-invalid={isRefused}
          value={typed ?? (written?.points === undefined ? "" : pointsText(written.points))}
          onInput={({ currentTarget: { value } }) => {
            setTyped(value);
            const points = scoreIn(value);
            score(row, item, { share: points && Math.min(points / max, 1) });
          }}
          onBlur={() => isRefused || setTyped(undefined)}
        />
        {isRefused && <span role="alert">{t("scoring.refused", { max: pointsText(max) })}</span>}
      </label>
      <label class="stacked">
        {t("scoring.comment")}
        <textarea
          rows={2}
          value={written?.comment ?? ""}
          onInput={({ currentTarget: { value } }) => score(row, item, { comment: value })}
        />
      </label>
    </fieldset>
  );
}

export function Scoring({ items, rows }: { items: Item[]; rows: Row[] }) {
  const written = items.filter(({ task }) => task.written);
  const [chosen, setChosen] = useState<string>();
  const item = written.find(({ key }) => key === chosen) ?? (written[0] as Item);
  const answersTo = ({ number }: Item) =>
    rows.flatMap((row) => {
      const mark = row.transcript?.marks[number - 1];
      return mark?.written?.text ? { row, mark } : [];
    });
  const answers = answersTo(item);
  const left = (one: Item) => answersTo(one).filter(({ mark }) => mark.written?.points === undefined).length;
  const question = useMemo(
    () => (
      <LessonScope lesson={item.lesson}>
        <Markdown text={item.task.text} />
      </LessonScope>
    ),
    [item],
  );
  return (
    <>
      <Choice
        label={t("mark.task")}
        value={item.key}
        options={written.map((one) => [
          one.key,
          t("scoring.task", { number: one.number, title: textOf(one.lesson.title), left: left(one) }),
        ])}
        onChange={setChosen}
      />
      <div class="note question-text">{question}</div>
      <div class="scoring-list">
        {answers.map((answer) => (
          <Written key={`${item.key} ${answer.row.key}`} {...answer} />
        ))}
        {answers.length === 0 && <p class="aside">{t("scoring.none")}</p>}
      </div>
    </>
  );
}
