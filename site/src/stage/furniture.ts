// What stands at the edges of the stage, whatever the paths do: its caption and its key.
import { range } from "d3-array";
import { widthOf, wrapped } from "../plot/marks";
import type { Point } from "../state/scene";
import { sliceOf } from "../state/slice";
import { type Study, showsTest } from "../state/study";
import { t } from "../text/catalogue";
import type { Viewport } from "./camera";
import { lacksWebGL } from "./host";
import type { Taken } from "./placement";

function sentencesOf(study: Study, { pose, area }: Viewport): string[] {
  const { outline, runs, scene } = study;
  const slice = sliceOf(study);
  if (outline.plane.kind === "graph") return [];
  if (scene.view.surface && lacksWebGL.value) return [t("surface.noWebGL")];
  const isProjected = slice || outline.plane.kind === "slice";
  const height = pose && isProjected ? [t("surface.projected")] : [];
  // Rounded down, so that 100 % means all of it.
  const share = Math.floor(100 * (slice?.share ?? 0) + 1e-6);
  if (slice)
    return [t("stage.plane", { loss: t(showsTest(study) ? "ground.test" : "ground.train"), share }), ...height];
  const through = outline.constants.xStar.length > 0 ? "x*" : "0";
  const isThinned = runs.some((run) => run.outline.trailSteps.length <= run.outline.steps);
  return [
    isProjected ? t("stage.slice", { through, dimension: outline.dimension }) : [],
    showsTest(study) && !pose ? `${t("ground.test")}.` : [],
    height,
    isThinned ? t(area.width > 280 ? "stage.thinned" : "stage.thinnedShort") : [],
  ].flat();
}

/** The lines of the caption, from the bottom up. */
export const captionsOf = (study: Study, viewport: Viewport): string[] =>
  wrapped(sentencesOf(study, viewport).join(" "), viewport.area.width + (viewport.pose ? 50 : -12), 13).reverse();

/** The surface has no axis below it, so its caption stands there. */
export const captionPlace = ({ area: { left, top, height }, pose }: Viewport, line: number): Point =>
  pose ? [4, top + height + 30 - 15 * line] : [left + 6, top + height - 11 - 15 * line];

/** The places that no label may take. */
export function furnitureOf(viewport: Viewport, captions: string[], keyHeight: number): Taken[] {
  const { left, top, width } = viewport.area;
  return [
    ...range(0, keyHeight, 16).map(
      (down): Taken => ({ at: [left + width / 2, top + 12 + down], halfWidth: width / 2 }),
    ),
    ...captions.map((caption, line): Taken => {
      const [[from, middle], half] = [captionPlace(viewport, line), widthOf(caption, 13) / 2];
      return { at: [from + half, middle], halfWidth: half };
    }),
  ];
}
