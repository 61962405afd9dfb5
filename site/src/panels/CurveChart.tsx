// The chart of a quantity's mean over the repeats, which the chart and theorem panels share.

import { minIndex } from "d3-array";
import { area as band } from "d3-shape";
import { useContext } from "preact/hooks";
import type { Curve } from "../generated/engine";
import { type Area, Axes, areaOf, Clipped, type Scale } from "../plot/Axes";
import { CurveLabels, pointsOf, type Tag } from "../plot/CurveLabels";
import { dodge } from "../plot/dodge";
import { keyRow, type Stroke, strokeProps } from "../plot/KeyRow";
import { bounded, Label, lineOf, Marker } from "../plot/marks";
import { Plain } from "../plot/plain";
import { lookOf, theme } from "../plot/theme";
import { indexAt, stepOf } from "../scene/cursor";
import { runName } from "../scene/names";
import type { Axes as AxesSpec, Point } from "../scene/scene";
import { isNetwork, type Run, type Study } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { useWorkspace } from "../workspace/context";
import { BudgetMarks } from "./budget";
import type { FigureProps } from "./kind";
import {
  alongOf,
  finite,
  isSum,
  placing,
  quantityTitles,
  resolutionOf,
  type Series,
  scalesOf,
  seriesOf,
} from "./series";

interface Plot {
  area: Area;
  x: Scale;
  y: Scale;
}

/** A further line, with a value at each of a run's measured steps. Lines of one name and colour share a label. */
export interface Overlay extends Stroke {
  run: Run;
  values: ArrayLike<number>;
  /** Whether the axis makes room for it. */
  framed?: boolean;
}

function bandPath({ x, y }: Plot, { along, band: [low, high] }: Series): string | null {
  const place = placing(y);
  // A scale turns an overflowed value into NaN, where the band should go off the top.
  const top = (i: number) => place(Math.min(high[i] as number, 1e100));
  return band<number>()
    .x((i) => x(along[i] as number))
    .y0((i) => bounded(place(low[i])))
    .y1((i) => bounded(top(i)))
    .digits(1)(
    Array.from(low.keys()).filter(
      (i) => Number.isFinite(x(along[i] as number) + place(low[i])) && !Number.isNaN(top(i)),
    ),
  );
}

const readingHeight = 15;

interface PlayheadProps {
  study: Study;
  lines: (Series & { path: string; look: Omit<Stroke, "name"> })[];
  plot: Plot;
  resolution: number;
}

/** Each run's mean at the playhead, with its value in the margin. What a run has not reached is veiled. */
function Playhead({ study, lines, plot: { area, x, y }, resolution }: PlayheadProps) {
  const { position } = useWorkspace().playback;
  const { paper, muted } = theme.value;
  const [right, bottom] = [area.left + area.width, area.top + area.height];
  const heads = lines.map((line) => {
    const i = indexAt(line.run.outline.measuredSteps, stepOf(study, line.run, position.value));
    const value = line.curve.mean[i] as number;
    const at: Point = [Math.max(placing(x)(line.along[i]), area.left), placing(y)(value)];
    return { ...line, value, at, ended: i === line.along.length - 1 };
  });
  const veil = Math.min(right, ...heads.filter(({ ended }) => !ended).map(({ at }) => at[0]));
  const readings = heads.filter(({ value }) => Number.isFinite(value));
  const rows = dodge(
    readings.map(({ at }) => ({ at: Math.min(Math.max(at[1], area.top), bottom), size: readingHeight })),
    [area.top - 6, bottom + 4],
  );
  return (
    <>
      <rect
        x={veil}
        y={area.top + 1}
        width={Math.max(right - veil - 1, 0)}
        height={area.height - 2}
        fill={paper}
        fill-opacity={0.65}
      />
      {heads
        .filter(({ at }) => at[0] > veil)
        .map(({ run, at, path, look }) => (
          <Clipped key={run.index} area={{ ...area, left: veil, width: at[0] - veil }}>
            <path d={path} {...strokeProps(look)} />
          </Clipped>
        ))}
      {veil < right && (
        <path class="playhead" d={`M${veil},${area.top}v${area.height}`} stroke={muted} stroke-opacity={0.5} />
      )}
      {readings.map(({ run, at, value }, i) => (
        <g key={run.index} class="reading">
          {at[1] >= area.top && at[1] <= bottom && <Marker at={at} runId={run.id} radius={4.5} />}
          {readings.length * readingHeight <= area.height && (
            <Label at={[right + 8, rows[i] as number]} colour={lookOf(run.id).colour} size={13}>
              {Math.abs(value) < resolution
                ? "≈ 0"
                : formatNumber(value, at[1] < area.top ? 1 : value > 0.1 && value < 1e5 ? 3 : 2)}
              {at[1] < area.top && "↑"}
            </Label>
          )}
        </g>
      ))}
    </>
  );
}

/** The power of k that a curve ends with, on a chart where that is a slope. */
function slopeOf(study: Study, spec: AxesSpec, { y }: Plot, { slope, mean }: Curve): string | false {
  const isPower = spec.logX && spec.x === "step" && "base" in y && !isSum(spec.y) && !isNetwork(study);
  return (
    isPower &&
    Number.isFinite(slope) &&
    (mean.at(-1) as number) > 1e3 * resolutionOf(study, spec.y) &&
    t("chart.slope", { slope: formatNumber(Math.round(slope * 100) / 100 + 0) })
  );
}

/** A place on a curve that a beginner would miss: where GD begins by cost, or where a test loss turns round. */
function momentOf({ x, y, logX }: AxesSpec, { run, curve: { mean } }: Series): [name: string, index: number] | false {
  const best = minIndex(mean);
  if (y === "bothLosses") return best > 0 && Number(mean.at(-1)) > 1.5 * Number(mean[best]) && ["chart.best", best];
  return (
    logX && x === "cost" && run.spec.batch === "full" && run.outline.measuredSteps[1] === 1 && ["chart.firstStep", 1]
  );
}

/** Whether a run keeps jittering, so that its curve may end on a floor. */
export const jitters = ({ outline }: Run): boolean => outline.constantStep && !outline.deterministic;

interface CurveChartProps extends Omit<FigureProps<AxesSpec>, "path"> {
  /** What the band shows: the 10–90 % spread of the repeats, or two standard errors of their mean. */
  band: "spread" | "error";
  overlays?: Overlay[];
  /** Entries of the key, apart from the overlays'. */
  keys?: Stroke[];
  /** Says what a run's own curve is, after its name. */
  role?: string;
}

export function CurveChart({
  study,
  spec,
  width,
  height,
  layers,
  band,
  overlays = [],
  keys = [],
  role,
}: CurveChartProps) {
  const workspace = useWorkspace();
  const { seek } = workspace.playback;
  const { set } = workspace.store;
  const isPlain = useContext(Plain);
  // A small chart leaves its runs to the legend, and its other lines to a key.
  const isRoomy = isPlain || (width >= 330 && height >= 170 + 25 * overlays.length);
  const once = <T extends Stroke>(strokes: T[], keyOf: (stroke: T) => string) =>
    strokes.filter((stroke, i) => strokes.findIndex((other) => keyOf(other) === keyOf(stroke)) === i);
  const key = keyRow(
    once(isRoomy ? keys : [...keys, ...overlays], ({ name }) => name),
    width,
  );
  const area = areaOf(width, height, { top: key.top, right: 66 });
  const series = seriesOf(study, spec, band);
  const framed = overlays.filter((overlay) => overlay.framed).map(({ values }) => Float64Array.from(values));
  const plot = { area, ...scalesOf(study, spec, series, framed, area) };
  const traced = (along: Float64Array, values: ArrayLike<number>) => {
    const points = pointsOf(
      along,
      values,
      (at) => finite(plot.x(at)),
      (value) => placing(plot.y)(finite(value)),
    );
    return { points, path: lineOf(points) };
  };
  const lines = series.map((one) => ({
    ...one,
    ...traced(one.along, one.curve.mean),
    look: { ...lookOf(one.run.id), width: isPlain ? 2.6 : 2 },
  }));
  const drawn = overlays.map((one) => ({ ...one, ...traced(alongOf(study, one.run, spec.x), one.values) }));
  const named = isRoomy ? once(drawn, ({ name, colour }) => name + colour) : [];
  const moments = lines.flatMap(({ points, ...line }) => {
    const [name, index] = (isPlain && momentOf(spec, line)) || [];
    return name
      ? { name: t(name), run: line.run, colour: line.look.colour, points: [points[index as number] as Point] }
      : [];
  });
  const tags: Tag[] = [
    ...moments,
    ...lines.map(({ run, curve, points }) => {
      const slope = !(isPlain && jitters(run)) && slopeOf(study, spec, plot, curve);
      const name = isRoomy && [runName(study, run), role].filter(Boolean).join(": ");
      const { colour } = lookOf(run.id);
      return { name: [name, slope].filter(Boolean).join("\n"), colour, points, optional: !isPlain && !slope };
    }),
    ...drawn.map((one) => ({
      ...one,
      name: named.includes(one) ? one.name : "",
      optional: area.height < 110,
      minor: Number(one.width) < 2,
    })),
  ];

  // The runs stand at one place on the chart only in a race by its own measure.
  const seekTo = ([px]: Point) => {
    const race = spec.x === "epoch" ? "cost" : spec.x;
    const at = Math.max(Math.round(plot.x.invert(px) * (spec.x === "epoch" ? study.outline.terms : 1)), 0);
    if (race === study.scene.view.race) seek(at);
    else void set("view.race", race, { at });
  };

  return layers(
    <>
      {key.content}
      <Axes
        {...plot}
        names={[[t(`axis.${spec.x}`), t(`axis.${spec.x}.short`)], quantityTitles(study, spec.y, isPlain)]}
      />
      <Clipped area={area}>
        {lines.toReversed().map((line) => {
          const { look } = line;
          const outline = bandPath(plot, line);
          return (
            <g key={line.run.index} data-run={line.run.index}>
              {outline && (
                <path class="band" d={outline} fill={look.colour} fill-opacity={band === "error" ? 0.25 : 0.15} />
              )}
              <path class="mean" d={line.path} {...strokeProps(look)} />
            </g>
          );
        })}
        {drawn.map((overlay, i) => (
          <path key={i} class="overlay" data-name={overlay.name} d={overlay.path} {...strokeProps(overlay)} />
        ))}
        {moments.map(({ run, points }) => (
          <Marker key={run.id} at={points[0] as Point} runId={run.id} radius={3.5} />
        ))}
      </Clipped>
      <BudgetMarks study={study} series={series} plot={plot} />
    </>,
    // The labels lie over the playhead's veil.
    <>
      <Playhead study={study} lines={lines} plot={plot} resolution={resolutionOf(study, spec.y)} />
      <CurveLabels tags={tags} area={area} />
    </>,
    { cursor: "col-resize", move: seekTo, up: seekTo },
  );
}
