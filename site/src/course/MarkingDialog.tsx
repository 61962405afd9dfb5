import { useState } from "preact/hooks";
import { ConfirmButton } from "../controls/ConfirmButton";
import { Dialog } from "../controls/Dialog";
import { FileButton } from "../controls/FileButton";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";
import { useWorkspace } from "../workspace/context";
import { archiveLimits } from "./archive";
import { judgingOf, useJudged } from "./judging";
import { MarksExport } from "./MarksExport";
import { MarksTable } from "./MarksTable";
import { markingOf } from "./marking";
import { transcriptOf } from "./marks";
import type { Row } from "./marksFile";
import { Scoring } from "./Scoring";
import { StudentSheet } from "./StudentSheet";
import { faultText } from "./students";

function Strays() {
  const { removePapers, strays } = markingOf(useWorkspace());
  if (strays.value.length === 0) return null;
  return (
    <div class="strays">
      {strays.value.map((paper) => (
        <p key={paper.id} role="alert">
          {faultText(paper)}
        </p>
      ))}
      <button type="button" class="link" onClick={() => removePapers(strays.value)}>
        {t("page.dismiss")}
      </button>
    </div>
  );
}

function Views({ rows }: { rows: Row[] }) {
  const { items } = markingOf(useWorkspace()).marked.value;
  const [isScoring, setScoring] = useState(false);
  const [picked, setPicked] = useState<string>();
  const student = rows.find(({ key }) => key === picked);
  const hasWritten = items.some(({ task }) => task.written);
  const unscored = rows
    .flatMap(({ transcript }) => transcript?.marks ?? [])
    .filter(({ written }) => written && written.points === undefined);
  if (student) return <StudentSheet row={student} onBack={() => setPicked(undefined)} />;
  return (
    <>
      {hasWritten && (
        <div class="chips">
          <button type="button" class="chip" aria-pressed={!isScoring} onClick={() => setScoring(false)}>
            {t("marking.table")}
          </button>
          <button type="button" class="chip" aria-pressed={isScoring} onClick={() => setScoring(true)}>
            {t("scoring.title", { left: unscored.length })}
          </button>
        </div>
      )}
      {isScoring && hasWritten ? (
        <Scoring items={items} rows={rows} />
      ) : (
        <MarksTable items={items} rows={rows} onPick={({ key }) => setPicked(key)} />
      )}
    </>
  );
}

export function MarkingDialog({ onOpen }: { onOpen(...files: File[]): void }) {
  const workspace = useWorkspace();
  const { judgeMishapsAgain } = judgingOf(workspace);
  const { clearMarking, isUnstored, marked, papers, reading, scoreOf, students, word } = markingOf(workspace);
  const course = workspace.shelf.openCourse.value;
  const {
    value: rows,
    left,
    asked,
  } = useJudged((consult) =>
    students.value.map(
      (student): Row => ({
        ...student,
        transcript:
          student.handIn && transcriptOf(marked.value, student.handIn, consult, (item) => scoreOf(student, item)),
      }),
    ),
  );
  const isBusy = reading.value > 0 || left > 0;
  const hasMishap = rows.some(({ transcript }) =>
    transcript?.marks.some(({ goal, number }) => [goal?.verdict, number?.verdict].includes("unjudged")),
  );
  return (
    <Dialog title={t("marking.titleOf", { course: course ? textOf(course.title) : t("course.builtIn") })} wide>
      <div class="course marking" data-busy={isBusy || undefined}>
        {rows.length === 0 && <p>{t("marking.help", archiveLimits)}</p>}
        <div class="buttons">
          <FileButton label={t("marking.pick")} multiple onFile={onOpen} />
          <FileButton label={t("marking.pickFolder")} folder onFile={onOpen} />
          <span role="status">
            {reading.value > 0 ? t("marking.reading") : t("marking.count", { count: rows.length })}
          </span>
          {left > 0 && (
            <label class="toggle">
              {t("marking.judging", { done: asked - left, asked })}
              <progress value={asked - left} max={asked} />
            </label>
          )}
        </div>
        {word.value && (
          <p class="note" role="status">
            {t(word.value.key, word.value.args)}
          </p>
        )}
        {isUnstored.value && <p role="alert">{t("marking.notStored")}</p>}
        {hasMishap && (
          <p role="alert">
            {t("marking.mishap")}{" "}
            <button type="button" class="link" onClick={judgeMishapsAgain}>
              {t("marking.again")}
            </button>
          </p>
        )}
        <Strays />
        {rows.length > 0 && <Views rows={rows} />}
        {rows.length > 0 && <MarksExport rows={rows} isBusy={isBusy} />}
        {papers.value.length > 0 && (
          <div class="aside">
            {!isUnstored.value && t("marking.kept")}{" "}
            <ConfirmButton label={t("marking.clear")} question={t("marking.clearQuestion")} onConfirm={clearMarking} />
          </div>
        )}
      </div>
    </Dialog>
  );
}
