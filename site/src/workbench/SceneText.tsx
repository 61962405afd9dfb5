import { useState } from "preact/hooks";
import { openSceneText } from "../share/files";
import { sceneText } from "../share/sceneText";
import { shownScene, study } from "../state/store";
import { t } from "../text/catalogue";

/** A text box freezes the page on much more. */
const longestShown = 300_000;

/** The scene as JSON. What was typed stays until it is accepted or dropped. */
export function SceneText() {
  const [typed, setTyped] = useState<string | null>(null);
  const [begunOn, setBegunOn] = useState(study.value);
  const apply = async () => {
    if (await openSceneText(typed ?? "")) setTyped(null);
  };
  const source = study.value?.source;
  if ((source?.problem.length ?? 0) + (source?.table?.text.length ?? 0) > longestShown)
    return <p>{t("workbench.tooLong")}</p>;
  return (
    <>
      <textarea
        aria-label={t("workbench.json")}
        rows={16}
        spellcheck={false}
        value={typed ?? sceneText(shownScene())}
        onInput={(event) => {
          if (typed === null) setBegunOn(study.value);
          setTyped(event.currentTarget.value);
        }}
      />
      {typed !== null && begunOn !== study.value && <p role="status">{t("workbench.outdated")}</p>}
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
