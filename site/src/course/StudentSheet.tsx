import { ConfirmButton } from "../controls/ConfirmButton";
import { type HandIn, studentId } from "../scene/documents";
import { asFault, t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import type { Workspace } from "../workspace/workspace";
import { markingOf } from "./marking";
import type { Mark } from "./marks";
import type { Row } from "./marksFile";
import { Transcript } from "./Transcript";
import { hintsOf, savedText } from "./wording";

async function showAttempt(workspace: Workspace, name: string, handIn: HandIn, { item, goal }: Mark): Promise<void> {
  const { notices, screen, store, tasks } = workspace;
  const { lesson, task, number } = item;
  screen.showDialog(null);
  try {
    const scene = await tasks.sceneOfAttempt({ lesson, task, student: studentId(handIn), attempt: goal?.attempt });
    if (!(await store.load(scene, Infinity))) notices.tell({ key: "marking.shown", args: { name, number } });
  } catch (error) {
    notices.tell(asFault(error));
  }
}

/** One student's marks as that student saw them, with the files and the answers. */
export function StudentSheet({ row, onBack }: { row: Row; onBack(): void }) {
  const workspace = useWorkspace();
  const { removePapers } = markingOf(workspace);
  const { name, handIn, papers, remarks, transcript } = row;
  const besides = (mark: Mark) => (
    <>
      {mark.written?.text && <blockquote class="written">{mark.written.text}</blockquote>}
      <p class="aside">
        {hintsOf(mark).join(" ")}{" "}
        {handIn && mark.goal?.attempt && (
          <button type="button" class="link" onClick={() => showAttempt(workspace, name, handIn, mark)}>
            {t("marking.show")}
          </button>
        )}
      </p>
    </>
  );
  return (
    <>
      <div class="buttons">
        <button type="button" onClick={onBack}>
          {t("marking.back")}
        </button>
        <h3>{name}</h3>
      </div>
      {papers.map(({ id, file, handIn: own }) => (
        <p key={id} class="aside">
          {own
            ? t(own === handIn ? "marking.countedFile" : "marking.otherFile", {
                file,
                name: [own.name, own.student].filter(Boolean).join(", "),
                time: savedText(own),
              })
            : file}
        </p>
      ))}
      {remarks.length > 0 && <p class="note">{remarks.join(" ")}</p>}
      {transcript && <Transcript of={transcript} besides={besides} />}
      <div>
        <ConfirmButton
          label={t("marking.remove")}
          question={t("marking.removeQuestion", { name })}
          onConfirm={() => removePapers(papers)}
        />
      </div>
    </>
  );
}
