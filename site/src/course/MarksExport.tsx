// The marks on their way out: as a table of their own, or in Moodle's grading worksheet.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { FileButton } from "../controls/FileButton";
import { Check } from "../controls/Toggle";
import { Choice } from "../import/TableChoices";
import type { Separator } from "../share/csv";
import { download, textWithin } from "../share/files";
import { asFault, type Fault, t } from "../text/catalogue";
import { language } from "../text/language";
import { perWorkspace, useWorkspace } from "../workspace/context";
import { markingOf } from "./marking";
import { marksFile, type Row } from "./marksFile";
import { namesOf } from "./students";
import { filledWorksheet, readWorksheet, type Worksheet } from "./worksheet";

/** In megabytes. */
const largestWorksheet = 20;
const shownNames = 8;

/** The worksheet that was picked or dropped last. */
export const worksheetFileOf = perWorkspace(() => signal<File | null>(null));

/** Excel separates cells by semicolons wherever the decimal sign is a comma. */
const usualSeparator = (): Separator =>
  [language.value, navigator.language].some((locale) => (0.5).toLocaleString(locale).includes(",")) ? ";" : ",";

function Filling({ file, rows, isBusy }: { file: File; rows: Row[]; isBusy: boolean }) {
  const workspace = useWorkspace();
  const [{ worksheet, fault }, setRead] = useState<{ worksheet?: Worksheet; fault?: Fault }>({});
  const [replaces, setReplaces] = useState(false);
  useEffect(() => {
    setReplaces(false);
    textWithin(file, largestWorksheet)
      .then(readWorksheet)
      .then(
        (read) => setRead({ worksheet: read }),
        (error) => setRead({ fault: asFault(error) }),
      );
  }, [file]);
  if (fault) return <p role="alert">{t(fault.key, fault.args)}</p>;
  if (!worksheet || isBusy) return worksheet ? <p class="aside">{t("worksheet.waits")}</p> : null;
  const { headings, grade, feedback } = worksheet;
  const { text, filled, graded, unfinished, unlisted } = filledWorksheet(worksheet, rows, replaces);
  const columns = { grade: headings[grade] as string, feedback: headings[feedback ?? -1] ?? "" };
  const save = () =>
    download(workspace, file.name.replace(/(\.csv)?$/i, "-marked.csv"), new Blob([text], { type: "text/csv" }));
  return (
    <div class="note worksheet" role="status">
      <p>
        {t("worksheet.filled", { filled, rows: worksheet.rows.length })}{" "}
        {t(feedback === undefined ? "worksheet.gradeOnly" : "worksheet.columns", columns)}
      </p>
      {graded.length > 0 && (
        <Check
          label={t("worksheet.replace", { names: namesOf(graded, shownNames) })}
          on={replaces}
          onChange={setReplaces}
        />
      )}
      {unfinished.length > 0 && <p>{t("worksheet.unfinished", { names: namesOf(unfinished, shownNames) })}</p>}
      {unlisted.length > 0 && <p>{t("worksheet.unlisted", { names: namesOf(unlisted, shownNames) })}</p>}
      <div class="buttons">
        <button type="button" class="primary" disabled={filled === 0} onClick={save}>
          {t("worksheet.save")}
        </button>
      </div>
    </div>
  );
}

/** Nothing can be saved while a file is being read or an answer judged, as it would be incomplete. */
export function MarksExport({ rows, isBusy }: { rows: Row[]; isBusy: boolean }) {
  const workspace = useWorkspace();
  const { marked, strays } = markingOf(workspace);
  const file = worksheetFileOf(workspace);
  const [separator, setSeparator] = useState(usualSeparator);
  const save = () => download(workspace, "marks.csv", marksFile(marked.value.items, rows, strays.value, separator));
  return (
    <>
      <div class="buttons">
        <FileButton label={t("worksheet.pick")} accept=".csv" onFile={(picked) => (file.value = picked)} />
        <button type="button" disabled={isBusy} onClick={save}>
          {t("marking.save")}
        </button>
        <Choice
          label={t("marking.separator")}
          value={separator}
          options={[
            [",", t("marking.commas")],
            [";", t("marking.semicolons")],
          ]}
          onChange={(next) => setSeparator(next as Separator)}
        />
      </div>
      {file.value && <Filling file={file.value} rows={rows} isBusy={isBusy} />}
    </>
  );
}
