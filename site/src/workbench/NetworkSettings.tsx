import { useId } from "preact/hooks";
import { Select } from "../controls/Select";
import { useDraft } from "../controls/useDraft";
import { checkedPath } from "../scene/paths";
import type { NetworkProblem, Unfilled } from "../scene/scene";
import type { Study } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import type { Workspace } from "../workspace/workspace";
import { parseWidths } from "./widths";

const twoClasses = (generator: "moons" | "spirals" | "circles" | "xor") =>
  ({ loss: "logistic", data: { generator, n: 200, holdOut: 0.5 } }) as const;

/** The data that come with a network, each with the loss that suits it. */
const examples: Record<string, Unfilled<NetworkProblem>> = {
  moons: twoClasses("moons"),
  spirals: twoClasses("spirals"),
  circles: twoClasses("circles"),
  xor: twoClasses("xor"),
  wave: { loss: "squared", data: { generator: "wave", n: 80, holdOut: 0.5 } },
  digits: { loss: "softmax", data: { dataset: "digits", standardize: true, holdOut: 0.3 } },
};

function chooseData(workspace: Workspace, name: string): void {
  const { edit } = workspace.store;
  void edit((scene) => ({ ...scene, problem: { ...(scene.problem as NetworkProblem), ...examples[name] } }), {
    overhaul: { steps: "fit", panels: [{ kind: "model" }] },
    replay: true,
  });
}

/** The widths as one text: "16, 16". Text that is not a number goes to the engine unchanged, so that the refusal can name the field. */
export function HiddenLayers() {
  const workspace = useWorkspace();
  const { tell } = workspace.notices;
  const { latest, set } = workspace.store;
  const id = useId();
  const box = useDraft({
    id: "problem.hidden",
    saved: (latest.value?.problem.hidden ?? []).join(", "),
    async apply(text) {
      const widths = parseWidths(text);
      if (widths) return set(checkedPath("problem.hidden"), widths);
      tell({ key: "network.ambiguous", args: { text } });
      return true;
    },
  });
  return (
    <div class="field">
      <label for={id}>{t("field.hidden")}</label>
      <input {...box} id={id} placeholder={t("network.noHidden")} />
    </div>
  );
}

export function NetworkSettings({ study }: { study: Study }) {
  const workspace = useWorkspace();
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
        onChange={(name) => chooseData(workspace, String(name))}
      />
      <HiddenLayers />
      <p class="aside">{t("network.parameters", { count: study.outline.dimension })}</p>
    </>
  );
}
