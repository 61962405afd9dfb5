import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { NumberField } from "../controls/NumberField";
import { Select } from "../controls/Select";
import { isNetwork, type Study } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import type { Workspace } from "../workspace/workspace";
import { Fields } from "./Fields";
import { PanelSettings } from "./PanelSettings";
import { ProblemSettings } from "./ProblemSettings";
import { RunSettings } from "./RunSettings";
import { SceneText } from "./SceneText";

export function toggleWorkbench(workspace: Workspace): void {
  const { workbenchOpen } = workspace.screen;
  workbenchOpen.value = !workbenchOpen.value;
  // On a phone the figure then has just the room above the settings.
  if (workbenchOpen.value) scrollTo({ top: 0 });
}

export function Section({ title, closed, children }: { title: string; closed?: boolean; children: ComponentChildren }) {
  const [open, setOpen] = useState(!closed);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && <div class="settings">{children}</div>}
    </details>
  );
}

/** The runs share a number of steps, or of epochs. A change between the two keeps the longest run about as long. */
function Length({ study: { outline, scene, runs } }: { study: Study }) {
  const { edit, latest } = useWorkspace().store;
  const unit = latest.value?.epochs === undefined ? "steps" : "epochs";
  const perEpoch = Math.max(
    ...runs.map(({ spec }) => (spec.batch === "full" ? 1 : Math.ceil(outline.terms / spec.batch))),
  );
  const lengths = { steps: outline.steps, epochs: scene.epochs ?? Math.ceil(outline.steps / perEpoch) };
  const choose = (next: keyof typeof lengths) =>
    edit(({ steps, epochs, ...rest }) => ({
      ...rest,
      [next]: lengths[next],
      // By steps, the large batches would be done in the first moments.
      view: next === "epochs" && rest.view.race === "step" ? { ...rest.view, race: "cost" } : rest.view,
    }));
  return (
    <>
      <Select
        path="steps"
        value={unit}
        label={t("field.budget")}
        options={Object.keys(lengths).map((name) => [name, t(`budget.${name}`)])}
        onChange={(next) => choose(next as keyof typeof lengths)}
      />
      <NumberField key={unit} paths={[unit]} label={t(`field.${unit}`)} whole />
    </>
  );
}

export function Start({ study }: { study: Study }) {
  const { set } = useWorkspace().store;
  const { start } = study.scene;
  if (!Array.isArray(start)) return <Fields study={study} path="start" except={[]} />;
  if (isNetwork(study)) {
    return (
      <button type="button" onClick={() => set("start", {})}>
        {t("network.drawStart")}
      </button>
    );
  }
  return (
    <>
      {start.map((_, j) => (
        <NumberField key={j} paths={[`start[${j}]`]} label={t("field.start", { index: j + 1 })} />
      ))}
    </>
  );
}

export function Workbench({ study }: { study: Study }) {
  return (
    <>
      <Section title={t("workbench.problem")}>
        <ProblemSettings study={study} />
      </Section>
      <Section title={t("workbench.runs")}>
        <RunSettings study={study} />
      </Section>
      <Section title={t("workbench.experiment")}>
        <Length study={study} />
        <NumberField paths={["repeats"]} label={t("field.repeats")} whole />
        <NumberField paths={["seed"]} label={t("field.runSeed")} whole />
        <Start study={study} />
      </Section>
      <Section title={t("workbench.panels")}>
        <PanelSettings study={study} />
      </Section>
      <Section title={t("workbench.json")} closed>
        <SceneText />
      </Section>
    </>
  );
}
