import { useEffect, useMemo, useRef } from "preact/hooks";
import { LessonControls } from "../controls/LessonControls";
import { Transport } from "../controls/Transport";
import { Panel } from "../panels/Panel";
import { panelKinds } from "../panels/table";
import { dataInStorage } from "../share/address";
import { Stage } from "../stage/Stage";
import { onTopic, sourceLesson } from "../state/lessons";
import { watched } from "../state/playback";
import type { PanelSpec } from "../state/scene";
import { charted } from "../state/store";
import type { Study } from "../state/study";
import { suits } from "../state/suits";
import { t } from "../text/catalogue";
import { Legend } from "./Legend";
import { Spoken } from "./Spoken";

/** Panels beside the stage stand in one column, unless there are many, one has a card beside its figure, or the first is broad. */
function layoutOf(specs: PanelSpec[]): "column" | "grid" | "wide" | "broad" {
  const kinds = specs.map(({ kind }) => panelKinds[kind]);
  if (kinds.some(({ Figure, Card }) => Figure && Card)) return "wide";
  if (kinds[0]?.broad) return "broad";
  return kinds.length > 2 || (kinds.length === 2 && kinds.some(({ Card }) => Card)) ? "grid" : "column";
}

/** What is worth a sentence about this scene. */
function notesOf(study: Study): string[] {
  const { scene, outline } = study;
  const idle = scene.view.panels.filter((spec) => !suits(study, spec));
  const titles = idle.map((spec) => panelKinds[spec.kind].title(study, spec)).join("; ");
  return [
    ...outline.notes.map(({ key, args }) => t(key, args)),
    scene.runs.some(({ step }) => step.kind === "pl") && t("page.plNote"),
    dataInStorage.value && t("link.inStorage"),
    idle.length > 0 && t("page.idlePanels", { titles, minima: outline.minima.length }),
  ].filter((note) => typeof note === "string");
}

const shownPanels = (study: Study, indices: number[]) =>
  study.scene.view.panels
    .map((spec, index) => ({ spec, path: `view.panels[${index}]` }))
    .filter(({ spec }, index) => indices.includes(index) && suits(study, spec));

export function Panels({ indices, place }: { indices: number[]; place: "beside" | "below" }) {
  const study = charted.value as Study;
  return useMemo(() => {
    const shown = shownPanels(study, indices);
    if (shown.length === 0) return null;
    return (
      <div class={place} data-layout={layoutOf(shown.map(({ spec }) => spec))}>
        {shown.map(({ spec, path }) => (
          <Panel key={`${path} ${spec.kind}`} study={study} spec={spec} path={path} />
        ))}
      </div>
    );
  }, [study, String(indices)]);
}

/** Sets `watched` while the element is in sight and its tab is shown. */
function watch(element: Element): () => void {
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
  stage: boolean;
  /** Indices of the panels beside it. */
  panels: number[];
  playback: boolean;
  sliders: boolean;
}

export const firstScreen = ({ scene }: Study): Parts => ({
  stage: true,
  panels: scene.view.panels.flatMap(({ below }, index) => (below ? [] : index)),
  playback: true,
  sliders: true,
});

/** The stage, its panels and their controls. */
export function Figure({ study, parts = firstScreen(study) }: { study: Study; parts?: Parts }) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => watch(element.current?.closest("main") as Element), []);
  const notes = notesOf(study);
  const controls = onTopic.value && sourceLesson.value?.variant.controls;
  return (
    <div class="figure" ref={element}>
      <Legend study={study} />
      {notes.length > 0 && <p class="note">{notes.join(" ")}</p>}
      <div
        class="pictures"
        data-stage={parts.stage}
        data-roomy={layoutOf(shownPanels(study, parts.panels).map(({ spec }) => spec)) !== "column"}
      >
        {parts.stage && <Stage study={study} />}
        <Panels indices={parts.panels} place="beside" />
      </div>
      {parts.playback && <Transport study={study} />}
      {parts.sliders && controls && <LessonControls study={study} controls={controls} />}
      <Spoken study={study} />
    </div>
  );
}
