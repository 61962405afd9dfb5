import { useEffect } from "preact/hooks";
import { IconButton } from "../controls/IconButton";
import { loadProgress } from "../programs";
import { findLesson, onTopic, sourceLesson } from "../state/lessons";
import { notice } from "../state/notice";
import { requestedLesson } from "../state/route";
import { study } from "../state/store";
import { t } from "../text/catalogue";
import { Workbench, workbenchOpen } from "../workbench/Workbench";
import { Figure } from "./Figure";
import { Article, Heading, lessonText } from "./LessonText";
import { Masthead } from "./Masthead";

function Loading() {
  const fault = notice.value;
  return (
    <div class="loading">
      {fault ? (
        <p role="alert">{t(fault.key, fault.args)}</p>
      ) : (
        <label>
          {t("page.loading")}
          <progress value={loadProgress.value} />
        </label>
      )}
    </div>
  );
}

function Notice() {
  const message = notice.value;
  if (!message) return null;
  return (
    <div class="notice" role="alert">
      <p>{t(message.key, message.args)}</p>
      <IconButton
        icon="close"
        label={t("page.dismiss")}
        onClick={() => {
          notice.value = null;
        }}
      />
    </div>
  );
}

export function App() {
  const current = study.value;
  const topic = current ? (onTopic.value ? sourceLesson.value : undefined) : findLesson(requestedLesson.value);
  const title = topic ? lessonText(topic, "title") : t("page.ownScene");
  useEffect(() => {
    document.title = `${title} · SGD Lab`;
  }, [title]);
  return (
    <>
      <Masthead lesson={topic?.lesson} />
      <div class="columns">
        <main>
          <Heading topic={topic} />
          {current ? <Figure study={current} /> : <Loading />}
          {topic && <Article topic={topic} />}
        </main>
        {current && workbenchOpen.value && <Workbench study={current} />}
      </div>
      {current && <Notice />}
    </>
  );
}
