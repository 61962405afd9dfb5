import { NumberField } from "../controls/NumberField";
import { RemoveButton } from "../controls/RemoveButton";
import { useDraft } from "../controls/useDraft";
import { withUpdate } from "../scene/paths";
import type { Study } from "../scene/study";
import { t } from "../text/catalogue";
import { Tex } from "../text/Prose";
import { useWorkspace } from "../workspace/context";
import { useQuery } from "../workspace/useQuery";
import type { Workspace } from "../workspace/workspace";
import { hushMistake, Mistake } from "./Mistake";

const editTerms = (workspace: Workspace, update: (terms: string[]) => string[]) => {
  const { edit } = workspace.store;
  return edit((scene) => withUpdate(scene, "problem.terms", update));
};

/** One term, typeset as it is typed. A mistaken one stays in its field, and the scene keeps the last good one. */
function Term({ terms, index }: { terms: string[]; index: number }) {
  const workspace = useWorkspace();
  const { isTyping } = workspace.drafts;
  const { set } = workspace.store;
  const [saved, path] = [terms[index] as string, `problem.terms[${index}]` as const];
  const box = useDraft({
    // By its text, so that a draft stays with its term when one above is removed.
    id: `term ${terms.slice(0, index).filter((term) => term === saved).length} ${saved}`,
    saved,
    apply: (text) => set(path, text, { staysStable: true }).then((refusal) => hushMistake(workspace, refusal)),
    keepsRefused: true,
  });
  const preview = useQuery({ job: "typeset", args: { text: box.value } });
  const name = t("formula.term", { index: index + 1 });
  return (
    <div class="run-card">
      <div class="card-head">
        <input
          {...box}
          class="code"
          data-path={path}
          aria-label={name}
          aria-invalid={Boolean(preview?.mistake) || (box.value !== saved && !isTyping())}
          autocapitalize="off"
        />
        <RemoveButton
          label={t("formula.remove")}
          disabled={terms.length === 1}
          onClick={() => editTerms(workspace, (all) => (all.length > 1 ? all.toSpliced(index, 1) : all))}
        />
      </div>
      {preview?.mistake && <Mistake text={preview.text} mistake={preview.mistake} name={name} />}
      {preview?.tex && (
        <p class="preview">
          <Tex tex={`f_{${index + 1}}=${preview.tex}`} />
        </p>
      )}
    </div>
  );
}

export function FormulaSettings({ study }: { study: Study }) {
  const workspace = useWorkspace();
  const { latest } = workspace.store;
  const terms = (latest.value?.problem.terms ?? study.scene.problem.terms) as string[];
  const domain = study.scene.problem.domain ?? [];
  const sides = Array.isArray(domain[0])
    ? domain.map((_, j) => ({ path: `problem.domain[${j}]` as const, variable: j === 0 ? "x" : "y" }))
    : [{ path: "problem.domain" as const, variable: study.outline.dimension === 1 ? "x" : "x, y" }];
  return (
    <>
      <p class="aside">{t("formula.help")}</p>
      {terms.map((_, index) => (
        <Term key={index} terms={terms} index={index} />
      ))}
      <button type="button" onClick={() => editTerms(workspace, (all) => [...all, all.at(-1) as string])}>
        {t("formula.add")}
      </button>
      {sides.flatMap(({ path, variable }) =>
        ["formula.from", "formula.to"].map((key, end) => (
          <NumberField key={`${path}${key}`} paths={[`${path}[${end}]`]} label={t(key, { variable })} />
        )),
      )}
    </>
  );
}
