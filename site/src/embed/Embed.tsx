import { useLayoutEffect } from "preact/hooks";
import { Provenance } from "../course/Provenance";
import { type Contents, Figure } from "../figure/Figure";
import { Loading } from "../figure/Loading";
import { Notices } from "../figure/Notice";
import { PartFigure } from "../figure/PartFigure";
import { firstScreen, leadOf } from "../figure/views";
import { matching } from "../platform/media";
import type { Study } from "../scene/study";
import { allViews, viewNamed } from "../scene/suits";
import { useWorkspace } from "../workspace/context";
import { isOwn } from "../workspace/library";
import type { Workspace } from "../workspace/workspace";

const cramped = matching("(max-width: 719px), (max-height: 399px)");
const small = matching("(max-width: 859px), (max-height: 479px)");

/** What the address chooses, or else as much of the page's first screen as there is room for. */
function contentsOf(workspace: Workspace, current: Study): Contents {
  const { options } = workspace.options;
  const all = firstScreen(current);
  const lead = leadOf(current, all);
  const named = options.value.panels?.split(",").map(viewNamed);
  const controls = options.value.controls?.split(",") ?? (cramped.value ? ["playback"] : ["playback", "sliders"]);
  const usual = small.value
    ? all.filter((view, i) => view === "stage" || (lead === "stage" ? i === 1 : view === lead))
    : all;
  return {
    views: named ? allViews(current).filter((view) => named.includes(view)) : usual,
    roomy: !small.value,
    playback: controls.includes("playback"),
    sliders: controls.includes("sliders"),
  };
}

function Shown({ study }: { study: Study }) {
  const workspace = useWorkspace();
  const [part, contents] = [workspace.reading.partShown.value, contentsOf(workspace, study)];
  if (!part) return <Figure study={study} contents={contents} />;
  const views =
    workspace.options.options.value.panels && contents.views.length > 0 ? contents.views.slice(0, 2) : undefined;
  return <PartFigure study={study} part={part} {...contents} views={views} />;
}

/** Only the figure, filling its frame. */
export function Embed() {
  const workspace = useWorkspace();
  const { awake } = workspace.sleep;
  const { study } = workspace.store;
  const { sourceLesson } = workspace.topic;
  useLayoutEffect(() => {
    document.documentElement.classList.add("embedded");
    return () => document.documentElement.classList.remove("embedded");
  }, []);
  const current = study.value;
  const own = sourceLesson.value && isOwn(sourceLesson.value.lesson);
  return (
    <main data-cramped={cramped.value} data-own={own} data-reading={Boolean(workspace.reading.partShown.value)}>
      <h1 class="unseen">SGD Lab</h1>
      {current ? <Shown study={current} /> : awake.value && <Loading />}
      {sourceLesson.value && <Provenance lesson={sourceLesson.value.lesson} />}
      {current && <Notices />}
    </main>
  );
}
