import type { Area } from "../plot/Axes";
import type { Stroke } from "../plot/KeyRow";
import { lookOf, theme } from "../plot/theme";
import { indexAt, stepOf } from "../scene/cursor";
import type { Run, Study } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import type { Workspace } from "../workspace/workspace";
import type { Viewport } from "./camera";

const binWidth = 7;

function countsOf(workspace: Workspace, study: Study, run: Run, { area, x }: Viewport): number[] {
  const { position } = workspace.playback;
  const { measuredSteps } = run.outline;
  const counts = new Array<number>(Math.floor(area.width / binWidth)).fill(0);
  const first = 2 * indexAt(measuredSteps, stepOf(study, run, position.value));
  for (const points of run.results.cloud.value) {
    for (let i = first; i < points.length; i += 2 * measuredSteps.length) {
      const bin = Math.floor((x(points[i] as number) - area.left) / binWidth);
      if (bin >= 0 && bin < counts.length) counts[bin] = (counts[bin] as number) + 1;
    }
  }
  return counts;
}

export const repeated = ({ runs }: Study): Run[] => runs.filter((run) => run.outline.sampled > 1);

export function histogramBox(study: Study, area: Area): Area {
  const height = repeated(study).length > 0 ? 0.2 * area.height : 0;
  return { ...area, top: area.top + area.height - height, height };
}

/** The key to a Histogram. */
export const histogramStrokes = (study: Study): Stroke[] =>
  repeated(study)
    .slice(0, 1)
    .map(({ id }) => ({ name: t("stage.histogram"), colour: lookOf(id).colour, width: 9 }));

/** Where the repeats are along the foot of a graph, in a lane for each run. */
export function Histogram({ study, viewport }: { study: Study; viewport: Viewport }) {
  const workspace = useWorkspace();
  const runs = repeated(study);
  const { left, top, height } = histogramBox(study, viewport.area);
  const lane = height / runs.length;
  return (
    <>
      {runs.map((run, row) => {
        const counts = countsOf(workspace, study, run, viewport);
        const unit = (lane - 2) / Math.max(...counts, 1);
        const base = top + height - (runs.length - 1 - row) * lane;
        const bars = counts.map((count, bin) =>
          count > 0
            ? `M${left + bin * binWidth},${base}v${-Math.max(count * unit, 1).toFixed(1)}h${binWidth - 1}V${base}z`
            : "",
        );
        return (
          <path
            key={run.index}
            class="histogram"
            d={bars.join("")}
            fill={lookOf(run.id).colour}
            stroke={theme.value.paper}
            paint-order="stroke"
          />
        );
      })}
    </>
  );
}
