import { area as band } from "d3-shape";
import { Select } from "../controls/Select";
import { Toggle } from "../controls/Toggle";
import { type Area, Axes, areaOf, Clipped, type Scale } from "../plot/Axes";
import { dodge } from "../plot/dodge";
import { bounded, Label, Marker, pathOf } from "../plot/marks";
import { indexAt, stepOf, timeline } from "../state/cursor";
import { position, seek } from "../state/playback";
import type { ChartSpec, Point } from "../state/scene";
import type { Study } from "../state/study";
import { lookOf, theme } from "../state/theme";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import type { FigureProps, PanelKind, PanelProps } from "./kind";
import { abscissaOf, placing, quantityName, quantitySymbol, type Series, scalesOf, seriesOf } from "./series";

interface Plot {
  area: Area;
  x: Scale;
  y: Scale;
}

function Header({ study, spec, path }: PanelProps<ChartSpec>) {
  const quantities = (["gap", "distance", "gradient"] as const).filter((y) => chart.suits(study, { ...spec, y }));
  return (
    <>
      <Select
        path={`${path}.y`}
        label={t("chart.quantity")}
        options={quantities.map((y) => [y, t(`quantity.${quantityName(study, y)}`)])}
        bare
      />
      <Select
        path={`${path}.x`}
        label={t("chart.abscissa")}
        options={["step", "epoch", "cost"].map((x) => [x, t(`chart.by.${x}`)])}
        bare
      />
      <span class="chips">
        <Toggle path={`${path}.logX`} label={t("chart.logX")} chip />
        <Toggle path={`${path}.logY`} label={t("chart.logY")} chip />
      </span>
    </>
  );
}

function Curves({ series: { run, along, curve }, plot }: { series: Series; plot: Plot }) {
  const { colour, dash } = lookOf(run.spec.style);
  const y = placing(plot.y);
  const x = (i: number) => plot.x(along[i] as number);
  const indices = Array.from(curve.low.keys()).filter((i) => Number.isFinite(x(i) + y(curve.low[i])));
  const outline = band<number>()
    .x(x)
    .y0((i) => bounded(y(curve.low[i])))
    .y1((i) => bounded(y(curve.high[i])))
    .digits(1)(indices);
  const mean = pathOf(
    along.length,
    (i) => (Number.isFinite(x(i)) ? x(i) : Number.NaN),
    (i) => (Number.isFinite(curve.mean[i]) ? y(curve.mean[i]) : Number.NaN),
  );
  return (
    <g data-run={run.index}>
      {outline && <path class="band" d={outline} fill={colour} fill-opacity={0.15} />}
      <path
        class="mean"
        d={mean}
        fill="none"
        stroke={colour}
        stroke-width={2}
        stroke-dasharray={dash}
        stroke-linejoin="round"
      />
    </g>
  );
}

const readingHeight = 14;

/** Each run's mean at the playhead, with its value in the margin. What lies ahead of all runs is veiled. */
function Playhead({ study, series, plot: { area, x, y } }: { study: Study; series: Series[]; plot: Plot }) {
  const { paper, muted } = theme.value;
  const heads = series.map(({ run, along, curve }) => {
    const i = indexAt(study.outline.measuredSteps, stepOf(study, run, position.value));
    const value = curve.mean[i] as number;
    const at: Point = [Math.max(placing(x)(along[i]), area.left), placing(y)(value)];
    return { run, value, at };
  });
  const front = Math.max(area.left, ...heads.map(({ at }) => at[0]));
  const right = area.left + area.width;
  const visible = heads.filter(({ at }) => at[1] >= area.top && at[1] <= area.top + area.height);
  const rows = dodge(
    visible.map(({ at }) => ({ at: at[1], size: readingHeight })),
    [area.top - 6, area.top + area.height + 4],
  );
  return (
    <>
      <rect
        x={front}
        y={area.top + 1}
        width={Math.max(right - front - 1, 0)}
        height={area.height - 2}
        fill={paper}
        fill-opacity={0.6}
      />
      <path class="playhead" d={`M${front},${area.top}v${area.height}`} stroke={muted} stroke-opacity={0.6} />
      {visible.map(({ run, at }) => (
        <Marker key={run.index} at={at} style={run.spec.style} radius={4.5} />
      ))}
      {visible.length * readingHeight <= area.height &&
        visible.map(({ run, value }, i) => (
          <g key={run.index} class="reading">
            <Label at={[right + 8, rows[i] as number]} colour={lookOf(run.spec.style).colour} size={12.5}>
              {formatNumber(value, 2)}
            </Label>
          </g>
        ))}
    </>
  );
}

function Figure({ study, spec, width, height, sheets }: FigureProps<ChartSpec>) {
  const area = areaOf(width, height, { right: 64 });
  const series = seriesOf(study, spec);
  const plot = { area, ...scalesOf(study, spec, series, area) };

  const seekTo = ([px]: Point) => {
    const reach = (run: Study["runs"][number]) => abscissaOf(study, run, spec.x).at(-1) as number;
    const longest = study.runs.reduce((best, run) => (reach(run) > reach(best) ? run : best));
    seek(timeline(study, longest)[indexAt(abscissaOf(study, longest, spec.x), plot.x.invert(px))] as number);
  };

  return sheets(
    <>
      <Axes {...plot} names={[t(`axis.${spec.x}`), quantitySymbol(study, spec.y)]} />
      <Clipped area={area}>
        {series.toReversed().map((one) => (
          <Curves key={one.run.index} series={one} plot={plot} />
        ))}
      </Clipped>
    </>,
    <Playhead study={study} series={series} plot={plot} />,
    seekTo,
  );
}

export const chart: PanelKind<ChartSpec> = {
  suits: ({ outline }, { y }) => y !== "distance" || outline.constants.xStar.length > 0,
  title: (study, { x, y }) => `${t(`quantity.${quantityName(study, y)}`)} ${t(`chart.by.${x}`)}`,
  Header,
  Figure,
};
