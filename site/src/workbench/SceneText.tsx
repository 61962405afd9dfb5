import { openSceneText } from "../share/files";
import { sceneText } from "../share/sceneText";
import { drafts, setDraft } from "../state/drafts";
import { notice } from "../state/notice";
import type { Scene } from "../state/scene";
import { loadNew, shownScene, study, undoer, whenEdited } from "../state/store";
import { t } from "../text/catalogue";

/** A text box freezes the page on much more. */
const longestShown = 300_000;

/** It is a whole scene, and so belongs to no lesson. */
const key = "json";
let begunOn: Scene | undefined;

/** The scene as JSON. What was typed stays until it is accepted or dropped. */
export function SceneText() {
  const typed = drafts.value[key] ?? null;
  const setTyped = (text: string | null) => setDraft(key, text ?? undefined);
  const apply = async () => {
    await whenEdited();
    const overwritten = begunOn === study.value?.scene ? undefined : shownScene();
    if (!(await openSceneText(typed ?? "", loadNew))) return;
    setTyped(null);
    if (overwritten) notice.value = { key: "workbench.overwritten", undo: undoer(overwritten) };
  };
  const source = study.value?.source;
  if (typed === null && (source?.problem.length ?? 0) + (source?.table?.text.length ?? 0) > longestShown)
    return <p>{t("workbench.tooLong")}</p>;
  return (
    <>
      <textarea
        aria-label={t("workbench.json")}
        rows={16}
        spellcheck={false}
        value={typed ?? sceneText(shownScene())}
        onInput={(event) => {
          if (typed === null) begunOn = study.value?.scene;
          setTyped(event.currentTarget.value);
        }}
      />
      {typed !== null && begunOn !== study.value?.scene && <p role="status">{t("workbench.outdated")}</p>}
      <div class="buttons">
        <button type="button" class="primary" disabled={typed === null} onClick={apply}>
          {t("workbench.apply")}
        </button>
        <button type="button" disabled={typed === null} onClick={() => setTyped(null)}>
          {t("workbench.discard")}
        </button>
      </div>
    </>
  );
}
