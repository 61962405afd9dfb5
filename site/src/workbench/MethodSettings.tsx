import { describe } from "../controls/fields";
import { type Option, Select } from "../controls/Select";
import type { Example } from "../generated/engine";
import { notice } from "../state/notice";
import { type RunSpec, runPath, withUpdate } from "../state/scene";
import { edit, shownScene, undoer, whenEdited } from "../state/store";
import type { Run, Study } from "../state/study";
import { useJob } from "../state/useJob";
import { hasText, t } from "../text/catalogue";
import { Line } from "../text/Prose";
import { UpdateRule } from "../text/UpdateRule";
import { Fields } from "./Fields";
import { RuleEditor } from "./RuleEditor";
import { safeSize, withoutLineSearch } from "./steps";

const plainRule = { text: "x = x - alpha*g", constants: {} };

const asMethod = ({ text, constants }: Pick<Example, "text" | "constants">) => ({
  kind: "rule",
  rule: text,
  constants,
});

export function MethodSettings({ study, run }: { study: Study; run: Run }) {
  const path = runPath(run.spec);
  const { name, asRule, update } = run.outline.method;
  const gallery = useJob(study.source, "gallery", {}, null) ?? [];
  const kinds = describe(study, `${path}.method.kind`)?.choices ?? [];

  const change = async (method: RunSpec["method"], size?: number) => {
    await whenEdited();
    const before = shownScene();
    const apply = (old: RunSpec): RunSpec => {
      const { step, ...rest } = withoutLineSearch(old);
      return { ...rest, method, step: size && step.size ? { ...step, size: size * (step.offset ?? 1) } : step };
    };
    if (await edit((scene) => withUpdate(scene, path, apply))) return;
    if (name === "rule") notice.value = { key: "rule.replaced", undo: undoer(before) };
  };
  const choose = (chosen: Option[0]) => {
    const example = gallery.find((candidate) => candidate.name === chosen);
    // The gallery's rules want steps of very different sizes.
    if (example) return change(asMethod(example), example.size || safeSize(study));
    if (chosen !== "rule") return change({ kind: String(chosen) });
    return change(run.spec.method.kind === "rule" ? asMethod(plainRule) : asMethod(asRule ?? plainRule));
  };
  const options = [...kinds.filter((kind) => kind !== "rule"), ...gallery.map((example) => example.name), "rule"];
  return (
    <>
      <Select
        path={`${path}.method.kind`}
        value={run.spec.method.kind === "rule" ? name : undefined}
        label={t("field.method")}
        options={options.map((option) => [
          option,
          t(hasText(`method.${option}`) ? `method.${option}` : `name.${option}`),
        ])}
        onChange={choose}
      />
      {run.spec.method.kind !== "rule" && <UpdateRule lines={update} />}
      {hasText(`method.${name}.help`) && (
        <p class="aside">
          <Line text={t(`method.${name}.help`)} />
        </p>
      )}
      {run.spec.method.kind === "rule" && <RuleEditor study={study} run={run} />}
      <Fields study={study} path={`${path}.method`} except={["kind", "checked"]} />
      {asRule && (
        <button type="button" class="link" onClick={() => change(asMethod(asRule))}>
          {t("rule.edit")}
        </button>
      )}
    </>
  );
}
