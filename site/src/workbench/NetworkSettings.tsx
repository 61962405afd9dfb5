import { useId } from "preact/hooks";
import { Select } from "../controls/Select";
import { useDraft } from "../controls/useDraft";
import type { ProblemSpec } from "../state/scene";
import { edit, latest, set } from "../state/store";
import type { Study } from "../state/study";
import { t } from "../text/catalogue";
import { parseNumber } from "../text/numbers";

const twoClasses = (generator: string) => ({ loss: "logistic", data: { generator, n: 200, holdOut: 0.5 } });

/** The data that come with a network, each with the loss that suits it. */
const examples: Record<string, Partial<ProblemSpec>> = {
  moons: twoClasses("moons"),
  spirals: twoClasses("spirals"),
  circles: twoClasses("circles"),
  xor: twoClasses("xor"),
  wave: { loss: "squared", data: { generator: "wave", n: 80, holdOut: 0.5 } },
  digits: { loss: "softmax", data: { dataset: "digits", standardize: true, holdOut: 0.3 } },
};

function chooseData(name: string): void {
  void edit((scene) => ({ ...scene, problem: { ...scene.problem, ...examples[name] } }), {
    overhaul: { steps: true, panels: [{ kind: "model" }] },
    replay: true,
  });
}

/** The widths as one text: "16, 16". What is no number goes to the engine as it is, which refuses it by name. */
function HiddenLayers() {
  const id = useId();
  const box = useDraft({
    id: "problem.hidden",
    saved: ((latest.value?.problem.hidden ?? []) as number[]).join(", "),
    apply: (text) =>
      set(
        "problem.hidden",
        (text.normalize("NFKC").match(/[^\s,;、x×*[\]()–-]+/g) ?? []).map((width) => parseNumber(width, true)),
      ),
  });
  return (
    <div class="field">
      <label for={id}>{t("field.hidden")}</label>
      <input {...box} id={id} placeholder={t("network.noHidden")} />
    </div>
  );
}

export function NetworkSettings({ study }: { study: Study }) {
  const { generator, dataset } = study.scene.problem.data ?? {};
  const current = String(generator ?? dataset);
  const names = [...Object.keys(examples), ...(current in examples ? [] : ["other"])];
  return (
    <>
      <Select
        path="problem.data"
        value={current in examples ? current : "other"}
        label={t("field.generator")}
        options={names.map((name) => [name, t(`example.${name}`)])}
        onChange={(name) => chooseData(String(name))}
      />
      <HiddenLayers />
      <p class="aside">{t("network.parameters", { count: study.outline.dimension })}</p>
    </>
  );
}
