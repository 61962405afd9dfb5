import { range, sum } from "d3-array";
import { fitted, Label, Marker, widthOf } from "../plot/marks";
import { lookOf, theme } from "../plot/theme";
import { indexAt, stepOf } from "../scene/cursor";
import { minimumName, runName } from "../scene/names";
import type { Run, Study } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { useWorkspace } from "../workspace/context";
import type { FigureProps, PanelKind } from "./kind";

const headHeight = 30;
const rowHeight = 25;

interface Column {
  /** Which of the engine's counts it adds up. */
  wells: number[];
  name: string;
}

function columnsOf({ outline: { minima }, runs }: Study): Column[] {
  const mostColumns = 4;
  const all = range(minima.length);
  const columns =
    minima.length <= mostColumns
      ? all.map((well) => ({ wells: [well], name: minimumName(minima, well) }))
      : [...new Set(minima.map(({ name }) => name))].map((name) => ({
          wells: all.filter((well) => minima[well]?.name === name),
          name: t(`minimum.${name}`),
        }));
  const strays = (run: Run) =>
    run.results.summary.value?.wells.some((count, i) => i % (minima.length + 1) === minima.length && count > 0);
  return runs.some(strays) ? [...columns, { wells: [minima.length], name: t("wells.elsewhere") }] : columns;
}

interface CountsProps {
  study: Study;
  run: Run;
  columns: Column[];
  left: number;
  pitch: number;
}

function Counts({ study, run, columns, left, pitch }: CountsProps) {
  const { position } = useWorkspace().playback;
  const summary = run.results.summary.value;
  if (!summary) return null;
  const { minima } = study.outline;
  const first = indexAt(run.outline.measuredSteps, stepOf(study, run, position.value)) * (minima.length + 1);
  const top = headHeight + study.runs.indexOf(run) * rowHeight;
  const full = pitch - 8;
  return (
    <g class="counts" data-run={run.index}>
      {columns.map(({ wells }, column) => {
        const count = sum(wells, (well) => summary.wells[first + well]);
        const box = { x: left + column * pitch, y: top + 2, height: rowHeight - 5, rx: 3 };
        return (
          <g key={column}>
            <rect {...box} width={full} fill={theme.value.grid} />
            <rect {...box} width={(full * count) / summary.repeats} fill={lookOf(run.id).colour} fill-opacity={0.42} />
            <Label at={[box.x + full - 5, top + rowHeight / 2]} anchor="end" bold={count > 0}>
              {formatNumber(count)}
            </Label>
          </g>
        );
      })}
    </g>
  );
}

function Figure({ study, width, layers }: FigureProps<object>) {
  const columns = columnsOf(study);
  const names = study.runs.map((run) => runName(study, run));
  const left = Math.min(
    Math.max(...names.map((name) => widthOf(name))) + 24,
    width * (columns.length > 2 ? 0.36 : 0.5),
  );
  const pitch = (width - left) / columns.length;
  return layers(
    <>
      {columns.map(({ name }, column) => {
        const lines = widthOf(name, 13) > pitch - 4 ? name.split(/ (.+)/, 2) : [name];
        const size = 13;
        return lines.map((line, i) => (
          <Label
            key={line}
            at={[left + (column + 0.5) * pitch - 4, headHeight - 8 - 14 * (lines.length - 1 - i)]}
            anchor="middle"
            colour={theme.value.muted}
            size={size}
          >
            {fitted(line, pitch - 2, size)}
          </Label>
        ));
      })}
      {study.runs.map(({ id }, index) => {
        const middle = headHeight + (index + 0.5) * rowHeight;
        return (
          <g key={index}>
            <Marker at={[8, middle]} runId={id} />
            <Label at={[20, middle]}>{fitted(names[index] ?? "", left - 20)}</Label>
          </g>
        );
      })}
    </>,
    study.runs.map((run) => (
      <Counts key={run.index} study={study} run={run} columns={columns} left={left} pitch={pitch} />
    )),
  );
}

export const wells: PanelKind = {
  title: () => t("panel.wells"),
  height: ({ runs }) => headHeight + runs.length * rowHeight,
  Figure,
};
