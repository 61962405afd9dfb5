// What stands at the edges of the stage, whatever the paths do: its captions and its buttons.
import type { Area } from "../plot/Axes";
import { widthOf } from "../plot/marks";
import type { Point } from "../state/scene";
import { sliceOf } from "../state/slice";
import { type Study, showsTest } from "../state/study";
import { t } from "../text/catalogue";
import type { Viewport } from "./camera";
import type { Taken } from "./placement";

/** From the bottom up. */
export function captionsOf(study: Study, width: number): string[] {
  const { outline, runs } = study;
  const captions: string[] = [];
  const slice = sliceOf(study);
  if (slice) {
    const loss = t(showsTest(study) ? "ground.test" : "ground.train");
    // Rounded down, so that 100 % means all of it.
    const share = Math.floor(100 * slice.share + 1e-6);
    return [t("stage.held", { share }), t("stage.plane", { loss, dimension: outline.dimension })];
  }
  if (outline.plane.kind === "slice") {
    const through = outline.constants.xStar.length > 0 ? "x*" : "0";
    captions.push(t("stage.projected"), t("stage.slice", { through, dimension: outline.dimension }));
  }
  if (showsTest(study) && outline.plane.kind !== "graph") captions.push(t("ground.test"));
  if (runs.some((run) => run.outline.trailSteps.length <= run.outline.steps) && outline.plane.kind !== "graph")
    captions.push(t(width > 280 ? "stage.thinned" : "stage.thinnedShort"));
  return captions;
}

export const captionPlace = ({ left, top, height }: Area, line: number): Point => [
  left + 8,
  top + height - 12 - 17 * line,
];

/** The places that no label may take. */
export function furnitureOf({ outline }: Study, { area }: Viewport, captions: string[]): Taken[] {
  // The buttons stand along the top, two labels high.
  const halfWidth = outline.hasTestRows || outline.plane.kind === "trajectory" ? area.width / 2 : 56;
  return [
    ...[12, 30].map((down): Taken => ({ at: [area.left + area.width - halfWidth, area.top + down], halfWidth })),
    ...captions.map((caption, line): Taken => {
      const [[left, middle], half] = [captionPlace(area, line), widthOf(caption, 13) / 2];
      return { at: [left + half, middle], halfWidth: half };
    }),
  ];
}
