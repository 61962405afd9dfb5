import { behaviourOf, fieldsUnder } from "../controls/fields";
import { NumberField } from "../controls/NumberField";
import { useTextDraft } from "../controls/useDraft";
import { runPath, withUpdate } from "../scene/paths";
import type { MethodSpec } from "../scene/scene";
import type { Run, Study } from "../scene/study";
import { t } from "../text/catalogue";
import { Prose, Tex } from "../text/Prose";
import { settingSymbols } from "../text/statements";
import { UpdateRule } from "../text/UpdateRule";
import { useWorkspace } from "../workspace/context";
import { useQuery } from "../workspace/useQuery";
import { hushMistake, Mistake } from "./Mistake";
import { keepFocus, NewConstants } from "./NewConstants";

/** A rule, typeset as it is typed. A mistaken one stays in its box, and the scene keeps the last good one. */
export function RuleEditor({ study, run }: { study: Study; run: Run }) {
  const workspace = useWorkspace();
  const { commitDraft } = workspace.drafts;
  const { edit } = workspace.store;
  const path = `${runPath(run.spec)}.method` as const;
  const { rule: saved = "", constants = {} } = run.spec.method;
  const apply = (rule: string, added = {}) => {
    // A saved rule may run unchecked, but a new text never does.
    const update = (method: MethodSpec) => ({
      kind: "rule" as const,
      rule,
      constants: { ...added, ...method.constants },
    });
    return edit((scene) => withUpdate(scene, path, update)).then((refusal) => hushMistake(workspace, refusal));
  };
  const { box, retry, giveUp } = useTextDraft({
    // By its text, so that a draft comes back with its rule after Undo or Back.
    id: `${path}.rule ${saved}`,
    saved,
    apply,
    keepsRefused: true,
  });
  const draft = useQuery({ job: "review", args: { text: box.value, constants: Object.keys(constants) } });
  const isDraft = box.value !== saved;
  const name = t("field.rule");
  return (
    <>
      <textarea
        {...box}
        class="code"
        rows={Math.min(Math.max(box.value.split("\n").length + 1, 3), 14)}
        data-path={`${path}.rule`}
        aria-label={name}
        aria-invalid={Boolean(draft?.mistake)}
        autocapitalize="off"
      />
      {draft?.mistake && <Mistake text={draft.text} mistake={draft.mistake} name={name} />}
      {draft?.doubt && <p class="note">{t(draft.doubt.key, draft.doubt.args)}</p>}
      <UpdateRule lines={isDraft ? (draft?.tex ?? []) : run.outline.method.update} />
      {draft && draft.first.length > 0 && (
        <p class="first-values">
          {t("rule.first")}
          {draft.first.map((tex) => (
            <Tex key={tex} tex={tex} />
          ))}
        </p>
      )}
      {draft && draft.unknown.length > 0 && (
        <NewConstants unknown={draft.unknown} onMake={(added) => retry((text) => apply(text, added))} />
      )}
      <div class="buttons">
        <button type="button" class="primary" disabled={!isDraft} title={t("rule.applyHelp")} onClick={commitDraft}>
          {t("rule.apply")}
        </button>
        {isDraft && draft?.mistake && (
          <button type="button" onMouseDown={keepFocus} onClick={giveUp}>
            {t("workbench.discard")}
          </button>
        )}
      </div>
      {isDraft && draft?.mistake && <p class="aside">{t("rule.stillRunning")}</p>}
      {fieldsUnder(study, `${path}.constants`).map(({ name, path }) => (
        <NumberField key={name} paths={[path]} label={settingSymbols.get(name) ?? name} {...behaviourOf(study, path)} />
      ))}
      <details class="aside">
        <summary>{t("rule.helpTitle")}</summary>
        <Prose text={t("rule.help")} />
      </details>
    </>
  );
}
