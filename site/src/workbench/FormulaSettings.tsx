import { IconButton } from "../controls/IconButton";
import { NumberField } from "../controls/NumberField";
import { useDraft } from "../controls/useDraft";
import { isTyping } from "../state/drafts";
import { withUpdate } from "../state/scene";
import { edit, latest, set } from "../state/store";
import type { Study } from "../state/study";
import { useJob } from "../state/useJob";
import { t } from "../text/catalogue";
import { Tex } from "../text/Prose";
import { hushMistake, Mistake } from "./Mistake";

const editTerms = (update: (terms: string[]) => string[]) =>
  edit((scene) => withUpdate(scene, "problem.terms", update));

/** One term, typeset as it is typed. A mistaken one stays in its field, and the scene keeps the last good one. */
function Term({ study, terms, index }: { study: Study; terms: string[]; index: number }) {
  const [saved, path] = [terms[index] as string, `problem.terms[${index}]`];
  const box = useDraft({
    // By its text, so that a draft stays with its term when one above is removed.
    id: `term ${terms.slice(0, index).filter((term) => term === saved).length} ${saved}`,
    saved,
    apply: (text) => set(path, text).then(hushMistake),
    keepsRefused: true,
  });
  const preview = useJob(study.source, "typeset", { text: box.value }, null);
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
        <IconButton
          icon="close"
          label={t("formula.remove")}
          disabled={terms.length === 1}
          onClick={() => editTerms((all) => (all.length > 1 ? all.toSpliced(index, 1) : all))}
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
  const terms = (latest.value?.problem.terms ?? study.scene.problem.terms) as string[];
  const domain = study.scene.problem.domain as unknown[];
  const sides = Array.isArray(domain[0])
    ? domain.map((_, j) => ({ path: `problem.domain[${j}]`, variable: j === 0 ? "x" : "y" }))
    : [{ path: "problem.domain", variable: study.outline.dimension === 1 ? "x" : "x, y" }];
  return (
    <>
      <p class="aside">{t("formula.help")}</p>
      {terms.map((_, index) => (
        <Term key={index} study={study} terms={terms} index={index} />
      ))}
      <button type="button" onClick={() => editTerms((all) => [...all, all.at(-1) as string])}>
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
