import { bisectLeft, range } from "d3-array";
import { useContext } from "preact/hooks";
import type { Deal } from "../generated/engine";
import { fitted, Label, Marker, widthOf } from "../plot/marks";
import { Plain } from "../plot/plain";
import { lookOf, theme } from "../plot/theme";
import { stepOf } from "../scene/cursor";
import { runName } from "../scene/names";
import type { Run, Study } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { useQuery } from "../workspace/useQuery";
import type { FigureProps, PanelKind } from "./kind";

const rowHeight = 43;

interface EpochProps {
  deal: Deal;
  run: Run;
  step: number;
  n: number;
  epoch: number;
  width: number;
  /** Of a card. */
  height: number;
}

/** The n draws of one epoch as cards, with a gap between batches. An example that comes twice is outlined. */
function Epoch({ deal, run, step, n, epoch, width, height }: EpochProps) {
  const { ink, paper, alert, grid } = theme.value;
  const rows = Array.from(deal.rows.subarray(epoch * n, (epoch + 1) * n));
  const steps = Array.from(deal.steps.subarray(epoch * n, (epoch + 1) * n));
  const batchOf = (i: number) => (steps[i] as number) - (steps[0] as number);
  const gap = Math.min(height > 20 ? 18 : 6, width / 5 / Math.max(batchOf(rows.length - 1), 1));
  const pitch = (width - gap * batchOf(rows.length - 1)) / n;
  return rows.map((row, i) => {
    const [left, current, again] = [i * pitch + gap * batchOf(i), steps[i] === step, rows.indexOf(row) < i];
    return (
      <g key={i} class="dealt" data-again={again} opacity={(steps[i] as number) > step ? 0.45 : 1}>
        <rect
          x={left}
          y={20}
          width={pitch - 1.5}
          height={height}
          rx={3}
          fill={current ? lookOf(run.id).colour : grid}
          stroke={again ? alert : "none"}
          stroke-width={1.5}
        />
        <Label
          at={[left + pitch / 2 - 0.75, 20 + height / 2]}
          anchor="middle"
          size={Math.max(Math.min(height, pitch) / 2, 13)}
          colour={current ? paper : again ? alert : ink}
        >
          {row + 1}
        </Label>
      </g>
    );
  });
}

function Hand({ study, run, width, pitch }: { study: Study; run: Run; width: number; pitch: number }) {
  const isPlain = useContext(Plain);
  const { position } = useWorkspace().playback;
  const deal = useQuery({ job: "deal", args: { run: run.index }, about: study });
  if (!deal) return null;
  const n = study.outline.terms;
  const step = Math.ceil(stepOf(study, run, position.value));
  const shown = width > 39 * n && !isPlain ? 2 : 1;
  const draw = Math.min(bisectLeft(deal.steps, step), deal.rows.length - 1);
  const first = Math.floor(draw / n / shown) * shown;
  const epochs = range(first, first + shown).filter((epoch) => epoch * n < deal.rows.length);
  const between = 16;
  const each = (width - between * (shown - 1)) / shown;
  const caption = t(epochs.length > 1 ? "deal.epochs" : "deal.epoch", { first: first + 1, second: first + 2 });
  return (
    <g data-run={run.index} transform={`translate(0,${study.runs.indexOf(run) * pitch})`}>
      <Marker at={[7, 10]} runId={run.id} />
      <Label at={[18, 10]} size={13} colour={lookOf(run.id).colour} bold>
        {fitted(runName(study, run), width - widthOf(caption) - 30, 13)}
      </Label>
      <Label at={[width, 10]} anchor="end" size={13} colour={theme.value.muted}>
        {caption}
      </Label>
      {epochs.map((epoch, i) => (
        <g key={epoch} class="epoch" transform={`translate(${1 + i * (each + between)},0)`}>
          <Epoch
            deal={deal}
            run={run}
            step={step}
            n={n}
            epoch={epoch}
            width={each}
            height={Math.max(0.5 * pitch - 2, 20)}
          />
        </g>
      ))}
    </g>
  );
}

function Figure({ study, width, height, layers }: FigureProps<object>) {
  const pitch = useContext(Plain) ? Math.min(height / study.runs.length, 110) : rowHeight;
  return layers(
    null,
    study.runs.map((run) => <Hand key={run.id} study={study} run={run} width={width} pitch={pitch} />),
  );
}

export const deal: PanelKind = {
  title: () => t("panel.deal"),
  height: ({ runs }) => runs.length * rowHeight,
  Figure,
};
