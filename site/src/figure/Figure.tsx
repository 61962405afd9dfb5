import { useEffect, useRef } from "preact/hooks";
import { LessonControls } from "../controls/LessonControls";
import { Transport, TransportOptions } from "../controls/Transport";
import { panelKinds } from "../panels/table";
import { onPhone, printing } from "../platform/media";
import { Plain } from "../plot/plain";
import type { Study } from "../scene/study";
import type { View } from "../scene/suits";
import { allViews, suits } from "../scene/suits";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import type { Workspace } from "../workspace/workspace";
import { Legend } from "./Legend";
import { PanelTile, Pictures, Tabs } from "./Pictures";
import { Spoken } from "./Spoken";
import { askedAbout, firstScreen, leadOf, pairOf } from "./views";

/** Notes on this scene that the reader should see. */
function notesOf(workspace: Workspace, study: Study): string[] {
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

/** Sets `watched` while the element is in sight and its tab is shown. */
function watch(workspace: Workspace, element: Element): () => void {
  const { watched } = workspace.playback;
  let inSight = true;
  const update = () => {
    watched.value = inSight && !document.hidden;
  };
  const observer = new IntersectionObserver((entries) => {
    inSight = entries.at(-1)?.isIntersecting ?? true;
    update();
  });
  observer.observe(element);
  document.addEventListener("visibilitychange", update);
  return () => {
    observer.disconnect();
    document.removeEventListener("visibilitychange", update);
  };
}

export interface Parts {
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

function partsOf(workspace: Workspace, study: Study): Parts {
  const { presenting } = workspace.options;
  const all = firstScreen(workspace, study);
  const one = all.find((view) => view === askedAbout(workspace)) ?? (leadOf(workspace, study, all) as View);
  const views = isCompact(workspace) ? [one] : presenting.value ? pairOf(workspace, study, all) : all;
  return { views, playback: true, sliders: true, roomy: !presenting.value };
}

/** The stage, its panels and their controls. */
export function Figure({ study, parts: given }: { study: Study; parts?: Parts }) {
  const workspace = useWorkspace();
  const { embedded, presenting } = workspace.options;
  const { enlarged } = workspace.screen;
  const { onTopic, sourceLesson } = workspace.topic;
  const parts = given ?? partsOf(workspace, study);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => watch(workspace, element.current?.closest("main") as Element), []);
  const notes = notesOf(workspace, study);
  const controls = onTopic.value && !sourceLesson.value?.task && sourceLesson.value?.variant.controls;
  const views = enlarged.value === undefined ? parts.views : [enlarged.value];
  const compact = isCompact(workspace);
  return (
    <div class="figure" ref={element}>
      <Legend study={study} />
      {notes.length > 0 && <p class="note">{notes.join(" ")}</p>}
      {compact && <Tabs study={study} shown={views} toggles={false} />}
      <Plain.Provider value={enlarged.value !== undefined}>
      <Pictures
        study={study}
        views={views}
        keepsStage={!embedded.value || parts.views.includes("stage")}
        roomy={parts.roomy}
      />
      </Plain.Provider>
      {parts.playback && (
        <Transport study={study}>
          {presenting.value
            ? !compact && <Tabs study={study} shown={views} toggles />
            : !compact && <TransportOptions study={study} />}
        </Transport>
      )}
      {parts.sliders && controls && <LessonControls study={study} controls={controls} oneAtATime={compact} />}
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
  const above = [...firstScreen(workspace, study), enlarged.value];
  const indices = allViews(study).filter((view): view is number => !above.includes(view));
  return indices.length === 0 ? null : (
    <div class="below">
      {indices.map((index) => (
        <PanelTile key={index} index={index} />
      ))}
    </div>
  );
}
