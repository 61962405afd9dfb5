import { IconButton } from "../controls/IconButton";
import { frontPage, type Lesson, lessons } from "../state/lessons";
import { goToLesson, lessonLink } from "../state/route";
import { chosenScheme, scheme } from "../state/theme";
import { t } from "../text/catalogue";
import { workbenchOpen } from "../workbench/Workbench";

function Course({ lesson }: { lesson: Lesson | undefined }) {
  const index = lesson ? lessons.indexOf(lesson) : -1;
  const [previous, next] = [lessons[index - 1], lessons[index + 1]];
  return (
    <nav aria-label={t("page.lessons")}>
      <IconButton
        icon="previous"
        label={t("page.previous")}
        disabled={!previous}
        onClick={() => previous && goToLesson(previous.id)}
      />
      <select
        aria-label={t("page.lesson")}
        value={lesson?.id ?? ""}
        onChange={(event) => goToLesson(event.currentTarget.value)}
      >
        {!lesson && <option value="">{t("page.ownScene")}</option>}
        {lessons.map(({ id }, i) => (
          <option key={id} value={id}>
            {i + 1}. {t(`lesson.${id}.title`)}
          </option>
        ))}
      </select>
      <IconButton icon="next" label={t("page.next")} disabled={!next} onClick={() => next && goToLesson(next.id)} />
    </nav>
  );
}

export function Masthead({ lesson }: { lesson: Lesson | undefined }) {
  return (
    <header class="masthead">
      <a class="brand" href={lessonLink(frontPage)}>
        SGD Lab
      </a>
      <Course lesson={lesson} />
      <div class="tools">
        <IconButton
          icon="theme"
          label={t(scheme.value === "dark" ? "page.light" : "page.dark")}
          onClick={() => {
            chosenScheme.value = scheme.value === "dark" ? "light" : "dark";
          }}
        />
        <button
          type="button"
          aria-expanded={workbenchOpen.value}
          onClick={() => {
            workbenchOpen.value = !workbenchOpen.value;
          }}
        >
          {t("page.allSettings")}
        </button>
      </div>
    </header>
  );
}
