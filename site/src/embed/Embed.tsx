import { useLayoutEffect } from "preact/hooks";
import { Figure, type Parts } from "../page/Figure";
import { Loading } from "../page/Loading";
import { Notice } from "../page/Notice";
import { allViews, firstScreen, leadOf, matching, viewNamed } from "../page/views";
import { sourceLesson } from "../state/lessons";
import { isOwn } from "../state/library";
import { options } from "../state/options";
import { awake } from "../state/sleep";
import { study } from "../state/store";
import type { Study } from "../state/study";
import { t } from "../text/catalogue";

const cramped = matching("(max-width: 719px), (max-height: 399px)");
const small = matching("(max-width: 859px), (max-height: 479px)");

/** What the address chooses, or else as much of the page's first screen as there is room for. */
function partsOf(current: Study): Parts {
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

/** Only the figure, filling its frame. */
export function Embed() {
  useLayoutEffect(() => {
    document.documentElement.classList.add("embedded");
    return () => document.documentElement.classList.remove("embedded");
  }, []);
  const current = study.value;
  const own = sourceLesson.value && isOwn(sourceLesson.value.lesson);
  return (
    <main data-cramped={cramped.value} data-own={own}>
      <h1 class="unseen">SGD Lab</h1>
      {current ? <Figure study={current} parts={partsOf(current)} /> : awake.value && <Loading />}
      {own && <span class="provenance">{t("course.notOurs")}</span>}
      {current && <Notice />}
    </main>
  );
}
