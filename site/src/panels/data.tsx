import { range } from "d3-array";
import { scaleLinear } from "d3-scale";
import { useContext } from "preact/hooks";
import type { Scatter } from "../generated/engine";
import { type Area, Axes, across, areaOf, Clipped, extentOf, type Scale, upwards } from "../plot/Axes";
import { keyRow, strokeProps } from "../plot/KeyRow";
import { bounded, Label, widthOf } from "../plot/marks";
import { Plain } from "../plot/plain";
import { lookOf, theme } from "../plot/theme";
import { recordAt } from "../scene/cursor";
import { featureName, runName } from "../scene/names";
import type { Point } from "../scene/scene";
import type { Run, Study } from "../scene/study";
import { momentOf } from "../stage/frame";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { useQuery } from "../workspace/useQuery";
import { classColour, classShape, leads, radiusIn } from "./classes";
import type { FigureProps, PanelKind, PanelProps } from "./kind";
import { toolOf, usePointEditing } from "./pointEditing";
import { Tag } from "./Tag";

interface Plot {
  area: Area;
  x: Scale;
  y: Scale;
  scatter: Scatter;
  /** The size of an example's mark. */
  radius: number;
}

const pointOf = ({ x, y, scatter: { points } }: Plot, row: number): Point => [
  x(points[2 * row] as number),
  y(points[2 * row + 1] as number),
];

/**
 * Cuts the plot along the line a·p + b·q + c = 0. `side` is the polygon where the sum is positive.
 * `edge` holds the line's two ends, in an order that turns with the line, or nothing if it misses the plot.
 */
function cut({ area, x, y }: Plot, [a = 0, b = 0, c = 0]: Iterable<number>): { side: Point[]; edge: Point[] } {
  const [[left, right], [bottom, top]] = [across(area), upwards(area)];
  const corners = [left, right, right, left].map((u, i): Point => [u, i < 2 ? top : bottom]);
  const sumAt = ([u, v]: Point) => a * x.invert(u) + b * y.invert(v) + c;
  const [side, edge]: [Point[], Point[]] = [[], []];
  corners.forEach((from, i) => {
    const to = corners[(i + 1) % 4] as Point;
    const [here, there] = [sumAt(from), sumAt(to)];
    const crossing = from.map((end, j) => end + (((to[j] as number) - end) * here) / (here - there)) as Point;
    if (here > 0) side.push(from);
    if (here > 0 === there > 0 || !crossing.every(Number.isFinite)) return;
    side.push(crossing);
    edge[Number(here > 0)] = crossing;
  });
  return { side, edge };
}

const through = (points: Point[]): string => (points.length > 0 ? `M${points.join("L")}` : "");

interface ModelProps {
  study: Study;
  run: Run;
  plot: Plot;
}

/** A run's model at the playhead, and the rows of the batch that has just moved it. */
function useModel({ study, run, plot }: ModelProps) {
  const moment = momentOf(study, run, useWorkspace().playback.position.value);
  if (!moment) return { rows: [] };
  const { trail, place } = moment;
  const step = Math.ceil(place);
  const batch = new Set(trail.rows.subarray(trail.rowEnds[step - 1] ?? 0, trail.rowEnds[step]));
  return {
    line: recordAt(trail.lines, 3, place) as [number, number, number],
    rows: [...batch].filter((row) => 2 * row < plot.scatter.points.length),
  };
}

/** What lies under the examples: the tint of each class, or the errors of a line. */
function Ground(props: ModelProps) {
  const { study, run, plot } = props;
  const { line, rows } = useModel(props);
  const isAlone = useContext(Plain) && study.runs.length === 1;
  if (!line) return null;
  const [a, b, c] = line;
  const { points, classes } = plot.scatter;
  if (classes.length > 0) {
    return [-1, 1].flatMap((sign, index) =>
      leads.map((lead) => (
        <path
          key={`${sign} ${lead}`}
          d={through(cut(plot, [sign * a, sign * b, sign * c - lead]).side)}
          fill={classColour(index)}
          fill-opacity={(lead ? 0.08 : 0.14) / study.runs.length}
        />
      )),
    );
  }
  const usesAll = isAlone && run.spec.batch === "full";
  const errors = (usesAll ? range(points.length / 2) : rows).map(
    (row) => `M${pointOf(plot, row)}V${bounded(plot.y(a * (points[2 * row] as number) + c) || 0)}`,
  );
  const stroke = { colour: lookOf(run.id).colour, ...(usesAll && { width: 1, opacity: 0.4 }) };
  return <path class="errors" d={errors.join("")} {...strokeProps(stroke)} />;
}

function Model(props: ModelProps) {
  const { study, run, plot } = props;
  const { line, rows } = useModel(props);
  const isPlain = useContext(Plain);
  const { colour, dash } = lookOf(run.id);
  const { edge } = cut(plot, line ?? []);
  const [from, to] = edge;
  // Names stand one after another along their lines, so that two lines that agree can both be named.
  const share = 0.04 + (0.86 * study.runs.indexOf(run)) / Math.max(study.runs.length - 1, 1);
  // The examples of a fit lie along its line, so the name stands off to one side.
  const offset = [0, plot.scatter.classes.length > 0 ? 0 : run !== study.runs.at(-1) ? -26 : 26];
  return (
    <g data-run={run.index} stroke={colour} fill="none">
      {isPlain && <path d={through(edge)} stroke={theme.value.paper} stroke-width={6.5} />}
      <path
        class="model"
        d={through(edge)}
        stroke-width={isPlain ? 4 : 2.5}
        stroke-dasharray={isPlain ? undefined : dash}
      />
      {rows.map((row) => {
        const [cx, cy] = pointOf(plot, row);
        return (
          <g key={row} class="batch-row" data-row={row}>
            {rows.length <= 20 && (
              <circle cx={cx} cy={cy} r={plot.radius + 6} stroke={theme.value.paper} stroke-width={6} />
            )}
            <circle
              cx={cx}
              cy={cy}
              r={plot.radius + (rows.length > 20 ? 2.5 : 6)}
              stroke-width={rows.length > 20 ? 1.2 : 3}
            />
          </g>
        );
      })}
      {isPlain && from && to && (
        <Tag
          at={from.map((end, j) => end + share * ((to[j] as number) - end) + (offset[j] as number)) as Point}
          area={plot.area}
          colour={colour}
        >
          {runName(study, run)}
        </Tag>
      )}
    </g>
  );
}

function Mistakes(props: ModelProps) {
  const { study, run, plot } = props;
  const { line } = useModel(props);
  const wrong = useQuery(line?.every(Number.isFinite) ? { job: "mistakes", args: { line }, about: study } : null);
  return wrong === undefined ? null : (
    <Label at={[across(plot.area)[1], 11]} anchor="end" colour={lookOf(run.id).colour} bold>
      {t("data.wrong", { wrong, total: study.outline.terms })}
    </Label>
  );
}

function Figure({ study, width, height, layers }: FigureProps<object>) {
  const isPlain = useContext(Plain);
  const scatter = study.outline.scatter as Scatter;
  const { runs, outline } = study;
  const { camera } = useWorkspace().store;
  const { ink, paper, rule } = theme.value;
  const classified = scatter.classes.length > 0;
  const shown = scatter.points.length / 2;
  const best = { name: t("data.best"), colour: ink, dash: "1.5 3", width: 1.8 };
  const hasBest = !isPlain && scatter.best.length > 0;
  const remarks = [
    !isPlain && classified && t("data.classes"),
    !isPlain && runs.some((run) => run.spec.batch !== "full") && t("data.batch"),
    shown < outline.terms && t("data.firstRows", { shown }),
  ].flatMap((name) => (name ? { name, colour: "none" } : []));
  const key = keyRow([...(hasBest ? [best] : []), ...remarks], width);
  const namesClasses = isPlain && classified;
  // Above the map on a phone, axes would take half of the room.
  const hasAxes = !isPlain || height > 210;
  const margins = hasAxes ? {} : { left: 1, right: 1, bottom: 1 };
  const area = areaOf(width, height, { top: key.top + (namesClasses ? 16 : 0), ...margins });
  const column = (j: number) => scatter.points.filter((_, i) => i % 2 === j);
  // Room for a line that is still far from the data. The map's range of intercepts holds still under a slider.
  const openings = runs.flatMap((run) => run.results.trail.value?.lines[2] ?? []);
  const steady = isPlain && outline.dimension === 2 ? camera.peek()?.[1] : undefined;
  const names = scatter.names.map((name, i, { length }) => (i < length - 1 ? featureName(study, name) : name));
  const { pointing, ...scales } = usePointEditing(scatter, names, {
    x: scaleLinear(extentOf([column(0)]), across(area)),
    y: scaleLinear(extentOf([column(1), classified ? [] : (steady ?? openings)], 0.08), upwards(area)),
  });
  const plot: Plot = { area, scatter, radius: radiusIn(area, shown), ...scales };
  const usualNames = classified ? [t("data.first"), t("data.second")] : [t("data.feature"), t("data.target")];
  const mark = (at: Point, label: number | undefined, radius: number, name?: string) => {
    const index = label && (label + 1) / 2;
    const d = `M${at}${classShape(index, radius)}`;
    return <path class={name} d={d} fill={classColour(index)} stroke={label ? ink : paper} stroke-width={0.8} />;
  };
  const each = (Part: typeof Model | typeof Ground) =>
    runs.toReversed().map((run) => <Part key={run.id} study={study} run={run} plot={plot} />);
  const [lone] = runs.length === 1 ? runs : [];
  return layers(
    <>
      {hasAxes ? (
        <Axes {...plot} names={(names.length > 0 ? names : usualNames) as [string, string]} grid={!isPlain} />
      ) : (
        <rect x={area.left} y={area.top} width={area.width} height={area.height} fill="none" stroke={rule} />
      )}
      <g transform={`translate(0,${namesClasses ? 20 : 0})`}>{key.content}</g>
      {namesClasses &&
        (!lone || width > 330) &&
        [1, -1].map((label, i) => {
          const name = t("data.label", { label: i ? "−1" : "+1" });
          const left = 10 + i * (widthOf(name) + 26);
          return (
            <g key={label}>
              {mark([left, 11], label, 6)}
              <Label at={[left + 11, 11]}>{name}</Label>
            </g>
          );
        })}
    </>,
    <>
      <Clipped area={area}>
        {!classified && isPlain && <path d={`M${plot.x(0)},${area.top}v${area.height}`} stroke={rule} />}
        {each(Ground)}
        {range(shown).map((row) => mark(pointOf(plot, row), scatter.classes[row], plot.radius, "row"))}
        {each(Model)}
        {hasBest && <path d={through(cut(plot, scatter.best).edge)} {...strokeProps(best)} />}
      </Clipped>
      {namesClasses && lone && <Mistakes study={study} run={lone} plot={plot} />}
    </>,
    isPlain ? undefined : pointing,
  );
}

function Header({ study, spec }: PanelProps<object>) {
  const tool = toolOf(useWorkspace());
  const { whole, classes } = study.outline.scatter as Scatter;
  const adding = classes.length > 0 ? ({ add: "+ ●", addNegative: "+ ▲" } as const) : { add: t("data.add") };
  const tools = Object.entries({ move: t("data.move"), ...adding, remove: t("data.remove") }) as [
    typeof tool.value,
    string,
  ][];
  return (
    <>
      <h2>{data.title(study, spec)}</h2>
      {whole && (
        <span class="chips">
          {tools.map(([name, text]) => (
            <button
              key={name}
              type="button"
              class="chip"
              title={t(`data.tool.${name}`)}
              aria-pressed={tool.value === name}
              onClick={() => {
                tool.value = name;
              }}
            >
              {text}
            </button>
          ))}
        </span>
      )}
    </>
  );
}

export const data: PanelKind = {
  title: ({ outline, runs }) =>
    t(runs.length === 0 ? "data.title" : outline.scatter?.classes.length ? "data.titleBoundary" : "data.titleLine"),
  needsNoRun: true,
  Header,
  Figure,
  bold: true,
};
