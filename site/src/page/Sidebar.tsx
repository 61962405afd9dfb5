import { authoringOf } from "../author/authoring";
import { Editor } from "../author/Editor";
import type { Study } from "../scene/study";
import { t } from "../text/catalogue";
import { Workbench } from "../workbench/Workbench";
import { useWorkspace } from "../workspace/context";

/** The workbench, and beside it the editor of a lesson that can be edited. */
export function Sidebar({ study }: { study: Study }) {
  const { editedLesson, editing } = authoringOf(useWorkspace());
  const topic = editedLesson.value;
  const tab = (isEditor: boolean, label: string) => (
    <button type="button" aria-pressed={editing.value === isEditor} onClick={() => (editing.value = isEditor)}>
      {t(label)}
    </button>
  );
  return (
    <aside class="workbench" aria-label={t("page.allSettings")}>
      {topic && (
        <div class="tabs">
          {tab(true, "editor.title")}
          {tab(false, "page.allSettings")}
        </div>
      )}
      {topic && editing.value ? <Editor study={study} topic={topic} /> : <Workbench study={study} />}
    </aside>
  );
}
