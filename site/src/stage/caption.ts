// What the stage says under its axes.

import { type Study, showsTest } from "../scene/study";
import { t } from "../text/catalogue";
import type { Workspace } from "../workspace/workspace";
import { lacksWebGL } from "./host";

export function captionOf(
  workspace: Workspace,
  study: Study,
  isRaised: boolean,
  width: number,
  isPlain: boolean,
): string[] {
  const { sliceOf } = workspace.slice;
  const { outline, runs, scene } = study;
  const slice = sliceOf(study);
  if (outline.plane.kind === "graph") return [];
  if (scene.view.surface && lacksWebGL.value) return [t("surface.noWebGL")];
  const isProjected = slice || outline.plane.kind === "slice";
  const height = isRaised && isProjected ? [t("surface.projected")] : [];
  // Rounded down, so that 100 % means all of it.
  const share = Math.floor(100 * (slice?.share ?? 0) + 1e-6);
  if (slice)
    return [
      t(isPlain ? "stage.planePlain" : "stage.plane", {
        loss: t(showsTest(study) ? "ground.test" : "ground.train"),
        share,
      }),
      ...height,
    ];
  const through = outline.constants.xStar.length > 0 ? "x*" : "0";
  const isThinned = runs.some((run) => run.outline.trailSteps.length <= run.outline.steps);
  return [
    isProjected ? t(isPlain ? "stage.slicePlain" : "stage.slice", { through, dimension: outline.dimension }) : [],
    showsTest(study) && !isRaised ? `${t("ground.test")}.` : [],
    height,
    isThinned && !isPlain ? t(width > 350 ? "stage.thinned" : "stage.thinnedShort") : [],
  ].flat();
}
