import { scaleLinear } from "d3-scale";
import type { Area, Scale } from "../plot/Axes";
import { Label, widthOf } from "../plot/marks";
import { lookOf, theme } from "../plot/theme";
import type { Point } from "../scene/scene";
import type { Study } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { placing, type Series } from "./series";

interface Props {
  study: Study;
  series: Series[];
  plot: { area: Area; x: Scale; y: Scale };
}

/** Marks where each tuned run has spent Tune's budget. The runs are comparable there, and not at their ends. */
export function BudgetMarks({ study, series, plot: { area, x, y } }: Props) {
  const { tuningOf } = useWorkspace().tuning;
  const marks = series.flatMap(({ run, along, curve }) => {
    const found = tuningOf(study, run)?.found;
    if (!found) return [];
    const at = (values: Float64Array) => scaleLinear(run.outline.measuredSteps, values)(found.steps);
    return [{ run, at: [placing(x)(at(along)), placing(y)(at(curve.mean))] as Point }];
  });
  if (marks.length === 0) return null;
  const text = t("tune.budget");
  const across = Math.max(...marks.map(({ at }) => at[0]));
  const onLeft = across + widthOf(text, 13) > area.left + area.width;
  return (
    <g class="budget">
      {marks.map(({ run, at: [px, py] }) => (
        <g key={run.index} stroke={lookOf(run.id).colour} fill="none">
          <path d={`M${px},${area.top}v${area.height}`} stroke-dasharray="2 3" />
          {py >= area.top && py <= area.top + area.height && <circle cx={px} cy={py} r={6.5} stroke-width={2} />}
        </g>
      ))}
      <Label
        at={[across + (onLeft ? -4 : 4), area.top + 10]}
        anchor={onLeft ? "end" : "start"}
        colour={theme.value.muted}
        size={13}
        halo
      >
        {text}
      </Label>
    </g>
  );
}
