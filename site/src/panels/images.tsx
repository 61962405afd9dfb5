// The model panel for a table of images: some of them, each over what every run takes it for.
import { greatest, range } from "d3-array";
import { useContext } from "preact/hooks";
import type { Examples, Rows } from "../generated/engine";
import { keyRow } from "../plot/KeyRow";
import { Label, Marker } from "../plot/marks";
import { Plain } from "../plot/plain";
import { lookOf, theme } from "../plot/theme";
import { runName } from "../scene/names";
import type { Point } from "../scene/scene";
import type { Run, Study } from "../scene/study";
import { t } from "../text/catalogue";
import { usePredictions } from "./usePredictions";

const [margin, lineHeight, shades] = [18, 17, 6];

interface Grid {
  /** The upper left corner of each image that is shown. */
  corners: Point[];
  size: number;
}

/** Shows as many images as can be made out. */
function gridOf(count: number, labelsHeight: number, top: number, width: number, height: number): Grid {
  const smallest = 26;
  const layouts = range(1, 5).map((rows) => {
    const columns = Math.max(Math.min(Math.ceil(count / rows), Math.floor((width - margin) / (smallest + 4))), 1);
    const [pitch, drop] = [(width - margin) / columns, (height - top) / rows];
    return {
      columns,
      pitch,
      drop,
      shown: Math.min(rows * columns, count),
      size: Math.min(pitch, drop - labelsHeight) - 4,
    };
  });
  const { columns, pitch, drop, shown, size } = greatest(layouts, (one) =>
    one.size < smallest ? one.size - smallest : 100 * one.shown + one.size,
  ) as (typeof layouts)[number];
  return {
    size: Math.max(size, 8),
    corners: range(shown).map((i) => [margin + (i % columns) * pitch, top + Math.floor(i / columns) * drop]),
  };
}

function Pixels({ rows, side, grid: { corners, size } }: { rows: Rows; side: number; grid: Grid }) {
  const pixel = size / side;
  const paths = range(shades + 1).map(() => "");
  corners.forEach(([left, top], image) => {
    rows.points.subarray(image * side * side, (image + 1) * side * side).forEach((value, i) => {
      const at = [left + (i % side) * pixel, top + Math.floor(i / side) * pixel].map((end) => end.toFixed(2));
      paths[Math.round(Math.max(value, 0) * shades)] += `M${at}h${pixel.toFixed(2)}v${pixel.toFixed(2)}H${at[0]}z`;
    });
  });
  return paths.map((d, shade) => (
    <path key={shade} class="pixels" d={d} fill={theme.value.ink} fill-opacity={0.05 + (0.95 * shade) / shades} />
  ));
}

interface GuessesProps {
  study: Study;
  run: Run;
  rows: Rows;
  classes: string[];
  grid: Grid;
}

function Guesses({ study, run, rows, classes, grid: { corners, size } }: GuessesProps) {
  const guesses = usePredictions(study, run, "predict")?.values;
  const { alert, paper } = theme.value;
  return corners.map(([left, top], image) => {
    const [guess, middle] = [guesses?.[image], top + size + (study.runs.indexOf(run) + 0.55) * lineHeight];
    const wrong = guess !== undefined && guess !== rows.classes[image];
    return (
      <g key={image} class="guess" data-run={run.index} data-wrong={wrong}>
        {left === margin && <Marker at={[7, middle]} runId={run.id} />}
        {wrong && <rect x={left + size / 2 - 10} y={middle - 8} width={20} height={16} rx={3} fill={alert} />}
        <Label at={[left + size / 2, middle]} anchor="middle" colour={wrong ? paper : lookOf(run.id).colour} bold>
          {classes[guess ?? -1]}
        </Label>
      </g>
    );
  });
}

interface ImagesProps {
  study: Study;
  examples: Examples;
  width: number;
  height: number;
}

export function Images({ study, examples: { train, test, side, classes }, width, height }: ImagesProps) {
  const rows = test.total > 0 ? test : train;
  const key = keyRow(
    [
      ...(useContext(Plain)
        ? study.runs.map((run) => ({ name: runName(study, run), colour: lookOf(run.id).colour, width: 4 }))
        : [{ name: t(rows === test ? "model.testImages" : "model.trainImages"), colour: "none" }]),
      { name: t("model.wrong"), colour: theme.value.alert, width: 11 },
    ],
    width,
  );
  const grid = gridOf(rows.classes.length, study.runs.length * lineHeight + 2, key.top - 4, width, height);
  return (
    <>
      {key.content}
      <Pixels rows={rows} side={side} grid={grid} />
      {study.runs.map((run) => (
        <Guesses key={run.id} study={study} run={run} rows={rows} classes={classes} grid={grid} />
      ))}
    </>
  );
}
