import { scaleLinear, scaleLog } from "d3-scale";
import { useContext } from "preact/hooks";
import { Axes, across, areaOf, Clipped, extentOf, logExtentOf, upwards } from "../plot/Axes";
import { bounded, Label, Marker } from "../plot/marks";
import { Plain } from "../plot/plain";
import { theme } from "../plot/theme";
import { minimumName } from "../scene/names";
import { t } from "../text/catalogue";
import { useQuery } from "../workspace/useQuery";
import type { FigureProps, PanelKind } from "./kind";

function Figure({ study, width, height, layers }: FigureProps<object>) {
  const { outline } = study;
  const result = useQuery({ job: "sweep", args: { run: 0 }, about: study });
  const isPlain = useContext(Plain);
  if (!result) return null;
  const { ink, muted, alert } = theme.value;
  const [left, right] = outline.home[0];
  const area = areaOf(width, height);
  const x = scaleLog(logExtentOf([result.sizes]), across(area));
  const y = scaleLinear(
    extentOf([result.ends.filter((end) => end >= left && end <= right), outline.minima.map(({ at }) => at[0])], 0.22),
    upwards(area),
  );
  const threshold =
    outline.marks.find(({ name }) => name === "narrow") ?? outline.marks.find(({ name }) => name === "twoOverL");
  const dots = Array.from(
    result.sizes,
    (size, i) => `M${x(size).toFixed(1)},${bounded(y(result.ends[i] as number)).toFixed(1)}h0`,
  );
  return layers(
    <>
      <Axes area={area} x={x} y={y} names={[t("field.size"), [t("sweep.axis"), "x"]]} />
      <Clipped area={area}>
        <path d={dots.join("")} stroke={ink} stroke-width={2.4} stroke-linecap="round" />
        {outline.minima.map(({ at }, i) => (
          <g key={at[0]}>
            <path d={`M${area.left},${y(at[0])}h${area.width}`} stroke={muted} stroke-dasharray="2 4" />
            <Label at={[area.left + 6, y(at[0]) - 11]} colour={muted} bold halo>
              {minimumName(outline.minima, i)}
            </Label>
          </g>
        ))}
        {threshold && (
          <>
            <path d={`M${x(threshold.size)},${area.top}v${area.height}`} stroke={alert} stroke-dasharray="4 3" />
            <Label at={[x(threshold.size) - 5, area.top + 11]} anchor="end" colour={alert} size={13} halo>
              {t(`mark.${threshold.name}`)}
            </Label>
          </>
        )}
        {study.runs.map(({ id, spec, outline: own, results }) => {
          const end = results.trail.value?.points.at(-2);
          const isSwept = !isPlain && spec.batch === "full" && own.constantStep && own.plainUpdate;
          return (
            isSwept &&
            end !== undefined && (
              <Marker key={id} at={[x(spec.step.size as number), bounded(y(end))]} runId={id} radius={6} />
            )
          );
        })}
      </Clipped>
    </>,
  );
}

export const sweep: PanelKind = { title: () => t("panel.sweep"), Figure, still: true, needsNoRun: true };
