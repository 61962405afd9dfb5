import { useEffect } from "preact/hooks";
import { IconButton } from "../controls/IconButton";
import { ExportDialog } from "../export/ExportDialog";
import { DataDialog } from "../import/DataDialog";
import { offerFile } from "../import/tables";
import { openSceneFile } from "../share/files";
import { ShareDialog } from "../share/ShareDialog";
import { findLesson, onTopic, sourceLesson } from "../state/lessons";
import { requestedLesson } from "../state/route";
import { study } from "../state/store";
import { t } from "../text/catalogue";
import { Workbench, workbenchOpen } from "../workbench/Workbench";
import { AboutDialog } from "./AboutDialog";
import { openDialog, opener } from "./Dialog";
import { Figure, Panels } from "./Figure";
import { Article, Heading, lessonText } from "./LessonText";
import { Loading } from "./Loading";
import { Masthead } from "./Masthead";
import { Notice } from "./Notice";
import { presenting, togglePresenting } from "./presenting";
import { ShortcutSheet } from "./shortcuts";

const dropping = {
  onDragOver(event: DragEvent) {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  },
  onDrop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void (/\.json$/i.test(file.name) ? openSceneFile(file) : offerFile(file));
  },
};

export function App() {
  const current = study.value;
  const topic = current ? (onTopic.value ? sourceLesson.value : undefined) : findLesson(requestedLesson);
  const title = topic ? lessonText(topic, "title") : t("page.ownScene");
  useEffect(() => {
    document.title = `${title} · SGD Lab`;
  }, [title]);
  const below = current?.scene.view.panels.flatMap((panel, index) => (panel.below ? index : [])) ?? [];
  return (
    <div {...dropping}>
      <Masthead />
      <div class="columns" data-workbench={workbenchOpen.value}>
        <main>
          <div class="screen">
            <Heading key={topic?.lesson.id} topic={topic}>
              {presenting.value && (
                <IconButton icon="close" label={t("page.stopPresenting")} onClick={togglePresenting} />
              )}
            </Heading>
            {current ? <Figure study={current} /> : <Loading />}
          </div>
          {current && <Panels indices={below} place="below" />}
          {topic && <Article key={topic.lesson.id} topic={topic} />}
        </main>
        {current && workbenchOpen.value && <Workbench study={current} />}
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
      {openDialog.value === "shortcuts" && <ShortcutSheet />}
      {openDialog.value === "about" && <AboutDialog />}
    </div>
  );
}
