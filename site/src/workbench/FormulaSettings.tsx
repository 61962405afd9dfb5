import { useState } from "preact/hooks";
import { IconButton } from "../controls/IconButton";
import { NumberField } from "../controls/NumberField";
import { useJob } from "../engine/useJob";
import { set } from "../state/store";
import type { Study } from "../state/study";
import { type Message, t } from "../text/catalogue";
import { Tex } from "../text/Prose";

function Mistake({ text, mistake, name }: { text: string; mistake: Message; name: string }) {
  const characters = [...text];
  const from = Number(mistake.args?.position) - 1;
  const to = from + Math.max([...String(mistake.args?.text ?? "")].length, 1);
  return (
    <div class="mistake" role="status">
      <code>
        {characters.slice(Math.max(from - 24, 0), from).join("")}
        <mark>{characters.slice(from, to).join("") || " "}</mark>
        {characters.slice(to, to + 12).join("")}
      </code>
      <p>{t(mistake.key, { ...mistake.args, field: name })}</p>
    </div>
  );
}

/** One term, typeset as it is typed. A mistaken one stays in its field, and the scene keeps the last good one. */
function Term({ study, terms, index }: { study: Study; terms: string[]; index: number }) {
  const saved = terms[index] as string;
  const [typed, setTyped] = useState<{ over: string; text: string }>();
  const text = typed?.over === saved ? typed.text : saved;
  const preview = useJob(study.source, "typeset", { text }, null);
  const name = t("formula.term", { index: index + 1 });
  const commit = () => {
    const knownMistake = preview?.text === text && preview.mistake;
    if (text !== saved && !knownMistake) set(`problem.terms[${index}]`, text);
  };
  return (
    <div class="run-card">
      <div class="card-head">
        <input
          type="text"
          class="code"
          aria-label={name}
          aria-invalid={Boolean(preview?.mistake)}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={text}
          onInput={(event) => setTyped({ over: saved, text: event.currentTarget.value })}
          onBlur={commit}
          onKeyDown={(event) => event.key === "Enter" && commit()}
        />
        <IconButton
          icon="close"
          label={t("formula.remove")}
          disabled={terms.length === 1}
          onClick={() => set("problem.terms", terms.toSpliced(index, 1))}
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
  const terms = study.scene.problem.terms as string[];
  const domain = study.scene.problem.domain as unknown[];
  const sides = Array.isArray(domain[0])
    ? domain.map((_, j) => ({ path: `problem.domain[${j}]`, variable: j === 0 ? "x" : "y" }))
    : [{ path: "problem.domain", variable: study.scene.start.length === 1 ? "x" : "x, y" }];
  return (
    <>
      <p class="aside">{t("formula.help")}</p>
      {terms.map((_, index) => (
        <Term key={index} study={study} terms={terms} index={index} />
      ))}
      <button type="button" onClick={() => set("problem.terms", [...terms, terms.at(-1)])}>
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
