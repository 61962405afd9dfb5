import { ignoreSecondClick } from "../controls/doubleClick";
import { NumberField } from "../controls/NumberField";
import { RemoveButton } from "../controls/RemoveButton";
import { Toggle } from "../controls/Toggle";
import { panelKinds } from "../panels/table";
import { onPhone } from "../platform/media";
import { withUpdate } from "../scene/paths";
import type { PanelSpec, Unfilled } from "../scene/scene";
import type { Study } from "../scene/study";
import { suits, withPanels } from "../scene/suits";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import type { Workspace } from "../workspace/workspace";

const editPanels = (workspace: Workspace, update: (panels: PanelSpec[]) => Unfilled<PanelSpec>[]) => {
  const { edit } = workspace.store;
  return edit((scene) => withUpdate(scene, "view.panels", update));
};

/** Adds a panel and brings it into view, which on a phone means choosing its tab. */
async function addPanel(workspace: Workspace, study: Study, spec: Unfilled<PanelSpec>): Promise<void> {
  const { enlarge, newPanel } = workspace.screen;
  const { latest } = workspace.store;
  if (await editPanels(workspace, (all) => withPanels(study, all, [spec]))) return;
  const index = (latest.value?.view.panels.length ?? 0) - 1;
  enlarge(onPhone.value ? index : undefined);
  newPanel.value = index;
}

export function PanelSettings({ study }: { study: Study }) {
  const workspace = useWorkspace();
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
          <RemoveButton
            label={t("panel.remove")}
            onClick={() => editPanels(workspace, (all) => all.filter((other) => other !== spec))}
          />
        </div>
      ))}
      <Toggle path="view.logClock" label={t("field.logClock")} />
      <NumberField paths={["view.lanes"]} label={t("field.lanes")} whole />
      {shown.length < study.outline.maxPanels ? (
        <div class="buttons">
          {offered.map((spec) => (
            <button
              key={spec.kind}
              type="button"
              onClick={() => {
                ignoreSecondClick();
                addPanel(workspace, study, spec);
              }}
            >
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
