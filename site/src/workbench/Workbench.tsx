import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { NumberField } from "../controls/NumberField";
import type { Study } from "../state/study";
import { t } from "../text/catalogue";
import { PanelSettings } from "./PanelSettings";
import { ProblemSettings } from "./ProblemSettings";
import { RunSettings } from "./RunSettings";
import { SceneText } from "./SceneText";

export const workbenchOpen = signal(false);

export function toggleWorkbench(): void {
  workbenchOpen.value = !workbenchOpen.value;
}

function Section({ title, closed, children }: { title: string; closed?: boolean; children: ComponentChildren }) {
  const [open, setOpen] = useState(!closed);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && <div class="settings">{children}</div>}
    </details>
  );
}

export function Workbench({ study }: { study: Study }) {
  return (
    <aside class="workbench" aria-label={t("page.allSettings")}>
      <Section title={t("workbench.problem")}>
        <ProblemSettings study={study} />
      </Section>
      <Section title={t("workbench.runs")}>
        <RunSettings study={study} />
      </Section>
      <Section title={t("workbench.experiment")}>
        <NumberField paths={["steps"]} label={t("field.steps")} whole />
        <NumberField paths={["repeats"]} label={t("field.repeats")} whole />
        <NumberField paths={["seed"]} label={t("field.runSeed")} whole />
        {study.scene.start.map((_, j) => (
          <NumberField key={j} paths={[`start[${j}]`]} label={t("field.start", { index: j + 1 })} />
        ))}
      </Section>
      <Section title={t("workbench.panels")}>
        <PanelSettings study={study} />
      </Section>
      <Section title={t("workbench.json")} closed>
        <SceneText />
      </Section>
    </aside>
  );
}
