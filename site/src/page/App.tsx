import { useEffect } from "preact/hooks";
import { loadProgress } from "../programs";
import { findLesson, onTopic, sourceLesson } from "../state/lessons";
import { notice } from "../state/notice";
import { requestedLesson } from "../state/route";
import { study } from "../state/store";
import { t } from "../text/catalogue";
import { Workbench, workbenchOpen } from "../workbench/Workbench";
import { Figure, Panels } from "./Figure";
import { Article, Heading, lessonText } from "./LessonText";
import { Masthead } from "./Masthead";
import { Notice } from "./Notice";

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
          <div class="screen">
            <Heading key={topic?.lesson.id} topic={topic} />
            {current ? <Figure study={current} /> : <Loading />}
          </div>
          {current && <Panels study={current} below />}
          {topic && <Article key={topic.lesson.id} topic={topic} />}
        </main>
        {current && workbenchOpen.value && <Workbench study={current} />}
      </div>
      {current && <Notice />}
    </>
  );
}
