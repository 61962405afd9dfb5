import { useEffect, useState } from "preact/hooks";
import { ConfirmButton } from "../controls/ConfirmButton";
import { Dialog } from "../controls/Dialog";
import { ignoreSecondClick } from "../controls/doubleClick";
import { FileButton } from "../controls/FileButton";
import { isSameName } from "../scene/documents";
import { DownloadHint } from "../share/DownloadHint";
import { download } from "../share/files";
import { asFault, t } from "../text/catalogue";
import type { Message } from "../text/message";
import { useWorkspace } from "../workspace/context";
import { hasAnswers, homeworkOf } from "./homework";
import { useJudged } from "./judging";
import { transcriptOf } from "./marks";
import { Transcript } from "./Transcript";

export function WhoField({ part }: { part: "name" | "student" }) {
  const { introduce, progressMade } = useWorkspace().progress;
  const work = progressMade.value;
  /** What stood in the field before the typing began. */
  const [before, setBefore] = useState<string>();
  const isTakenOver = before?.trim() && hasAnswers(work) && work[part].trim() !== "" && !isSameName(before, work[part]);
  return (
    <>
      <label class="stacked">
        {t(`handIn.${part}`)}
        <input
          type="text"
          // A shared computer must not offer the last student's.
          autocomplete="off"
          value={work[part]}
          onInput={({ currentTarget: { value } }) => {
            setBefore(before ?? work[part]);
            introduce({ [part]: value });
          }}
        />
      </label>
      {isTakenOver && <p class="note changed-who">{t(`handIn.changed.${part}`, { before: before ?? "" })}</p>}
    </>
  );
}

/** Says whose work the browser holds, and lets the next student on a shared computer remove it. */
export function WhoseWork() {
  const workspace = useWorkspace();
  const { clearWork } = homeworkOf(workspace);
  const work = workspace.progress.progressMade.value;
  const name = work.name.trim() || work.student.trim();
  if (!name && !hasAnswers(work)) return null;
  return (
    <div class="aside whose">
      {t(name ? "handIn.whose" : "handIn.someones", { name })}{" "}
      <ConfirmButton label={t("handIn.clear")} question={t("handIn.clearQuestion")} onConfirm={clearWork} />
    </div>
  );
}

export function HandInDialog({ onOpen }: { onOpen(file: File): void }) {
  const workspace = useWorkspace();
  const { assignment, handInText } = homeworkOf(workspace);
  const work = workspace.progress.progressMade.value;
  const { value: transcript, left } = useJudged((consult) => transcriptOf(assignment.value, work, consult));
  const [word, setWord] = useState<Message & { isFault?: boolean }>();
  useEffect(() => setWord(undefined), [work.name, work.student]);
  const save = async (event: Event) => {
    event.preventDefault();
    ignoreSecondClick();
    const file = `hand-in-${work.name.trim().replace(/[^\p{L}\p{N}]+/gu, "-")}.json`;
    try {
      download(workspace, file, new Blob([await handInText()], { type: "application/json" }));
      setWord({ key: "handIn.saved", args: { file } });
    } catch (error) {
      const { key, args } = asFault(error);
      const field = args.field === "name" || args.field === "student" ? t(`handIn.${args.field}`) : args.field;
      setWord({ key, args: { ...args, field: field ?? "" }, isFault: true });
    }
  };
  return (
    <Dialog title={t("handIn.button")}>
      <div class="course hand-in" data-busy={left > 0 || undefined}>
        <p>{t("handIn.help")}</p>
        <form class="buttons">
          <WhoField part="name" />
          {assignment.value.items.some(({ task }) => task.personal) && <WhoField part="student" />}
          {/* A sandbox may forbid submitting a form, but not a click. */}
          <button type="submit" class="primary" onClick={save}>
            {t("handIn.save")}
          </button>
        </form>
        {word && <p role={word.isFault ? "alert" : "status"}>{t(word.key, word.args)}</p>}
        <WhoseWork />
        <p>
          <strong>{t("handIn.keep")}</strong> {t("handIn.keepWhy")}
        </p>
        <Transcript of={transcript} />
        <div class="buttons">
          <FileButton label={t("restore.pick")} accept=".json" onFile={onOpen} />
        </div>
        <DownloadHint />
      </div>
    </Dialog>
  );
}
