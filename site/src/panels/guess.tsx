// One number is guessed from a few measurements. Each has a row, with a bar for its error.

import { scaleLinear } from "d3-scale";
import type { Scatter } from "../generated/engine";
import type { GuessSpec } from "../generated/scene";
import { Arrow } from "../plot/Arrow";
import { type Area, across, areaOf, Clipped, extentOf, type Scale } from "../plot/Axes";
import { bounded, Label, pathOf } from "../plot/marks";
import { lookOf, theme } from "../plot/theme";
import { methodName } from "../scene/names";
import type { Run, Study } from "../scene/study";
import { t } from "../text/catalogue";
import type { FigureProps, PanelKind } from "./kind";
import { Tag } from "./Tag";
import { tidy, useWindow, useWorked } from "./useWorked";

const tagPitch = 25;

interface Layout {
  /** The rows of the examples, and under them the room for the earlier guesses. */
  rows: Area;
  past: Area;
  x: Scale;
  examples: { value: number; y: number }[];
  /** The middle of the column of losses, if there is one. */
  column?: number;
}

function Guess({ study, run, layout }: { study: Study; run?: Run; layout: Layout }) {
  const worked = useWorked(study, run);
  if (!worked) return null;
  const { rows, past, x, examples, column } = layout;
  const { here, next, path, done } = worked;
  const { ink, alert } = theme.value;
  const colour = run ? lookOf(run.id).colour : ink;
  const [order, count] = run ? [study.runs.indexOf(run), study.runs.length] : [0, 1];
  const guess = done > 0 ? here[0] + done * (next[0] - here[0]) : here[0];
  const at = bounded(x(guess));
  const thickness = Math.min(rows.height / examples.length / 4, 14) / Math.sqrt(count);
  const drawn = run ? [...worked.rows] : [];
  const bottom = rows.top + rows.height;
  const drop = past.height / Math.min(run?.outline.steps || 1, 40);
  const name = run ? run.spec.label || methodName(run) : t("guess.guess");
  return (
    <g data-run={run?.index}>
      <Clipped area={{ ...rows, top: 0, height: past.top + past.height }}>
        {examples.map(({ value, y }, i) => (
          <path
            key={i}
            class="error"
            d={`M${x(value)},${y + (order - (count - 1) / 2) * thickness}H${at}`}
            stroke={run ? colour : alert}
            stroke-opacity={!run || drawn.includes(i) ? 0.8 : 0.25}
            stroke-width={thickness}
          />
        ))}
        <path d={`M${at},${(order + 0.5) * tagPitch}V${bottom}`} stroke={colour} stroke-width={3.5} />
        {run && (
          <path
            d={`${pathOf(
              path.length,
              (i) => x(path[i]?.[0] as number),
              (i) => past.top + (path.length - 1 - i + done) * drop,
            )}L${at},${past.top}`}
            fill="none"
            stroke={colour}
            stroke-width={2.5}
            stroke-linejoin="round"
          />
        )}
      </Clipped>
      {examples.map(({ value, y }, i) => (
        <g key={i}>
          {drawn.includes(i) && (
            <circle class="batch-row" cx={x(value)} cy={y} r={19} fill="none" stroke={colour} stroke-width={4} />
          )}
          {!run && Math.abs(at - x(value)) > 16 && (
            <Label at={[(at + x(value)) / 2, y - thickness - 10]} anchor="middle" colour={alert} size={16} bold halo>
              {tidy(Math.abs(guess - value), 3)}
            </Label>
          )}
          {column && (
            <g class="loss">
              <Label at={[column, y]} anchor="middle" size={20}>
                {tidy(worked.losses[i], 3)}
              </Label>
            </g>
          )}
        </g>
      ))}
      {column && (
        <g class="loss">
          <Label at={[column, bottom + 36]} anchor="middle" size={26} bold>
            {tidy(here[1], 3)}
          </Label>
        </g>
      )}
      <Tag at={[at, (order + 0.5) * tagPitch]} area={{ ...rows, top: 0 }} colour={colour}>
        {`${name}${run ? ":" : " ="} ${tidy(done < 1 ? here[0] : next[0], 3)}`}
      </Tag>
    </g>
  );
}

function Figure({ study, spec, width, height, layers }: FigureProps<GuessSpec>) {
  const { ink, muted, paper, rule, surface } = theme.value;
  const { runs } = study;
  const values = (study.outline.scatter as Scatter).points.filter((_, i) => i % 2);
  const moves = runs.length > 0;
  const right = spec.losses && !moves ? 108 : 12;
  const top = Math.max(runs.length, 1) * tagPitch + 8;
  const rows = areaOf(width, height, { left: 12, right, top, bottom: moves ? 0.5 * height : 56 });
  const bottom = rows.top + rows.height;
  const past = { ...rows, top: bottom + 26, height: moves ? height - bottom - 30 : 0 };
  const x = scaleLinear(extentOf([useWindow(study)[0], values], 0.03), across(rows));
  const examples = Array.from(values, (value, i) => ({ value, y: top + ((i + 0.6) * rows.height) / values.length }));
  const column = right > 12 ? width - 50 : undefined;
  const layout = { rows, past, x, examples, column };
  const ticks = x.ticks(Math.min(rows.width / 28, 10));
  return layers(
    <>
      <path d={examples.map(({ y }) => `M${rows.left},${y}h${rows.width}`).join("")} stroke={rule} />
      <path
        d={`M${rows.left},${bottom}h${rows.width}${ticks.map((tick) => `M${x(tick)},${bottom}v5`).join("")}`}
        stroke={muted}
        stroke-width={1.5}
      />
      {ticks.map((tick) => (
        <Label key={tick} at={[x(tick), bottom + 16]} anchor="middle" colour={muted} size={15}>
          {tidy(tick)}
        </Label>
      ))}
      {moves && (
        <>
          <rect x={past.left} y={past.top} width={past.width} height={past.height} rx={8} fill={surface} />
          <Arrow from={[past.left + 14, past.top + 10]} to={[past.left + 14, height - 14]} colour={muted} width={1.5} />
          <Label at={[past.left + 26, height - 20]} colour={muted}>
            {t("guess.earlier")}
          </Label>
        </>
      )}
      {column && (
        <>
          <rect x={column - 48} y={2} width={96} height={height - 4} rx={10} fill={surface} />
          <path d={`M${column - 38},${bottom}h76`} stroke={ink} stroke-width={1.5} />
          <Label at={[column, 20]} anchor="middle" size={16} bold>
            {t("guess.loss")}
          </Label>
          <Label at={[column, bottom + 13]} anchor="middle">
            {t("guess.mean")}
          </Label>
        </>
      )}
    </>,
    <>
      {(moves ? runs : [undefined]).map((run) => (
        <Guess key={run?.id} study={study} run={run} layout={layout} />
      ))}
      {examples.map(({ value, y }, i) => (
        <g key={i}>
          <circle class="row" cx={x(value)} cy={y} r={13} fill={ink} stroke={paper} stroke-width={2} />
          <Label at={[x(value), y]} anchor="middle" colour={paper} size={tidy(value, 2).length > 2 ? 10 : 16} bold>
            {tidy(value, 2)}
          </Label>
        </g>
      ))}
    </>,
  );
}

export const guess: PanelKind<GuessSpec> = {
  title: () => t("panel.guess"),
  needsNoRun: true,
  Figure,
  bold: true,
};
