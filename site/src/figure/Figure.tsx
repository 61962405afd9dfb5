import { useMemo, useRef } from "preact/hooks";
import { LessonControls } from "../controls/LessonControls";
import { Transport, TransportOptions } from "../controls/Transport";
import { panelKinds } from "../panels/table";
import { onPhone, printing } from "../platform/media";
import { figureControlsOf, measures } from "../scene/parts";
import type { Study } from "../scene/study";
import type { View } from "../scene/suits";
import { allViews, suits } from "../scene/suits";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import type { Workspace } from "../workspace/workspace";
import { Legend } from "./Legend";
import { PanelTile, Pictures, Tabs } from "./Pictures";
import { Spoken } from "./Spoken";
import { useWatched } from "./useWatched";
import { firstScreen, leadOf, pairOf, specOf } from "./views";

/** Notes on this scene that the reader should see. */
export function notesOf(workspace: Workspace, study: Study): string[] {
  const { dataInStorage } = workspace.address;
  const { scene, outline } = study;
  const idle = scene.view.panels.filter((spec) => !suits(study, spec));
  const titles = idle.map((spec) => panelKinds[spec.kind].title(study, spec)).join("; ");
  return [
    ...outline.notes.map(({ key, args }) => t(key, args)),
    scene.runs.some(({ step }) => step.kind === "pl") && t("page.plNote"),
    dataInStorage.value && t("link.inStorage"),
    idle.length > 0 &&
      t(outline.minima.length > 0 || scene.problem.kind === "formula" ? "page.idlePanels" : "page.idleOthers", {
        titles,
        minima: outline.minima.length,
      }),
  ].filter((note) => typeof note === "string");
}

export interface Contents {
  views: View[];
  playback: boolean;
  sliders: boolean;
  /** Whether a card fits beside its figure and another tile. */
  roomy: boolean;
}

const isCompact = (workspace: Workspace): boolean => {
  const { embedded } = workspace.options;
  return onPhone.value && !embedded.value && !printing.value;
};

/** A task's first screen also has the chart of what its goal measures. */
function viewsAbove(workspace: Workspace, study: Study): View[] {
  const [usual, task] = [firstScreen(study), workspace.tasks.openTask.value];
  const charts = allViews(study).filter((view) => measures(specOf(study, view), task));
  return charts.some((view) => usual.includes(view)) ? usual : [...usual, ...charts.slice(0, 1)];
}

function contentsOf(workspace: Workspace, study: Study): Contents {
  const { presenting } = workspace.options;
  const all = viewsAbove(workspace, study);
  const views = isCompact(workspace) ? [leadOf(study, all) as View] : presenting.value ? pairOf(study, all) : all;
  return { views, playback: true, sliders: true, roomy: !presenting.value };
}

/** The stage, its panels and their controls. */
export function Figure({ study, contents: given }: { study: Study; contents?: Contents }) {
  const workspace = useWorkspace();
  const { embedded, presenting } = workspace.options;
  const { enlarged } = workspace.screen;
  const { onTopic, sourceLesson } = workspace.topic;
  const contents = given ?? contentsOf(workspace, study);
  const element = useRef<HTMLDivElement>(null);
  useWatched(element);
  const notes = notesOf(workspace, study);
  const { part, task, variant } = sourceLesson.value ?? {};
  const planned = useMemo(() => (part ? figureControlsOf(part) : variant?.controls), [part, variant]);
  const controls = onTopic.value && !task && planned;
  const views = enlarged.value === undefined ? contents.views : [enlarged.value];
  const compact = isCompact(workspace);
  return (
    <div class="figure" ref={element}>
      <Legend study={study} />
      {notes.length > 0 && <p class="note">{notes.join(" ")}</p>}
      {compact && <Tabs study={study} shown={views} toggles={false} />}
      <Pictures views={views} keepsStage={!embedded.value || contents.views.includes("stage")} roomy={contents.roomy} />
      {contents.playback && (
        <Transport study={study}>
          {presenting.value
            ? !compact && <Tabs study={study} shown={views} toggles />
            : !compact && <TransportOptions study={study} />}
        </Transport>
      )}
      {contents.sliders && controls && (
        <LessonControls study={study} controls={controls} atATime={compact ? 1 : undefined} />
      )}
      <Spoken study={study} />
    </div>
  );
}

/** What stands under the first screen. On a phone the panels have tabs instead. */
export function Below({ study }: { study: Study }) {
  const workspace = useWorkspace();
  const { presenting } = workspace.options;
  const { enlarged } = workspace.screen;
  if (presenting.value) return null;
  if (isCompact(workspace)) return <TransportOptions study={study} />;
  const above = [...viewsAbove(workspace, study), enlarged.value];
  const indices = allViews(study).filter((view): view is number => !above.includes(view));
  return indices.length === 0 ? null : (
    <div class="below">
      {indices.map((index) => (
        <PanelTile key={index} index={index} />
      ))}
    </div>
  );
}
