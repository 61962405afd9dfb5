import { range } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { Scatter } from "../generated/engine";
import { type Area, Axes, across, areaOf, Clipped, extentOf, type Scale, upwards } from "../plot/Axes";
import { keyRow, strokeProps } from "../plot/KeyRow";
import { bounded } from "../plot/marks";
import { lookOf, theme } from "../plot/theme";
import { recordAt } from "../scene/cursor";
import { featureName } from "../scene/names";
import type { Point } from "../scene/scene";
import type { Run, Study } from "../scene/study";
import { momentOf } from "../stage/frame";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import type { FigureProps, PanelKind, PanelProps } from "./kind";
import { toolOf, usePointEditing } from "./pointEditing";

interface Plot {
  area: Area;
  x: Scale;
  y: Scale;
  scatter: Scatter;
}

const pointOf = ({ x, y, scatter: { points } }: Plot, row: number): Point => [
  x(points[2 * row] as number),
  y(points[2 * row + 1] as number),
];

/** The line a·p + b·q + c = 0, from edge to edge. */
function linePath({ x, y }: Plot, [a = 0, b = 0, c = 0]: Iterable<number>): string {
  const ends =
    Math.abs(b) * Math.abs(y.invert(1) - y.invert(0)) > Math.abs(a) * Math.abs(x.invert(1) - x.invert(0))
      ? x.domain().map((p) => [x(p), y(-(a * p + c) / b)])
      : y.domain().map((q) => [x(-(b * q + c) / a), y(q)]);
  return ends.flat().every(Number.isFinite) ? `M${ends.map((end) => end.map(bounded)).join("L")}` : "";
}

/** A run's model at the playhead, and the rows of the batch that has just moved it. */
function Model({ study, run, plot }: { study: Study; run: Run; plot: Plot }) {
  const { position } = useWorkspace().playback;
  const moment = momentOf(study, run, position.value);
  if (!moment) return null;
  const { trail, place } = moment;
  const { colour, dash } = lookOf(run.id);
  const line = recordAt(trail.lines, 3, place);
  const step = Math.ceil(place);
  const { points, classes } = plot.scatter;
  const rows = [...new Set(trail.rows.subarray(trail.rowEnds[step - 1] ?? 0, trail.rowEnds[step]))].filter(
    (row) => 2 * row < points.length,
  );
  const [a = 0, b = 0, c = 0] = line;
  return (
    <g data-run={run.index} stroke={colour} fill="none">
      {classes.length > 0 && <Side plot={plot} line={line} colour={colour} />}
      <path class="model" d={linePath(plot, line)} stroke-width={2.5} stroke-dasharray={dash} />
      {rows.map((row) => {
        const [cx, cy] = pointOf(plot, row);
        const onLine = bounded(plot.y(-(a * (points[2 * row] as number) + c) / b));
        return (
          <g key={row} class="batch-row" data-row={row}>
            {classes.length === 0 && <path d={`M${cx},${cy}V${onLine}`} stroke-width={1.5} />}
            <circle cx={cx} cy={cy} r={6.5} stroke-width={2.2} fill={colour} fill-opacity={0.25} />
          </g>
        );
      })}
    </g>
  );
}

/** A soft edge along a decision boundary, on the side where the model says +1. */
function Side({ plot, line, colour }: { plot: Plot; line: number[]; colour: string }) {
  const [a = 0, b = 0] = line;
  const normal = [a * (plot.x.invert(1) - plot.x.invert(0)), b * (plot.y.invert(1) - plot.y.invert(0))];
  const length = Math.hypot(...normal);
  if (!(length > 0 && Number.isFinite(length))) return null;
  const offset = normal.map((part) => (7 * part) / length);
  return (
    <path
      d={linePath(plot, line)}
      transform={`translate(${offset})`}
      stroke={colour}
      stroke-opacity={0.16}
      stroke-width={14}
    />
  );
}

function Figure({ study, width, height, layers }: FigureProps<object>) {
  const scatter = study.outline.scatter as Scatter;
  const { ink, muted, paper } = theme.value;
  const classified = scatter.classes.length > 0;
  const shown = scatter.points.length / 2;
  const best = { name: t("data.best"), colour: ink, dash: "1.5 3", width: 1.8 };
  const remarks = [
    classified && t("data.classes"),
    study.runs.some((run) => run.spec.batch !== "full") && t("data.batch"),
    shown < study.outline.terms && t("data.firstRows", { shown }),
  ].flatMap((name) => (name ? { name, colour: "none" } : []));
  const key = keyRow([...(scatter.best.length > 0 ? [best] : []), ...remarks], width);
  const area = areaOf(width, height, { top: key.top });
  const column = (j: number) => scatter.points.filter((_, i) => i % 2 === j);
  // Room for a line that is still far from the data.
  const openings = classified ? [] : study.runs.flatMap((run) => run.results.trail.value?.lines[2] ?? []);
  const names = scatter.names.map((name, i, { length }) => (i < length - 1 ? featureName(study, name) : name));
  const { pointing, ...scales } = usePointEditing(scatter, names, {
    x: scaleLinear(extentOf([column(0)]), across(area)),
    y: scaleLinear(extentOf([column(1), openings], 0.1), upwards(area)),
  });
  const plot: Plot = { area, scatter, ...scales };
  const usualNames = classified ? [t("data.first"), t("data.second")] : [t("data.feature"), t("data.target")];
  return layers(
    <>
      <Axes {...plot} names={(names.length > 0 ? names : usualNames) as [string, string]} />
      {key.content}
      <Clipped area={area}>
        {range(shown).map((row) => {
          const [cx, cy] = pointOf(plot, row);
          return (
            <circle
              key={row}
              class="row"
              cx={cx}
              cy={cy}
              r={2.8}
              fill={scatter.classes[row] === -1 ? paper : muted}
              stroke={muted}
            />
          );
        })}
      </Clipped>
    </>,
    <Clipped area={area}>
      {study.runs.toReversed().map((run) => (
        <Model key={run.index} study={study} run={run} plot={plot} />
      ))}
      <path d={linePath(plot, scatter.best)} {...strokeProps(best)} />
    </Clipped>,
    pointing,
  );
}

function Header({ study, spec }: PanelProps<object>) {
  const tool = toolOf(useWorkspace());
  const { whole, classes } = study.outline.scatter as Scatter;
  const adding = classes.length > 0 ? ({ add: "+ ●", addNegative: "+ ○" } as const) : { add: t("data.add") };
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
  title: ({ outline }) => t(outline.scatter?.classes.length ? "data.titleBoundary" : "data.titleLine"),
  Header,
  Figure,
};
