// The contours under the paths, and for the surface its heights and its nets.

import { scaleLinear, scaleSymlog } from "d3-scale";
import { useMemo } from "preact/hooks";
import type { Contours } from "../generated/engine";
import type { Relief } from "../generated/stage";
import type { Stroke } from "../plot/KeyRow";
import { lookOf, theme } from "../plot/theme";
import { stepOf } from "../scene/cursor";
import { runName } from "../scene/names";
import type { Window } from "../scene/scene";
import { isNetwork, type Run, type Study, showsTest } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { useQuery } from "../workspace/useQuery";
import { channels } from "./frame";
import type { Land } from "./painter";

/** Takes a loss to a height from 0 to 1, and back. */
export interface HeightScale {
  isLog: boolean;
  of(loss: number): number;
  invert(height: number): number;
}

/** Logarithmic heights count from the lowest point, as the contours do. The scale makes room for a net of the test loss. */
function heightScaleOf(
  { span: [low, high] = [0, 1], knee = 1 }: Contours,
  test: Contours | undefined,
  isLog: boolean,
): HeightScale {
  const scale = (isLog ? scaleSymlog().constant(knee / 8) : scaleLinear()).domain([
    0,
    Math.max(high, test?.span?.[1] ?? high) - low,
  ]);
  return { isLog, of: (loss) => scale(loss - low), invert: (height) => low + scale.invert(height) };
}

const reliefOf = (
  { window, columns, rows, heights = new Float64Array() }: Contours,
  of: (loss: number) => number,
): Relief => ({
  window,
  columns,
  rows,
  heights: Float32Array.from(heights, (loss) => (Number.isFinite(loss) ? of(loss) : Number.NaN)),
});

export const hasTestNet = (study: Study): boolean =>
  (study.outline.hasTestRows && !showsTest(study)) || study.outline.canShift;

/** The run whose batch can lie over the surface. */
export const batchedRun = ({ runs }: Study): Run | undefined => runs.find(({ spec }) => spec.batch !== "full");

export function useLand(study: Study, window: Window, raised: boolean) {
  const workspace = useWorkspace();
  const { position } = workspace.playback;
  const { sliceOf } = workspace.slice;
  const { view } = study.scene;
  const plane = sliceOf(study)?.plane ?? null;
  const hasMap = study.outline.plane.kind !== "graph" && (!isNetwork(study) || plane);
  // While a problem is edited, its last landscape stays for the moment until the next is ready.
  const family = `${study.scene.problem.kind} ${study.outline.dimension}`;
  const contours =
    useQuery(
      hasMap ? { job: "contours", args: { window, plane, test: showsTest(study) }, about: study } : null,
      family,
    ) ?? null;

  const run = hasMap && raised && view.batchSheet ? batchedRun(study) : undefined;
  const step = run ? Math.max(Math.ceil(stepOf(study, run, position.value)), 1) : 0;
  const wantsTest = hasMap && raised && view.testSheet && hasTestNet(study);
  const test = useQuery(
    wantsTest ? { job: "testNet", args: { window, plane, shift: view.shift }, about: study } : null,
  );
  const batch = useQuery(
    run ? { job: "batchNet", args: { window, plane, run: run.index, step }, about: study } : null,
    run?.results,
  );

  const scale = useMemo(
    () => (contours && raised ? heightScaleOf(contours, test, view.heights === "log") : undefined),
    [contours, test, raised, view.heights],
  );
  const relief = useMemo(
    () =>
      contours && scale ? reliefOf(contours, (loss) => scale.of(Math.min(loss, contours.span?.[1] ?? loss))) : null,
    [scale],
  );
  const grids = [
    test && { grid: test, name: t("ground.test"), colour: theme.value.net },
    batch &&
      run && {
        grid: batch,
        name: t("surface.batchOf", { run: runName(study, run) }),
        colour: lookOf(run.id).colour,
      },
  ].filter((net) => net !== undefined);
  const nets = useMemo(
    () =>
      scale ? grids.map(({ grid, colour }) => ({ relief: reliefOf(grid, scale.of), colour: channels(colour) })) : [],
    [scale, test, batch, theme.value],
  );
  const land = useMemo((): Land => ({ contours, relief, nets }), [contours, relief, nets]);
  return { land, scale, family, strokes: grids.map(({ name, colour }): Stroke => ({ name, colour, width: 1.2 })) };
}
