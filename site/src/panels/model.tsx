// What each run's network predicts at the playhead, over its data.

import { greatest, range } from "d3-array";
import { contours } from "d3-contour";
import { scaleLinear } from "d3-scale";
import { useMemo } from "preact/hooks";
import type { Examples, Rows } from "../generated/engine";
import { type Area, Axes, across, areaOf, Clipped, upwards } from "../plot/Axes";
import { keyRow } from "../plot/KeyRow";
import { curveOf, fitted, Label, Marker } from "../plot/marks";
import { lookOf, theme } from "../plot/theme";
import { runName } from "../scene/names";
import type { Run, Study } from "../scene/study";
import { stretched, type Viewport } from "../stage/camera";
import { t } from "../text/catalogue";
import { useQuery } from "../workspace/useQuery";
import { Images } from "./images";
import type { FigureProps, PanelKind } from "./kind";
import { usePredictions } from "./usePredictions";

const [titleHeight, gap] = [19, 8];
/** A class's colour deepens at each of these leads over the other classes' outputs. */
const leads = [0, 1, 3];

const classColour = (index: number): string => theme.value.classes[index % theme.value.classes.length] as string;

/** Lays out a cell for each run, in as many rows as makes them largest. */
function cellsOf(count: number, top: number, width: number, height: number): Area[] {
  const layouts = range(1, count + 1).map((columns) => ({
    columns,
    pitch: (width + gap) / columns,
    drop: (height - top) / Math.ceil(count / columns),
  }));
  const { columns, pitch, drop } = greatest(layouts, (one) =>
    Math.min(one.pitch - gap, 1.3 * (one.drop - titleHeight)),
  ) as (typeof layouts)[number];
  return range(count).map((i) => ({
    left: (i % columns) * pitch,
    top: top + Math.floor(i / columns) * drop + titleHeight,
    width: pitch - gap,
    height: Math.max(drop - titleHeight - 2, 10),
  }));
}

function Regions({ leadsByClass, side, area }: { leadsByClass: Float64Array[]; side: number; area: Area }) {
  const bands = useMemo(
    () => leadsByClass.map((values) => contours().size([side, side]).thresholds(leads)(Array.from(values))),
    [leadsByClass],
  );
  // d3 puts node i at i + ½.
  const [u, v] = [scaleLinear([0.5, side - 0.5], across(area)), scaleLinear([0.5, side - 0.5], upwards(area))];
  const outline = (ring: number[][]) =>
    `M${ring.map(([i = 0, j = 0]) => `${u(i).toFixed(1)},${v(j).toFixed(1)}`).join("L")}z`;
  return bands.flatMap((own, index) =>
    own.map(({ coordinates, value }) => (
      <path
        key={`${index} ${value}`}
        class="region"
        d={coordinates.flat().map(outline).join("")}
        fill={classColour(index)}
        fill-opacity={value === 0 ? 0.24 : 0.14}
        stroke={value === 0 ? theme.value.paper : undefined}
        stroke-width={1.5}
      />
    )),
  );
}

/** Training rows are large and filled, and test rows small rings. */
function Dots({ rows, viewport: { x, y, area }, isTest }: { rows: Rows; viewport: Viewport; isTest?: boolean }) {
  const { ink, muted, paper } = theme.value;
  const large = Math.min(Math.max(Math.sqrt((area.width * area.height) / rows.total) / 6, 2.4), 4);
  const radius = isTest ? 1.7 : large;
  const ring = `m${-radius},0a${radius},${radius} 0 1 0 ${2 * radius},0a${radius},${radius} 0 1 0 ${-2 * radius},0`;
  const paths = new Map<number | undefined, string>();
  for (const row of range(rows.points.length / 2)) {
    const at = [x(rows.points[2 * row] as number), y(rows.points[2 * row + 1] as number)];
    paths.set(rows.classes[row], `${paths.get(rows.classes[row]) ?? ""}M${at.map((end) => end.toFixed(1))}${ring}`);
  }
  return [...paths].map(([index, d]) => {
    const colour = index === undefined ? muted : classColour(index);
    const look = isTest ? { fill: paper, stroke: colour } : { fill: colour, stroke: ink };
    return <path key={index} class={isTest ? "test-rows" : "train-rows"} d={d} stroke-width={0.9} {...look} />;
  });
}

interface CellProps {
  study: Study;
  run: Run;
  examples: Examples;
  area: Area;
}

/** The axes' names, for a picture that has axes: a parity plot, or a curve through the user's own columns. */
function axisNames({ kind, names: [p, q] }: Examples): [string, string] | undefined {
  const target = q ?? t("model.target");
  if (kind === "parity") return [target, t("model.predicted", { name: target })];
  return p === undefined ? undefined : [p, target];
}

/** Raises each row of a parity plot to its prediction. `first` is the place of the first row among those. */
const raised = (rows: Rows, predictions: ArrayLike<number>, first: number): Rows => ({
  ...rows,
  points: rows.points.map((value, i) => (i % 2 ? (predictions[first + (i - 1) / 2] as number) : value)),
});

function Cell({ study, run, examples, area: cell }: CellProps) {
  const predictions = usePredictions(study, run);
  const { colour } = lookOf(run.id);
  const names = axisNames(examples);
  const inner = areaOf(cell.width, cell.height, { top: 0, right: 8 });
  const area = names ? { ...inner, left: cell.left + inner.left, top: cell.top } : cell;
  const viewport = stretched(examples.window, area);
  const isParity = examples.kind === "parity";
  const outputs = isParity ? predictions?.values : undefined;
  const dots = useMemo(() => {
    const { train, test } = examples;
    if (isParity && !outputs?.every(Number.isFinite)) return null;
    return [
      <Dots
        key="test"
        rows={outputs ? raised(test, outputs, train.points.length / 2) : test}
        viewport={viewport}
        isTest
      />,
      <Dots key="train" rows={outputs ? raised(train, outputs, 0) : train} viewport={viewport} />,
    ];
  }, [examples, outputs, JSON.stringify(area)]);
  const heights = isParity ? examples.window[1] : (predictions?.values ?? []);
  const along = scaleLinear([0, heights.length - 1], across(area));
  return (
    <g data-run={run.index}>
      <Marker at={[area.left + 6, area.top - 10]} runId={run.id} />
      <Label at={[area.left + 16, area.top - 10]} colour={colour} size={13} bold>
        {fitted(runName(study, run), area.width - 20, 13.5)}
      </Label>
      {names && <Axes {...stretched(examples.raw, area)} names={names} grid={false} />}
      <Clipped area={area}>
        {predictions && <Regions leadsByClass={predictions.leads} side={examples.side} area={area} />}
        {dots}
        <path
          class="fit"
          d={curveOf(range(heights.length), heights, along, viewport.y)}
          fill="none"
          stroke={isParity ? theme.value.ink : colour}
          stroke-width={isParity ? 1.5 : 3}
        />
      </Clipped>
      <rect x={area.left} y={area.top} width={area.width} height={area.height} fill="none" stroke={theme.value.rule} />
    </g>
  );
}

function keysOf({ kind, train, test, classes }: Examples) {
  const words = (key: string, { points, total }: Rows) => {
    const counts = { shown: points.length / 2, total };
    return total === 0 ? [] : { name: `${t(key)} (${counts.shown < total ? t("model.some", counts) : total})` };
  };
  return [
    ...[words("model.train", train), words("model.test", test)].flat().map((key) => ({ ...key, colour: "none" })),
    ...(kind === "parity" ? [{ name: t("model.exact"), colour: theme.value.ink, width: 1.5 }] : []),
    ...(classes.length > 2 ? classes.slice(0, 8).map((name, i) => ({ name, colour: classColour(i), width: 10 })) : []),
  ];
}

function Figure({ study, width, height, layers }: FigureProps<object>) {
  const examples = useQuery({ job: "examples", args: {}, about: study });
  if (!examples) return null;
  if (examples.kind === "images") {
    return layers(null, <Images study={study} examples={examples} width={width} height={height} />);
  }
  const key = keyRow(keysOf(examples), width);
  const cells = cellsOf(study.runs.length, key.top - 6, width, height);
  return layers(
    key.content,
    study.runs.map((run) => (
      <Cell key={run.id} study={study} run={run} examples={examples} area={cells[run.index] as Area} />
    )),
  );
}

export const model: PanelKind = { title: () => t("panel.model"), broad: true, Figure };
