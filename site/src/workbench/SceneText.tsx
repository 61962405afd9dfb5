import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Scene } from "../scene/scene";
import { openSceneText } from "../share/files";
import { sceneText } from "../share/sceneText";
import { t } from "../text/catalogue";
import { perWorkspace, useWorkspace } from "../workspace/context";
import type { Workspace } from "../workspace/workspace";

/** A text box freezes the page on much more. */
const longestShown = 300_000;

/** It is a whole scene, and so belongs to no lesson. */
const key = "json";

/** The scene that the typed text was begun on. */
const begunOnOf = perWorkspace(() => signal<Scene | undefined>(undefined));

/** Selects the character at which a box's text stops being JSON, if there is one. */
async function showMistake(workspace: Workspace, box: HTMLTextAreaElement | null): Promise<void> {
  const { ask } = workspace.queries;
  const text = box?.value ?? "";
  const position = await ask({ job: "syntax", args: { text } });
  if (!box || position === 0) return;
  const before = [...text].slice(0, position - 1).join("");
  box.focus();
  box.setSelectionRange(before.length, before.length + 1);
  // A selection that is set by a script is not scrolled to.
  box.scrollTop = (before.split("\n").length / text.split("\n").length) * box.scrollHeight - box.clientHeight / 2;
}

/** The scene as JSON. What was typed stays until it is accepted or dropped. */
export function SceneText() {
  const workspace = useWorkspace();
  const { drafts, setDraft } = workspace.drafts;
  const { offerUndo } = workspace.history;
  const { loadNew, shownScene, study, whenEdited } = workspace.store;
  const begunOn = begunOnOf(workspace);
  const box = useRef<HTMLTextAreaElement>(null);
  const typed = drafts.value[key] ?? null;
  const setTyped = (text: string | null) => setDraft(key, text ?? undefined);
  const apply = async () => {
    await whenEdited();
    const overwrites = begunOn.value !== study.value?.scene;
    if (!(await openSceneText(workspace, typed ?? "", loadNew))) return showMistake(workspace, box.current);
    setTyped(null);
    if (overwrites) offerUndo({ key: "workbench.overwritten" });
  };
  const discard = () => {
    setTyped(null);
    workspace.notices.clear();
  };
  const source = study.value?.source;
  if (typed === null && (source?.problem.length ?? 0) + (source?.table?.text.length ?? 0) > longestShown)
    return <p>{t("workbench.tooLong")}</p>;
  return (
    <>
      <textarea
        aria-label={t("workbench.json")}
        ref={box}
        rows={16}
        spellcheck={false}
        value={typed ?? sceneText(shownScene())}
        onInput={(event) => {
          if (typed === null) begunOn.value = study.value?.scene;
          setTyped(event.currentTarget.value);
        }}
      />
      {typed !== null && begunOn.value !== study.value?.scene && <p role="status">{t("workbench.outdated")}</p>}
      <div class="buttons">
        <button type="button" class="primary" disabled={typed === null} onClick={apply}>
          {t("workbench.apply")}
        </button>
        <button type="button" disabled={typed === null} onClick={discard}>
          {t("workbench.discard")}
        </button>
      </div>
    </>
  );
}
