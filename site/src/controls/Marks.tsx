import { useRef } from "preact/hooks";
import type { StepMark } from "../generated/engine";
import { dodge } from "../plot/dodge";
import { widthOf } from "../plot/marks";
import { useSize } from "../plot/useSize";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { placeOf } from "./stops";

/** A mark is set to six digits, rounded down: the field then shows all of it, and α ≤ 1/L holds. */
export function roundDown(value: number): number {
  const unit = 10 ** (Math.floor(Math.log10(value)) - 5);
  return Number((Math.floor(value / unit) * unit).toPrecision(6));
}

interface MarksProps {
  marks: StepMark[];
  stops: number[];
  /** Without it, the marks are only read. */
  onPick?(size: number): void;
}

/** Step sizes worth knowing, under a slider. Close ones fan out, so that each can be read and clicked. */
export function Marks({ marks, stops, onPick }: MarksProps) {
  const element = useRef<HTMLDivElement>(null);
  const width = useSize(element)?.width ?? 200;
  const within = marks
    .filter(({ size }) => size >= (stops[0] as number) && size <= (stops.at(-1) as number))
    .map((mark) => ({
      ...mark,
      text: t(`mark.${mark.name}`),
      at: (width * placeOf(stops, mark.size)) / (stops.length - 1),
    }));
  const places = dodge(
    within.map(({ at, text }) => ({ at, size: Math.max(widthOf(text, 13) + 8, 28) })),
    [-20, width + 8],
  );
  return (
    <div class="marks" ref={element}>
      <svg viewBox={`0 0 ${width} 8`} aria-hidden="true">
        <path d={within.map(({ at }, i) => `M${at},0v3L${places[i]},8`).join("")} />
      </svg>
      {within.map(({ name, size, text }, i) => {
        const label = {
          title: formatNumber(size),
          style: { left: `${(places[i] as number) / 16}rem` },
          children: text,
        };
        return onPick ? (
          <button key={name} type="button" {...label} onClick={() => onPick(roundDown(size))} />
        ) : (
          <span key={name} {...label} />
        );
      })}
    </div>
  );
}
