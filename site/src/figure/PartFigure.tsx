// The picture of a part: no legend and no menus, and a sentence on how to read it.

import { useRef } from "preact/hooks";
import { LessonControls } from "../controls/LessonControls";
import { Transport } from "../controls/Transport";
import { panelKinds } from "../panels/table";
import { Plain } from "../plot/plain";
import { runName } from "../scene/names";
import { type ListedPart, slidersInAPart } from "../scene/parts";
import type { Study } from "../scene/study";
import type { View } from "../scene/suits";
import { hasText, t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { notesOf } from "./Figure";
import { troubleOf } from "./Legend";
import { Pictures, Tabs } from "./Pictures";
import { Spoken } from "./Spoken";
import { Status } from "./Status";
import { useWatched } from "./useWatched";
import { specOf, viewsOfPart } from "./views";

function howToRead(study: Study, view: View): string {
  const spec = specOf(study, view);
  const kind =
    spec?.kind ?? (study.outline.plane.kind === "graph" ? "graph" : study.scene.view.surface ? "surface" : "map");
  const hasRepeats = study.scene.repeats > 1 && study.runs.some(({ outline }) => !outline.deterministic);
  const hasClasses = kind === "data" && study.outline.scatter?.classes.length;
  const finer = spec?.kind === "assumption" ? spec.shows : hasClasses ? "classes" : hasRepeats && "repeats";
  return t(hasText(`read.${kind}.${finer}`) ? `read.${kind}.${finer}` : `read.${kind}`);
}

function Troubles({ study }: { study: Study }) {
  const troubles = study.runs.flatMap((run) => {
    const trouble = troubleOf(study, run);
    return trouble ? `${runName(study, run)}: ${trouble}.` : [];
  });
  return troubles.length > 0 ? <strong class="diverged">{troubles.join(" ")}</strong> : null;
}

interface PartFigureProps {
  study: Study;
  part: ListedPart;
  /** An embed may choose these for itself. */
  views?: View[];
  playback?: boolean;
  sliders?: boolean;
}

export function PartFigure({ study, part, views: chosen, playback = true, sliders = true }: PartFigureProps) {
  const workspace = useWorkspace();
  const { enlarged, visibleStudy } = workspace.screen;
  const element = useRef<HTMLDivElement>(null);
  useWatched(element);
  const visible = visibleStudy.value as Study;
  const views = enlarged.value === undefined ? (chosen ?? viewsOfPart(study, part)) : [enlarged.value];
  const specs = views.map((view) => specOf(study, view));
  const moves = !part.still && specs.some((spec) => !spec || !panelKinds[spec.kind].still);
  // Where the author has chosen no picture, the text may speak of any.
  const hasTabs = !part.views && !part.task && !chosen && study.scene.view.panels.length > 0;
  const notes = workspace.route.untouchedLesson.value ? [] : notesOf(workspace, study);
  return (
    <Plain.Provider value={true}>
      <div class="figure plain" ref={element}>
        {hasTabs && <Tabs study={study} shown={views} toggles={false} />}
        <Pictures views={views} keepsStage={!workspace.options.embedded.value} roomy={false} />
        <div class="overlaid">
          <Troubles study={visible} />
          <Status study={study} />
        </div>
        {notes.length > 0 && <p class="note">{notes.join(" ")}</p>}
        {playback && moves && <Transport study={study} />}
        <Spoken study={visible} />
      </div>
      {sliders && part.controls && <LessonControls study={study} controls={part.controls} atATime={slidersInAPart} />}
      <p class="how-to-read">{[...new Set(views.map((view) => howToRead(visible, view)))].join(" ")}</p>
    </Plain.Provider>
  );
}
