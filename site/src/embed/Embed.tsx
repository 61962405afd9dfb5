import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Figure, firstScreen, type Parts } from "../page/Figure";
import { Loading } from "../page/Loading";
import { Notice } from "../page/Notice";
import { sourceLesson } from "../state/lessons";
import { isOwn } from "../state/library";
import { options } from "../state/options";
import { awake } from "../state/sleep";
import { study } from "../state/store";
import type { Study } from "../state/study";
import { t } from "../text/catalogue";

const small = matchMedia("(max-width: 719px), (max-height: 399px)");
const cramped = signal(small.matches);
small.addEventListener("change", () => {
  cramped.value = small.matches;
});

/** What the address chooses, or else as much of the page's first screen as there is room for. */
function partsOf(current: Study): Parts {
  const beside = firstScreen(current).panels;
  const panels = options.value.panels?.split(",");
  const controls = options.value.controls?.split(",") ?? (cramped.value ? ["playback"] : ["playback", "sliders"]);
  return {
    stage: panels?.includes("stage") ?? true,
    panels: panels?.map((number) => Number(number) - 1) ?? beside.slice(0, cramped.value ? 1 : undefined),
    playback: controls.includes("playback"),
    sliders: controls.includes("sliders"),
  };
}

/** Only the figure, filling its frame. */
export function Embed() {
  useLayoutEffect(() => {
    document.documentElement.classList.add("embedded");
    return () => document.documentElement.classList.remove("embedded");
  }, []);
  const current = study.value;
  return (
    <main data-cramped={cramped.value}>
      <h1 class="unseen">SGD Lab</h1>
      {current ? <Figure study={current} parts={partsOf(current)} /> : awake.value && <Loading />}
      {sourceLesson.value && isOwn(sourceLesson.value.lesson) && <span class="provenance">{t("course.notOurs")}</span>}
      {current && <Notice />}
    </main>
  );
}
