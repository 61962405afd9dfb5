// The contours under the paths, and for the surface its heights and its sheets.
import { scaleLinear, scaleSymlog } from "d3-scale";
import { useMemo } from "preact/hooks";
import type { Contours } from "../generated/engine";
import type { Relief } from "../generated/stage";
import type { Stroke } from "../plot/KeyRow";
import { stepOf } from "../state/cursor";
import { runName } from "../state/names";
import { position } from "../state/playback";
import type { Window } from "../state/scene";
import { sliceOf } from "../state/slice";
import { isNetwork, type Run, type Study, showsTest } from "../state/study";
import { lookOf, theme } from "../state/theme";
import { useJob } from "../state/useJob";
import { t } from "../text/catalogue";
import { channels } from "./frame";
import type { Land } from "./painter";

/** Takes a loss to a height from 0 to 1, and back. */
export interface HeightScale {
  isLog: boolean;
  of(loss: number): number;
  invert(height: number): number;
}

/** Logarithmic heights count from the lowest point, as the contours do. The scale makes room for a sheet of the test loss. */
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

export const hasTestSheet = (study: Study): boolean =>
  (study.outline.hasTestRows && !showsTest(study)) || study.outline.canShift;

/** The run whose batch can lie over the surface. */
export const batchedRun = ({ runs }: Study): Run | undefined => runs.find(({ spec }) => spec.batch !== "full");

export function useLand(study: Study, window: Window, raised: boolean) {
  const { view } = study.scene;
  const plane = sliceOf(study)?.plane ?? null;
  const hasMap = study.outline.plane.kind !== "graph" && (!isNetwork(study) || plane);
  // While a problem is edited, its last landscape stays for the moment until the next is ready.
  const family = `${study.scene.problem.kind} ${study.outline.dimension}`;
  const request = { window, plane, depends: study.problemId };
  const contours =
    useJob(study.source, "contours", hasMap ? { ...request, test: showsTest(study) } : null, family) ?? null;

  const run = hasMap && raised && view.batchSheet ? batchedRun(study) : undefined;
  const step = run ? Math.max(Math.ceil(stepOf(study, run, position.value)), 1) : 0;
  const wantsTest = hasMap && raised && view.testSheet && hasTestSheet(study);
  const test = useJob(study.source, "overlay", wantsTest ? { ...request, shift: view.shift, run: 0, step: 0 } : null);
  const batch = useJob(
    study.source,
    "overlay",
    run ? { ...request, shift: 0, run: run.index, step } : null,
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
  const nets = [
    test && { grid: test, name: t("ground.test"), colour: theme.value.sheet },
    batch &&
      run && {
        grid: batch,
        name: t("surface.batchOf", { run: runName(study, run) }),
        colour: lookOf(run.spec.style).colour,
      },
  ].filter((net) => net !== undefined);
  const sheets = useMemo(
    () =>
      scale ? nets.map(({ grid, colour }) => ({ relief: reliefOf(grid, scale.of), colour: channels(colour) })) : [],
    [scale, test, batch, theme.value],
  );
  const land = useMemo((): Land => ({ contours, relief, sheets }), [contours, relief, sheets]);
  return { land, scale, family, strokes: nets.map(({ name, colour }): Stroke => ({ name, colour, width: 1.2 })) };
}
