import { useEffect } from "preact/hooks";
import { editedLesson, editing } from "../author/authoring";
import { IconButton } from "../controls/IconButton";
import { CourseDialog } from "../course/CourseDialog";
import { HandInDialog } from "../course/HandIn";
import { MarkingDialog } from "../course/MarkingDialog";
import { ExportDialog } from "../export/ExportDialog";
import { DataDialog } from "../import/DataDialog";
import { ShareDialog } from "../share/ShareDialog";
import { onTopic, sourceLesson } from "../state/lessons";
import { findLesson } from "../state/library";
import { presenting } from "../state/options";
import { recordVisit } from "../state/progress";
import { requestedLesson } from "../state/route";
import { study } from "../state/store";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";
import { LessonScope } from "../text/Markdown";
import { workbenchOpen } from "../workbench/Workbench";
import { AboutDialog } from "./AboutDialog";
import { openDialog, opener } from "./Dialog";
import { Below, Figure } from "./Figure";
import { Article, Heading, hasArticle } from "./LessonText";
import { Loading } from "./Loading";
import { Masthead } from "./Masthead";
import { Notice } from "./Notice";
import { openFiles } from "./openFiles";
import { togglePresenting } from "./presenting";
import { Sidebar } from "./Sidebar";
import { ShortcutSheet } from "./shortcuts";

const dropping = {
  onDragOver(event: DragEvent) {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  },
  onDrop(event: DragEvent) {
    const files = Array.from(event.dataTransfer?.files ?? []);
    if (files.length === 0) return;
    event.preventDefault();
    void openFiles(...files);
  },
};

export function App() {
  const current = study.value;
  const topic = current ? (onTopic.value ? sourceLesson.value : undefined) : findLesson(requestedLesson());
  const title = topic ? textOf(topic.lesson.title) : t("page.ownScene");
  const told = topic && hasArticle(topic);
  useEffect(() => {
    document.title = `${title} · SGD Lab`;
  }, [title]);
  useEffect(() => topic && recordVisit(topic.lesson.id), [topic?.lesson.key]);
  return (
    <div {...dropping}>
      <Masthead />
      <div
        class="columns"
        data-workbench={workbenchOpen.value}
        data-editing={editing.value && Boolean(editedLesson.value)}
      >
        <LessonScope lesson={topic?.lesson}>
          <main data-article={told}>
            <div class="figures">
              <div class="screen">
                <Heading key={topic?.lesson.key} topic={topic}>
                  {presenting.value && (
                    <IconButton icon="close" label={t("page.stopPresenting")} onClick={togglePresenting} />
                  )}
                </Heading>
                {current ? <Figure study={current} /> : <Loading />}
              </div>
              {current && <Below study={current} />}
            </div>
            {told && <Article key={topic.lesson.key} topic={topic} />}
          </main>
        </LessonScope>
        {current && workbenchOpen.value && <Sidebar study={current} />}
      </div>
      <footer>
        <button type="button" class="link" onClick={opener("about")}>
          {t("about.link")}
        </button>
      </footer>
      {current && <Notice />}
      {current && openDialog.value === "share" && <ShareDialog study={current} />}
      {current && openDialog.value === "export" && <ExportDialog study={current} />}
      {current && openDialog.value === "data" && <DataDialog study={current} />}
      {current && openDialog.value === "course" && <CourseDialog />}
      {current && openDialog.value === "handIn" && <HandInDialog />}
      {current && openDialog.value === "marking" && <MarkingDialog />}
      {openDialog.value === "shortcuts" && <ShortcutSheet />}
      {openDialog.value === "about" && <AboutDialog />}
    </div>
  );
}
