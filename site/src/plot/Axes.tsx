import { range } from "d3-array";
import type { ScaleContinuousNumeric } from "d3-scale";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Point } from "../scene/scene";
import { formatNumber } from "../text/numbers";
import { fitted, Label, widthOf } from "./marks";
import { look, theme } from "./theme";

export type Scale = ScaleContinuousNumeric<number, number>;

export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The plotting area of a figure, leaving room for its axes. */
export function areaOf(width: number, height: number, { top = 8, right = 14, left = 58, bottom = 40 } = {}): Area {
  return { left, top, width: Math.max(width - left - right, 10), height: Math.max(height - top - bottom, 10) };
}

export const across = ({ left, width }: Area): Point => [left, left + width];
export const upwards = ({ top, height }: Area): Point => [top + height, top];

const tickSize = 13;

function power(exponent: number) {
  if (exponent >= 0 && exponent <= 2) return String(10 ** exponent);
  return (
    <>
      10
      <tspan dy={-5} font-size={look.isForTheHall.value ? tickSize : 10}>
        {formatNumber(exponent)}
      </tspan>
    </>
  );
}

export interface Tick {
  at: number;
  text: ComponentChildren;
}

function ticksOf(scale: Scale, spacing: number): Tick[] {
  const [low = 0, high = 1] = scale.domain();
  const [from = 0, to = 1] = scale.range();
  const count = Math.max(Math.abs(to - from) / spacing, 2);
  const [first, last] = [Math.ceil(Math.log10(low) - 1e-9), Math.floor(Math.log10(high) + 1e-9)];
  if ("base" in scale && last > first && high > 30 * low) {
    const stride = Math.ceil((last - first) / count);
    return range(Math.ceil(first / stride) * stride, last + 1, stride).map((exponent) => ({
      at: scale(10 ** exponent),
      text: power(exponent),
    }));
  }
  const values = scale
    .ticks("base" in scale && high >= 3 * low ? 10 : count)
    .filter((value) => !("base" in scale) || high < 3 * low || /^[125]e/.test(value.toExponential()));
  return values.map((value) => ({ at: scale(value), text: formatNumber(value, 10) }));
}

const lengthOf = ({ text }: Tick): number => (typeof text === "string" ? widthOf(text, tickSize) : 2.8 * tickSize);

/** Leaves out as many ticks as it takes for labels of a length to stand apart. */
function uncrowded(ticks: Tick[], length: (tick: Tick) => number): Tick[] {
  const isClear = (kept: Tick[]) =>
    kept
      .slice(1)
      .every((tick, i) => Math.abs(tick.at - (kept[i] as Tick).at) >= (length(tick) + length(kept[i] as Tick)) / 2 + 4);
  const every = (stride: number) => ticks.filter((_, i) => i % stride === 0);
  return every(range(1, ticks.length).find((stride) => isClear(every(stride))) ?? ticks.length);
}

/** A title, or several from the longest down, of which the first that fits is shown. */
type Title = string | string[];

/** Where none fits, the last one loses what stands in its brackets or after its comma. */
function titleWithin(title: Title, room: number): string {
  const texts = [title].flat();
  const shortest = (texts.at(-1) as string).replace(/ ?[(（].* .*[)）]$|[,，:：].*|（.*）$/, "");
  return texts.find((text) => widthOf(text) <= room) ?? fitted(shortest, room);
}

interface AxesProps {
  area: Area;
  x: Scale;
  y: Scale | Tick[];
  names: [Title, Title];
  grid?: boolean;
}

export function Axes({ area, x, y, names, grid = true }: AxesProps) {
  const { muted, rule, grid: gridColour } = theme.value;
  const [bottom, top] = upwards(area);
  const [left, right] = across(area);
  const xTicks = uncrowded(ticksOf(x, "base" in x ? 48 : 70), lengthOf);
  const wanted = Array.isArray(y) ? y : ticksOf(y, 42);
  // Deep in a zoom, values are too long to lie across the margin.
  const upright = wanted.some((tick) => typeof tick.text === "string" && lengthOf(tick) > 35);
  // An upright label at either end would run into the corner.
  const inner = wanted.filter(
    (tick) => !upright || Math.min(bottom + 8 - tick.at, tick.at - top + 6) >= lengthOf(tick) / 2,
  );
  const yTicks = uncrowded(inner, upright ? lengthOf : () => tickSize + 1);
  // A long title runs on into the corner between the two axes.
  const [xTitle, yTitle] = [titleWithin(names[0], area.width + 48), titleWithin(names[1], area.height + 32)];
  const lines = (length: Point) =>
    [
      ...xTicks.map(({ at }) => `M${at},${bottom}v${length[0]}`),
      ...yTicks.map(({ at }) => `M${left},${at}h${length[1]}`),
    ].join("");
  return (
    <g>
      {grid && <path d={lines([-area.height, area.width])} stroke={gridColour} />}
      <rect x={left} y={top} width={area.width} height={area.height} fill="none" stroke={rule} />
      <path d={lines([4, -4])} stroke={muted} />
      {xTicks.map(({ at, text }) => (
        <Label key={at} at={[at, bottom + 14]} anchor="middle" colour={muted} size={tickSize}>
          {text}
        </Label>
      ))}
      {yTicks.map(({ at, text }) => (
        <g key={at} transform={`translate(${left - 7},${at})${upright ? "rotate(-90)translate(0,-7)" : ""}`}>
          <Label at={[0, 0]} anchor={upright ? "middle" : "end"} colour={muted} size={tickSize}>
            {text}
          </Label>
        </g>
      ))}
      <Label at={[Math.min((left + right) / 2, right + 10 - widthOf(xTitle) / 2), bottom + 31]} anchor="middle">
        {xTitle}
      </Label>
      <g
        transform={`translate(${left - 49},${Math.max((top + bottom) / 2, top - 6 + widthOf(yTitle) / 2)})rotate(-90)`}
      >
        <Label at={[0, 0]} anchor="middle">
          {yTitle}
        </Label>
      </g>
    </g>
  );
}

/** Cuts off whatever leaves the plotting area. */
export function Clipped({ area, children }: { area: Area; children: ComponentChildren }) {
  const id = `clip-${useId()}`;
  // Office suites do not clip a nested <svg>.
  return (
    <>
      <clipPath id={id}>
        <rect x={area.left} y={area.top} width={Math.max(area.width, 0)} height={area.height} />
      </clipPath>
      <g clip-path={`url(#${id})`}>{children}</g>
    </>
  );
}

/** The range of the finite values, with a margin, and never empty. */
export function extentOf(lists: Iterable<number>[], margin = 0.05): Point {
  let [low, high] = [Infinity, -Infinity];
  for (const list of lists) {
    for (const value of list) {
      if (Number.isFinite(value)) [low, high] = [Math.min(low, value), Math.max(high, value)];
    }
  }
  if (low > high) return [0, 1];
  const pad = high - low > 1e-12 * Math.abs(high) ? margin * (high - low) : Math.abs(high) / 10 || 1;
  return [low - pad, high + pad];
}

/** The same for a logarithmic axis, over the positive values. */
export function logExtentOf(lists: Iterable<number>[]): Point {
  const [low, high] = extentOf(
    lists.map((list) => Array.from(list, Math.log10)),
    0.04,
  );
  return [10 ** low, 10 ** high];
}
