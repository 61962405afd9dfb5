import { IconButton } from "../controls/IconButton";
import { NumberField } from "../controls/NumberField";
import { Toggle } from "../controls/Toggle";
import { panelKinds } from "../panels/table";
import { type PanelSpec, withUpdate } from "../state/scene";
import { edit } from "../state/store";
import type { Study } from "../state/study";
import { suits, withPanels } from "../state/suits";
import { t } from "../text/catalogue";

const editPanels = (update: (panels: PanelSpec[]) => PanelSpec[]) =>
  edit((scene) => withUpdate(scene, "view.panels", update));

export function PanelSettings({ study }: { study: Study }) {
  const { panels } = study.scene.view;
  const shown = panels.filter((spec) => suits(study, spec));
  const offered = Object.keys(panelKinds)
    .map((kind) => ({ kind, below: shown.some((panel) => !panel.below) }) as PanelSpec)
    .filter(
      (spec) =>
        suits(study, spec) &&
        (spec.kind === "chart" || spec.kind === "theorem" || panels.every((panel) => panel.kind !== spec.kind)),
    );
  return (
    <>
      {panels.map((spec, index) => (
        <div class="card-head" key={index}>
          <span>{panelKinds[spec.kind].title(study, spec)}</span>
          {shown.includes(spec) ? (
            <Toggle path={`view.panels[${index}].below`} label={t("panel.below")} chip />
          ) : (
            <small class="aside">{t("panel.idle")}</small>
          )}
          <IconButton
            icon="close"
            label={t("panel.remove")}
            onClick={() => editPanels((all) => all.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Toggle path="view.logClock" label={t("field.logClock")} />
      <NumberField paths={["view.lanes"]} label={t("field.lanes")} whole />
      {shown.length < study.outline.maxPanels ? (
        <div class="buttons">
          {offered.map((spec) => (
            <button key={spec.kind} type="button" onClick={() => editPanels((all) => withPanels(study, all, [spec]))}>
              + {t(`panel.${spec.kind}`)}
            </button>
          ))}
        </div>
      ) : (
        <p class="aside">{t("panel.full", { max: study.outline.maxPanels })}</p>
      )}
    </>
  );
}
