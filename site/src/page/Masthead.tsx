import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../controls/IconButton";
import { chaptersOf } from "../course/chapters";
import { onPhone } from "../platform/media";
import { scheme } from "../plot/theme";
import { t } from "../text/catalogue";
import { language, languages, textOf } from "../text/language";
import { toggleWorkbench } from "../workbench/Workbench";
import { useWorkspace } from "../workspace/context";
import { ownPlace } from "../workspace/route";
import type { DialogName } from "../workspace/screen";
import type { Workspace } from "../workspace/workspace";
import { chooseLanguage } from "./appearance";
import { togglePresenting } from "./presenting";

/** From a part, this opens the whole figure too. */
export function toggleSettings(workspace: Workspace): void {
  if (workspace.reading.beingRead.value) {
    workspace.route.exploring.value = true;
    workspace.screen.workbenchOpen.value = false;
  }
  toggleWorkbench(workspace);
}

function Lessons({ hasArrows }: { hasArrows: boolean }) {
  const workspace = useWorkspace();
  const { lessons } = workspace.library;
  const { currentPlace, hasOwnScene, listed, neighbourLesson, turnLesson, visitLesson } = workspace.route;
  const { openCourse } = workspace.shelf;
  const id = currentPlace.value.split("/")[0];
  const turner = (by: number) => ({ disabled: neighbourLesson(by) === undefined, onClick: () => turnLesson(by) });
  return (
    <nav aria-label={t("page.lessons")}>
      {hasArrows && <IconButton icon="previous" label={t("page.previous")} {...turner(-1)} />}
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
      {hasArrows && <IconButton icon="next" label={t("page.next")} {...turner(1)} />}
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
  const isReading = Boolean(workspace.reading.beingRead.value);
  const opener = (dialog: DialogName, icon: "course" | "share" | "download") => (
    <IconButton
      icon={icon}
      label={t(`${dialog}.title`)}
      disabled={!study.value}
      onClick={() => showDialog(dialog)}
      worded
    />
  );
  const everyday = (
    <>
      {opener("course", "course")}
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
    </>
  );
  // Beside a part, only the everyday tools are in view.
  const isSplit = isReading && !onPhone.value;
  return (
    <header class="masthead" data-reading={isReading} data-folds={isReading || onPhone.value}>
      <span class="brand">SGD Lab</span>
      <Lessons hasArrows={!isReading} />
      {isSplit && <div class="everyday">{everyday}</div>}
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
        {!isSplit && everyday}
        <span class="roomy">
          <IconButton icon="present" label={t("page.present")} onClick={() => togglePresenting(workspace)} />
        </span>
        <IconButton icon="theme" label={t(`page.${otherScheme}`)} onClick={() => setOption("theme", otherScheme)} />
        <span class="roomy">
          <IconButton icon="keyboard" label={t("shortcut.title")} onClick={() => showDialog("shortcuts")} />
        </span>
        {opener("share", "share")}
        {opener("export", "download")}
        {isReading && (
          <button type="button" onClick={() => showDialog("about")}>
            {t("about.link")}
          </button>
        )}
      </div>
      <IconButton
        icon="settings"
        label={t(isReading ? "part.explore" : "page.allSettings")}
        aria-expanded={isReading ? undefined : workbenchOpen.value}
        onClick={() => toggleSettings(workspace)}
        worded
      />
    </header>
  );
}
