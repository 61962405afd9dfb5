// What each run's network predicts at the playhead, over its data.

import { greatest, range } from "d3-array";
import { scaleLinear } from "d3-scale";
import { useContext, useMemo } from "preact/hooks";
import type { Examples, Rows } from "../generated/engine";
import { type Area, Axes, across, areaOf, Clipped } from "../plot/Axes";
import { keyRow } from "../plot/KeyRow";
import { curveOf, fitted, Label, Marker, textSize, widthOf } from "../plot/marks";
import { Plain } from "../plot/plain";
import { lookOf, theme } from "../plot/theme";
import { runName } from "../scene/names";
import type { Run, Study } from "../scene/study";
import { stretched } from "../stage/camera";
import { t } from "../text/catalogue";
import { useQuery } from "../workspace/useQuery";
import { classColour, Dots, Regions } from "./classes";
import { Images } from "./images";
import type { FigureProps, PanelKind } from "./kind";
import { usePredictions } from "./usePredictions";

const [titleHeight, gap] = [22, 8];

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
  const tall = Math.max(Math.min(drop - titleHeight - 2, 1.2 * pitch), 10);
  return range(count).map((i) => ({
    left: (i % columns) * pitch,
    top: top + Math.floor(i / columns) * drop + (drop + titleHeight - 2 - tall) / 2,
    width: pitch - gap,
    height: tall,
  }));
}

interface CellProps {
  study: Study;
  run: Run;
  examples: Examples;
  area: Area;
}

/** The axes' names, for a picture that has axes: a parity plot, or a curve in a lesson or through the user's own columns. */
function axisNames({ kind, names: [p, q] }: Examples, isPlain: boolean): [string, string] | undefined {
  const target = q ?? t("model.target");
  if (kind === "parity") return [target, t("model.predicted", { name: target })];
  if (p !== undefined) return [p, target];
  return isPlain && kind === "curve" ? [t("data.feature"), t("data.target")] : undefined;
}

/** Raises each row of a parity plot to its prediction. `first` is the place of the first row among those. */
const raised = (rows: Rows, predictions: ArrayLike<number>, first: number): Rows => ({
  ...rows,
  points: rows.points.map((value, i) => (i % 2 ? (predictions[first + (i - 1) / 2] as number) : value)),
});

function Cell({ study, run, examples, area: cell }: CellProps) {
  const predictions = usePredictions(study, run, "predict");
  const isPlain = useContext(Plain);
  const { colour } = lookOf(run.id);
  const names = axisNames(examples, isPlain);
  const inner = areaOf(cell.width, cell.height, { top: 0, right: 8 });
  const area = names ? { ...inner, left: cell.left + inner.left, top: cell.top } : cell;
  const viewport = stretched(examples.window, area);
  const isParity = examples.kind === "parity";
  const outputs = isParity ? predictions?.values : undefined;
  const dots = useMemo(() => {
    const { train, test } = examples;
    if (isParity && !outputs?.every(Number.isFinite)) return null;
    return [
      !isPlain && (
        <Dots
          key="test"
          rows={outputs ? raised(test, outputs, train.points.length / 2) : test}
          viewport={viewport}
          isTest
        />
      ),
      <Dots key="train" rows={outputs ? raised(train, outputs, 0) : train} viewport={viewport} />,
    ];
  }, [examples, outputs, isPlain, JSON.stringify(area)]);
  const heights = isParity ? examples.window[1] : (predictions?.values ?? []);
  const along = scaleLinear([0, heights.length - 1], across(area));
  const name = runName(study, run);
  const size = widthOf(name, textSize + 1) > cell.width - 16 ? 12 : textSize;
  return (
    <g data-run={run.index}>
      <Marker at={[cell.left + 6, area.top - 11]} runId={run.id} />
      <Label at={[cell.left + 16, area.top - 11]} colour={colour} size={size} bold>
        {fitted(name, cell.width - 16, size + 1)}
      </Label>
      {names && <Axes {...stretched(examples.raw, area)} names={names} grid={false} />}
      <Clipped area={area}>
        {predictions && (
          <Regions
            leadsByClass={predictions.leads}
            side={examples.side}
            area={area}
            edge={[colour, isPlain ? 2.5 : 1.5]}
          />
        )}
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

function keysOf({ kind, train, test, classes }: Examples, isPlain: boolean) {
  const words = (key: string, { points, total }: Rows) => {
    const counts = { shown: points.length / 2, total };
    return total === 0 || isPlain
      ? []
      : { name: `${t(key)} (${counts.shown < total ? t("model.some", counts) : total})` };
  };
  return [
    ...[words("model.train", train), words("model.test", test)].flat().map((key) => ({ ...key, colour: "none" })),
    ...(kind === "parity" ? [{ name: t("model.exact"), colour: theme.value.ink, width: 1.5 }] : []),
    ...(classes.length > 2 ? classes.slice(0, 8).map((name, i) => ({ name, colour: classColour(i), width: 10 })) : []),
  ];
}

function Figure({ study, width, height, layers }: FigureProps<object>) {
  const isPlain = useContext(Plain);
  const examples = useQuery({ job: "examples", args: {}, about: study });
  if (!examples) return null;
  if (examples.kind === "images") {
    return layers(null, <Images study={study} examples={examples} width={width} height={height} />);
  }
  const key = keyRow(keysOf(examples, isPlain), width);
  const cells = cellsOf(study.runs.length, key.top - 6, width, height);
  return layers(
    key.content,
    study.runs.map((run, i) => (
      <Cell key={run.id} study={study} run={run} examples={examples} area={cells[i] as Area} />
    )),
  );
}

export const model: PanelKind = { title: () => t("panel.model"), broad: true, Figure, bold: true };
