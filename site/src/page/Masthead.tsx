import { IconButton } from "../controls/IconButton";
import { type Lesson, lessons } from "../state/lessons";
import { setOption } from "../state/options";
import { visitLesson } from "../state/route";
import { study } from "../state/store";
import { scheme } from "../state/theme";
import { t } from "../text/catalogue";
import { language, languages } from "../text/language";
import { toggleWorkbench, workbenchOpen } from "../workbench/Workbench";
import { opener } from "./Dialog";
import { togglePresenting } from "./presenting";

function Course({ lesson }: { lesson: Lesson | undefined }) {
  const index = lesson ? lessons.indexOf(lesson) : -1;
  const [previous, next] = [lessons[index - 1], lessons[index + 1]];
  return (
    <nav aria-label={t("page.lessons")}>
      <IconButton
        icon="previous"
        label={t("page.previous")}
        disabled={!previous}
        onClick={() => previous && visitLesson(previous.id)}
      />
      <select
        aria-label={t("page.lesson")}
        value={lesson?.id ?? ""}
        onChange={(event) => visitLesson(event.currentTarget.value)}
      >
        {!lesson && <option value="">{t("page.ownScene")}</option>}
        {lessons.map(({ id }, i) => (
          <option key={id} value={id}>
            {i + 1}. {t(`lesson.${id}.title`)}
          </option>
        ))}
      </select>
      <IconButton icon="next" label={t("page.next")} disabled={!next} onClick={() => next && visitLesson(next.id)} />
    </nav>
  );
}

export function Masthead({ lesson }: { lesson: Lesson | undefined }) {
  const otherScheme = scheme.value === "dark" ? "light" : "dark";
  return (
    <header class="masthead">
      <span class="brand">SGD Lab</span>
      <Course lesson={lesson} />
      <div class="tools">
        <select
          aria-label={t("page.language")}
          value={language.value}
          onChange={(event) => setOption("lang", event.currentTarget.value)}
        >
          {Object.entries(languages).map(([code, name]) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
        <IconButton icon="theme" label={t(`page.${otherScheme}`)} onClick={() => setOption("theme", otherScheme)} />
        <span class="roomy">
          <IconButton icon="keyboard" label={t("shortcut.title")} onClick={opener("shortcuts")} />
          <IconButton icon="present" label={t("page.present")} onClick={togglePresenting} />
        </span>
        <IconButton icon="share" label={t("share.title")} disabled={!study.value} onClick={opener("share")} worded />
        <IconButton
          icon="download"
          label={t("export.title")}
          disabled={!study.value}
          onClick={opener("export")}
          worded
        />
        <IconButton
          icon="settings"
          label={t("page.allSettings")}
          aria-expanded={workbenchOpen.value}
          onClick={toggleWorkbench}
          worded
        />
      </div>
    </header>
  );
}
