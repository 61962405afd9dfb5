import { useState } from "preact/hooks";
import { notice } from "../state/notice";
import { load, shownScene, study } from "../state/store";
import { t } from "../text/catalogue";

/** Indented JSON with each list of numbers on one line. */
const write = (scene: unknown): string =>
  JSON.stringify(scene, null, 2).replace(
    /\[\s+([-+\d.e,\s]+)\s+\]/g,
    (_, list: string) => `[${list.trim().replace(/\s+/g, " ")}]`,
  );

/** The scene as JSON. What was typed stays until it is accepted or dropped. */
export function SceneText() {
  const [typed, setTyped] = useState<string | null>(null);
  const [begunOn, setBegunOn] = useState(study.value);
  const apply = async () => {
    try {
      if ((await load(JSON.parse(typed ?? ""))) === null) setTyped(null);
    } catch (error) {
      notice.value = { key: "refuse.sceneText", args: { cause: (error as Error).message } };
    }
  };
  return (
    <>
      <textarea
        aria-label={t("workbench.json")}
        rows={16}
        spellcheck={false}
        value={typed ?? write(shownScene())}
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
