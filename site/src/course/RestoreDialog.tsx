import { Dialog } from "../controls/Dialog";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { homeworkOf } from "./homework";
import { markingOf } from "./marking";
import { savedText } from "./wording";

/** One hand-in may be a student's own copy, or the first that a lecturer marks. */
export function RestoreDialog() {
  const workspace = useWorkspace();
  const { clashesWith, offered, restore } = homeworkOf(workspace);
  const { workIn } = workspace.progress;
  const { showDialog } = workspace.screen;
  const { pageCourse } = workspace.shelf;
  if (!offered.value) return null;
  const { file, handIn } = offered.value;
  const [clashes, other] = [clashesWith(handIn), workIn(handIn.course).name.trim()];
  const choice = (label: string, act: () => unknown) => (
    <button
      type="button"
      onClick={() => {
        showDialog(null);
        act();
      }}
    >
      {t(label)}
    </button>
  );
  return (
    <Dialog title={t("restore.title", { name: handIn.name })}>
      <div class="course hand-in">
        <p>{t("restore.about", { title: handIn.title, time: savedText(handIn) })}</p>
        {clashes && <p class="note">{t(other ? "restore.clash" : "restore.clashUnnamed", { name: other })}</p>}
        <div class="buttons">
          {clashes && choice("restore.replace", () => restore(handIn, true))}
          {choice(clashes ? "restore.merge" : "restore.continue", () => restore(handIn))}
          {!pageCourse.value && choice("restore.mark", () => markingOf(workspace).receiveHandIns([file]))}
        </div>
      </div>
    </Dialog>
  );
}
