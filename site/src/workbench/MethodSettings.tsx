import { describe } from "../controls/fields";
import { Select } from "../controls/Select";
import type { Example } from "../generated/engine";
import { methodKinds } from "../generated/scene";
import { isAdamW } from "../scene/names";
import { runPath, withUpdate } from "../scene/paths";
import type { MethodSpec, RunSpec, Unfilled } from "../scene/scene";
import type { Run, Study } from "../scene/study";
import { hasText, t } from "../text/catalogue";
import { Line } from "../text/Prose";
import { UpdateRule } from "../text/UpdateRule";
import { useWorkspace } from "../workspace/context";
import { useQuery } from "../workspace/useQuery";
import { Fields } from "./Fields";
import { RuleEditor } from "./RuleEditor";
import { withoutLineSearch } from "./steps";

const plainRule = { text: "x = x - alpha*g", constants: {} };

const asMethod = ({ text, constants }: Pick<Example, "text" | "constants">) => ({
  kind: "rule" as const,
  rule: text,
  constants,
});

export function MethodSettings({ study, run }: { study: Study; run: Run }) {
  const workspace = useWorkspace();
  const { offerUndo } = workspace.history;
  const { edit } = workspace.store;
  const path = runPath(run.spec);
  const { name, asRule, update } = run.outline.method;
  const gallery = useQuery({ job: "gallery", args: {} }) ?? [];

  const change = async (method: Unfilled<MethodSpec>, size?: number, weightDecay?: number) => {
    const apply = (old: RunSpec) => {
      const { step, ...rest } = withoutLineSearch(old);
      const resized = size && step.size ? { ...step, size: size * (step.offset ?? 1) } : step;
      // AdamW's decay is part of its name, and goes when another method is chosen.
      const decay = isAdamW(old) && method.kind !== "rule" ? weightDecay : old.weightDecay || weightDecay;
      return { ...rest, method, step: resized, weightDecay: decay };
    };
    const refusal = await edit((scene) => withUpdate(scene, path, apply));
    if (!refusal && name === "rule") offerUndo({ key: "rule.replaced" });
  };
  const choose = (chosen: string) => {
    const example = gallery.find((candidate) => candidate.name === chosen);
    // The gallery's rules want steps of very different sizes.
    if (example) return change(asMethod(example), example.size || study.outline.safeStep);
    if (chosen === "adamW") return change({ kind: "adam" }, undefined, describe(study, `${path}.weightDecay`)?.usual);
    if (chosen !== "rule") return change({ kind: chosen } as Unfilled<MethodSpec>);
    return change(run.spec.method.kind === "rule" ? asMethod(plainRule) : asMethod(asRule ?? plainRule));
  };
  const builtIn = methodKinds.flatMap((kind): string[] =>
    kind === "adam" ? [kind, "adamW"] : kind === "rule" ? [] : [kind],
  );
  const options = [...builtIn, ...gallery.map((example) => example.name), "rule"];
  return (
    <>
      <Select
        path={`${path}.method.kind`}
        value={run.spec.method.kind === "rule" ? name : isAdamW(run.spec) ? "adamW" : undefined}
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
