import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { IconButton } from "../controls/IconButton";
import { Select } from "../controls/Select";
import { Toggle } from "../controls/Toggle";
import { Plain } from "../plot/plain";
import type { View } from "../scene/scene";
import { isNetwork, type Study } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { fitView, zoom } from "./actions";
import { lacksWebGL } from "./host";
import { batchedRun, hasTestNet } from "./useLand";

/** What the stage shows, and the buttons that move it. A part has only the switch between 2-D and 3-D. */
export function StageHeader({ study, children }: { study: Study; children: ComponentChildren }) {
  const workspace = useWorkspace();
  const { edit, set } = workspace.store;
  const { view } = study.scene;
  const isMap = study.outline.plane.kind !== "graph";
  if (useContext(Plain)) {
    return isMap && !lacksWebGL.value ? (
      <button type="button" class="tilter" onClick={() => set("view.surface", !view.surface)}>
        {t(view.surface ? "surface.flat" : "surface.button")}
      </button>
    ) : null;
  }
  const choice = <Name extends "ground" | "plane">(name: Name, values: View[Name][]) => (
    <Select
      path={`view.${name}`}
      label={t(`stage.choose.${name}`)}
      options={values.map((value) => [value, t(`${name}.${value}`)])}
      onChange={(next) => edit((scene) => ({ ...scene, view: { ...scene.view, [name]: next } }))}
      bare
    />
  );
  return (
    <header class="stage-header">
      {isMap && <Toggle path="view.surface" label={t("surface.button")} chip />}
      {isMap && view.surface && !lacksWebGL.value && (
        <>
          <button
            type="button"
            class="chip"
            aria-pressed={view.heights === "log"}
            title={t("surface.logHelp")}
            onClick={() => set("view.heights", view.heights === "log" ? "linear" : "log")}
          >
            {t("surface.log")}
          </button>
          {hasTestNet(study) && <Toggle path="view.testSheet" label={t("surface.test")} chip />}
          {batchedRun(study) && <Toggle path="view.batchSheet" label={t("surface.batch")} chip />}
        </>
      )}
      <span class="stage-choices">
        {isMap && study.outline.hasTestRows && choice("ground", ["train", "test"])}
        {isNetwork(study) && choice("plane", ["principal", "ends"])}
      </span>
      <span class="stage-tools">
        <IconButton icon="plus" label={t("stage.zoomIn")} onClick={() => zoom(workspace, study, 1.5)} />
        <IconButton icon="minus" label={t("stage.zoomOut")} onClick={() => zoom(workspace, study, 1 / 1.5)} />
        <IconButton icon="fit" label={t("stage.fit")} onClick={() => fitView(workspace, study)} />
      </span>
      {children}
    </header>
  );
}
