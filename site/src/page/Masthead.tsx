import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../controls/IconButton";
import { chaptersOf } from "../course/chapters";
import { scheme } from "../plot/theme";
import { t } from "../text/catalogue";
import { language, languages, textOf } from "../text/language";
import { toggleWorkbench } from "../workbench/Workbench";
import { useWorkspace } from "../workspace/context";
import { ownPlace } from "../workspace/route";
import { chooseLanguage } from "./appearance";
import { togglePresenting } from "./presenting";

function Course() {
  const workspace = useWorkspace();
  const { lessons } = workspace.library;
  const { currentPlace, hasOwnScene, listed, neighbourLesson, turnLesson, visitLesson } = workspace.route;
  const { openCourse } = workspace.shelf;
  const id = currentPlace.value.split("/")[0];
  const turner = (by: number) => ({ disabled: neighbourLesson(by) === undefined, onClick: () => turnLesson(by) });
  return (
    <nav aria-label={t("page.lessons")}>
      <IconButton icon="previous" label={t("page.previous")} {...turner(-1)} />
      <select aria-label={t("page.lesson")} value={id} onChange={(event) => visitLesson(event.currentTarget.value)}>
        {(hasOwnScene.value || id === ownPlace) && <option value={ownPlace}>{t("page.ownScene")}</option>}
        {listed.value
          .filter((lesson) => !lessons.value.includes(lesson))
          .map(({ key, title }) => (
            <option key={key} value={key}>
              {textOf(title)}
            </option>
          ))}
        {chaptersOf(workspace, openCourse.value).map(({ title, members }) => (
          <optgroup key={title} label={title}>
            {members.map((lesson) => (
              <option key={lesson.key} value={lesson.key}>
                {lessons.value.indexOf(lesson) + 1}. {textOf(lesson.title)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <IconButton icon="next" label={t("page.next")} {...turner(1)} />
    </nav>
  );
}

export function Masthead() {
  const workspace = useWorkspace();
  const { canRedo, canUndo, redo, undo } = workspace.history;
  const { setOption } = workspace.options;
  const { showDialog, workbenchOpen } = workspace.screen;
  const { study } = workspace.store;
  const [unfolded, setUnfolded] = useState(false);
  useEffect(() => {
    if (!unfolded) return;
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener(
      "pointerdown",
      ({ target }) => (target as Element).closest(".tools, .more") || setUnfolded(false),
      { signal },
    );
    addEventListener("keydown", ({ key }) => key === "Escape" && setUnfolded(false), { signal });
    return () => listening.abort();
  }, [unfolded]);
  const otherScheme = scheme.value === "dark" ? "light" : "dark";
  return (
    <header class="masthead">
      <span class="brand">SGD Lab</span>
      <Course />
      <span class="more">
        <IconButton
          icon="more"
          label={t("page.more")}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        />
      </span>
      {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: it only hears its buttons. */}
      <div
        class="tools"
        data-unfolded={unfolded}
        onClick={({ target }) => (target as Element).closest("button") && setUnfolded(false)}
      >
        <IconButton icon="undo" label={t("page.undo")} disabled={!canUndo.value} onClick={() => undo()} />
        <IconButton icon="redo" label={t("page.redo")} disabled={!canRedo.value} onClick={() => redo()} />
        <IconButton
          icon="course"
          label={t("course.title")}
          disabled={!study.value}
          onClick={() => showDialog("course")}
          worded
        />
        <select
          aria-label={t("page.language")}
          value={language.value}
          onChange={(event) => chooseLanguage(workspace, event.currentTarget.value)}
        >
          {Object.entries(languages).map(([code, name]) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
        <IconButton icon="theme" label={t(`page.${otherScheme}`)} onClick={() => setOption("theme", otherScheme)} />
        <span class="roomy">
          <IconButton icon="keyboard" label={t("shortcut.title")} onClick={() => showDialog("shortcuts")} />
          <IconButton icon="present" label={t("page.present")} onClick={() => togglePresenting(workspace)} />
        </span>
        <IconButton
          icon="share"
          label={t("share.title")}
          disabled={!study.value}
          onClick={() => showDialog("share")}
          worded
        />
        <IconButton
          icon="download"
          label={t("export.title")}
          disabled={!study.value}
          onClick={() => showDialog("export")}
          worded
        />
      </div>
      <IconButton
        icon="settings"
        label={t("page.allSettings")}
        aria-expanded={workbenchOpen.value}
        onClick={() => toggleWorkbench(workspace)}
        worded
      />
    </header>
  );
}
