import { useMemo } from "preact/hooks";
import { IconButton } from "../controls/IconButton";
import { Panel } from "../panels/Panel";
import { panelKinds } from "../panels/table";
import { Stage } from "../stage/Stage";
import type { PanelSpec } from "../state/scene";
import { charted } from "../state/store";
import type { Study } from "../state/study";
import { suits } from "../state/suits";
import { t } from "../text/catalogue";
import { arrange } from "./arrangement";
import { allViews, enlarge, enlarged, leadOf, tileOf, toggleEnlarged, type View } from "./views";

function Enlarger({ view }: { view: View }) {
  const isLarge = enlarged.value === view;
  const act = () => {
    toggleEnlarged(view);
    document.querySelector(".figure")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <span class="enlarger">
      <IconButton
        icon={isLarge ? "shrink" : "enlarge"}
        label={t(isLarge ? "figure.shrink" : "figure.enlarge")}
        onClick={act}
      />
    </span>
  );
}

/** It follows `charted`, and is not drawn again for anything else. */
export function PanelTile({ index, area, hasCard = true }: { index: number; area?: string; hasCard?: boolean }) {
  const study = charted.value as Study;
  const spec = study.scene.view.panels[index];
  return useMemo(
    () =>
      spec &&
      suits(study, spec) && (
        <Panel key={spec.kind} study={study} spec={spec} path={`view.panels[${index}]`} area={area} hasCard={hasCard}>
          <Enlarger view={index} />
        </Panel>
      ),
    [study, index, area, hasCard],
  );
}

interface PicturesProps {
  study: Study;
  views: View[];
  /** Keeps a stage that is not shown running, as starting it takes a moment. */
  keepsStage: boolean;
  /** Unset where there is no room for a card beside a figure and another tile. */
  roomy: boolean;
}

export function Pictures({ study, views, keepsStage, roomy }: PicturesProps) {
  const lead = leadOf(study, views);
  const order = [lead, ...views.filter((view) => view !== lead)].filter((view) => view !== undefined);
  const hasCard = (view: View) => view === lead && (roomy || views.length === 1);
  const [first = {}, ...others] = order.map((view) => ({
    ...tileOf(study, view),
    ...(!hasCard(view) && { wide: false }),
  }));
  const { columns, rows, areas } = arrange(first, others);
  const areaOf = (view: View) => areas[order.indexOf(view)];
  return (
    <div class="pictures" style={{ gridTemplateColumns: columns, gridTemplateRows: rows }}>
      {(keepsStage || views.includes("stage")) && (
        <section class="stage-tile" hidden={!views.includes("stage")} style={{ gridArea: areaOf("stage") }}>
          <Stage study={study}>
            <Enlarger view="stage" />
          </Stage>
        </section>
      )}
      {views.map(
        (view) => view !== "stage" && <PanelTile key={view} index={view} area={areaOf(view)} hasCard={hasCard(view)} />,
      )}
    </div>
  );
}

/** A tab for each view, where not all are shown. With `toggles`, the tab of an enlarged one brings the others back. */
export function Tabs({ study, shown, toggles }: { study: Study; shown: View[]; toggles: boolean }) {
  const [all, lead] = [allViews(study), leadOf(study, allViews(study)) as View];
  const nameOf = (view: View) => {
    if (view === "stage") return t(study.outline.plane.kind === "graph" ? "stage.tabGraph" : "stage.tab");
    const spec = study.scene.view.panels[view] as PanelSpec;
    return spec.kind === "chart" ? panelKinds.chart.title(study, spec) : t(`tab.${spec.kind}`);
  };
  return (
    <nav class="chips view-tabs" aria-label={t("figure.panels")}>
      {(toggles ? all : [lead, ...all.filter((view) => view !== lead)]).map((view) => (
        <button
          key={view}
          type="button"
          class="chip"
          aria-pressed={shown.includes(view)}
          onClick={() => (toggles ? toggleEnlarged : enlarge)(view)}
        >
          {nameOf(view)}
        </button>
      ))}
    </nav>
  );
}
