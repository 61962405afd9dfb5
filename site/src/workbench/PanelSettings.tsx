import { IconButton } from "../controls/IconButton";
import { NumberField } from "../controls/NumberField";
import { Toggle } from "../controls/Toggle";
import { panelKinds } from "../panels/table";
import type { PanelSpec } from "../state/scene";
import { set } from "../state/store";
import type { Study } from "../state/study";
import { t } from "../text/catalogue";

export function PanelSettings({ study }: { study: Study }) {
  const { panels } = study.scene.view;
  const suits = (spec: PanelSpec) => panelKinds[spec.kind].suits(study, spec);
  const offered = Object.keys(panelKinds)
    .map((kind) => ({ kind, below: panels.some((panel) => !panel.below && suits(panel)) }) as PanelSpec)
    .filter(
      (spec) =>
        suits(spec) &&
        (spec.kind === "chart" || spec.kind === "theorem" || panels.every((panel) => panel.kind !== spec.kind)),
    );
  return (
    <>
      {panels.map(
        (spec, index) =>
          suits(spec) && (
            <div class="card-head" key={index}>
              <span>{panelKinds[spec.kind].title(study, spec)}</span>
              <Toggle path={`view.panels[${index}].below`} label={t("panel.below")} chip />
              <IconButton
                icon="close"
                label={t("panel.remove")}
                onClick={() => set("view.panels", panels.toSpliced(index, 1))}
              />
            </div>
          ),
      )}
      <Toggle path="view.logClock" label={t("field.logClock")} />
      <NumberField paths={["view.lanes"]} label={t("field.lanes")} whole />
      <div class="buttons">
        {offered.map((spec) => (
          <button key={spec.kind} type="button" onClick={() => set("view.panels", [...panels, spec])}>
            + {t(`panel.${spec.kind}`)}
          </button>
        ))}
      </div>
    </>
  );
}
