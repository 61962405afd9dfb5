import { useEffect, useRef } from "preact/hooks";
import { authoringOf } from "../author/authoring";
import { LessonScope } from "../controls/Markdown";
import { HandInDialog } from "../course/HandIn";
import { MarkingDialog } from "../course/MarkingDialog";
import { RestoreDialog } from "../course/RestoreDialog";
import { ExportDialog } from "../export/ExportDialog";
import { Notices } from "../figure/Notice";
import { DataDialog } from "../import/DataDialog";
import { ShareDialog } from "../share/ShareDialog";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";
import { useWorkspace } from "../workspace/context";
import type { Workspace } from "../workspace/workspace";
import { AboutDialog } from "./AboutDialog";
import { CourseDialog } from "./CourseDialog";
import { droppedFiles } from "./dropped";
import { FigurePage } from "./FigurePage";
import { Masthead } from "./Masthead";
import { openFiles } from "./openFiles";
import { PartPage } from "./PartPage";
import { Sidebar } from "./Sidebar";
import { ShortcutList } from "./shortcuts";

const droppingOn = (workspace: Workspace) => ({
  onDragOver(event: DragEvent) {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  },
  onDrop(event: DragEvent) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void droppedFiles(event.dataTransfer).then((files) => openFiles(workspace, ...files));
  },
});

export function App() {
  const workspace = useWorkspace();
  const { editedLesson, editing } = authoringOf(workspace);
  const { findLesson } = workspace.library;
  const { recordVisit } = workspace.progress;
  const { requestedLesson } = workspace.route;
  const { showDialog, openDialog, workbenchOpen } = workspace.screen;
  const { study } = workspace.store;
  const { onTopic, sourceLesson } = workspace.topic;
  const current = study.value;
  const read = workspace.reading.beingRead.value;
  const topic = read ?? (current ? (onTopic.value ? sourceLesson.value : undefined) : findLesson(requestedLesson()));
  const hasSidebar = workbenchOpen.value && (!read || Boolean(editedLesson.value));
  const title = topic ? textOf(topic.lesson.title) : t("page.ownScene");
  useEffect(() => {
    document.title = `${title} · SGD Lab`;
  }, [title]);
  const page = `${topic?.lesson.key} ${read?.part.id}`;
  const pageBefore = useRef(page);
  useEffect(() => {
    // The control that led here may be gone, and the focus with it.
    const hasLostFocus = pageBefore.current !== page && document.activeElement === document.body;
    if (hasLostFocus && document.hasFocus()) document.querySelector("h1")?.focus({ preventScroll: true });
    pageBefore.current = page;
  }, [page]);
  useEffect(() => void (topic && recordVisit(topic.lesson.id)), [topic?.lesson.key]);
  return (
    <div {...droppingOn(workspace)}>
      <Masthead />
      <div
        class="columns"
        data-reading={Boolean(read)}
        data-workbench={hasSidebar}
        data-editing={editing.value && Boolean(editedLesson.value)}
      >
        <LessonScope lesson={topic?.lesson}>
          {read ? <PartPage topic={read} /> : <FigurePage topic={topic} />}
        </LessonScope>
        {current && hasSidebar && <Sidebar study={current} />}
      </div>
      {!read && (
        <footer>
          <button type="button" class="link" onClick={() => showDialog("about")}>
            {t("about.link")}
          </button>
        </footer>
      )}
      {current && <Notices />}
      {current && openDialog.value === "share" && <ShareDialog study={current} />}
      {current && openDialog.value === "export" && (
        <ExportDialog study={current} onOpen={(...files) => openFiles(workspace, ...files)} />
      )}
      {current && openDialog.value === "data" && <DataDialog study={current} />}
      {current && openDialog.value === "course" && <CourseDialog />}
      {current && openDialog.value === "handIn" && <HandInDialog onOpen={(file) => openFiles(workspace, file)} />}
      {current && openDialog.value === "restore" && <RestoreDialog />}
      {current && openDialog.value === "marking" && (
        <MarkingDialog onOpen={(...files) => openFiles(workspace, ...files)} />
      )}
      {openDialog.value === "shortcuts" && <ShortcutList />}
      {openDialog.value === "about" && <AboutDialog />}
    </div>
  );
}
