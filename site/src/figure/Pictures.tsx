import { useContext, useEffect, useMemo } from "preact/hooks";
import { IconButton } from "../controls/IconButton";
import { Panel } from "../panels/Panel";
import { panelKinds } from "../panels/table";
import { Plain } from "../plot/plain";
import type { PanelSpec } from "../scene/scene";
import type { Study } from "../scene/study";
import type { View } from "../scene/suits";
import { allViews, suits } from "../scene/suits";
import { Stage } from "../stage/Stage";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { arrange } from "./arrangement";
import { leadOf, tileOf } from "./views";

function Enlarger({ view }: { view: View }) {
  const { enlarged, toggleEnlarged } = useWorkspace().screen;
  if (useContext(Plain)) return null;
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

/** The panels are drawn again only when `charted` changes. */
export function PanelTile({ index, area, hasCard = true }: { index: number; area?: string; hasCard?: boolean }) {
  const workspace = useWorkspace();
  const { newPanel, visibleCharted } = workspace.screen;
  const [visible, whole] = [visibleCharted.value, workspace.store.charted.value] as [Study, Study];
  const spec = whole.scene.view.panels[index];
  const study = visible.runs.length > 0 || (spec && panelKinds[spec.kind].needsNoRun) ? visible : whole;
  const isNew = newPanel.value === index && spec !== undefined;
  useEffect(() => {
    if (!isNew) return;
    document.querySelector(`[data-panel="view.panels[${index}]"]`)?.scrollIntoView({ block: "nearest" });
    newPanel.value = null;
  }, [isNew]);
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
  views: View[];
  /** Keeps a stage that is not shown running, as starting it takes a moment. */
  keepsStage: boolean;
  /** Unset where there is no room for a card beside a figure and another tile. */
  roomy: boolean;
}

export function Pictures({ views, keepsStage, roomy }: PicturesProps) {
  const study = useWorkspace().screen.visibleStudy.value as Study;
  const isPlain = useContext(Plain);
  const lead = isPlain ? views[0] : leadOf(study, views);
  const order = [lead, ...views.filter((view) => view !== lead)].filter((view) => view !== undefined);
  const hasCard = (view: View) => view === lead && (roomy || views.length === 1);
  const [first = {}, ...others] = order.map((view) => ({
    ...tileOf(study, view),
    ...(!hasCard(view) && { wide: false }),
  }));
  const { columns, rows, areas } = arrange(first, others);
  // A part's pictures are equally large, and the style sheet places them.
  const areaOf = (view: View) => (isPlain ? ["first", "second"] : areas)[order.indexOf(view)];
  return (
    <div
      class="pictures"
      data-count={views.length}
      style={isPlain ? undefined : { gridTemplateColumns: columns, gridTemplateRows: rows }}
    >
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
  const workspace = useWorkspace();
  const { enlarge, toggleEnlarged } = workspace.screen;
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
