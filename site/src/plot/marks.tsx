// Small SVG parts. They carry their own colours, so that a figure needs no style sheet.
import { line } from "d3-shape";
import type { ComponentChildren } from "preact";
import type { Point } from "../scene/scene";
import { lookOf, theme } from "./theme";

export const textSize = 14;

/** A circle, square, triangle or diamond, as path data relative to its centre. */
export function markerPath(marker: number, radius: number): string {
  const corners = [
    [],
    [-0.88, -0.88, 1.76, 0, 0, 1.76, -1.76, 0],
    [0, -1.44, 1.25, 2.16, -2.5, 0],
    [0, -1.24, 1.24, 1.24, -1.24, 1.24, -1.24, -1.24],
  ][marker] as number[];
  const r = radius;
  if (corners.length === 0) return `m${-r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`;
  return `m${corners.map((length) => Number((length * r).toFixed(2))).join(" ")}z`;
}

/** A run's marker, the same shape as on the stage. */
export function Marker({ at, runId, radius = 5 }: { at: Point; runId: number; radius?: number }) {
  // A run that has diverged has no place.
  if (!at.every(Number.isFinite)) return null;
  const { colour, marker } = lookOf(runId);
  return (
    <path
      d={markerPath(marker, radius)}
      transform={`translate(${at[0]},${at[1]})`}
      fill={colour}
      stroke={theme.value.paper}
      stroke-width={1.2}
    />
  );
}

/** A run's line and marker, 26 wide around the given point. */
export function Key({ at: [x, y], runId }: { at: Point; runId: number }) {
  const { colour, dash } = lookOf(runId);
  return (
    <>
      <path d={`M${x - 13},${y}h26`} stroke={colour} stroke-width={2} stroke-dasharray={dash} />
      <Marker at={[x, y]} runId={runId} />
    </>
  );
}

export function Swatch({ runId }: { runId: number }) {
  return (
    <svg class="swatch" viewBox="-14 -8 28 16" aria-hidden="true">
      <Key at={[0, 0]} runId={runId} />
    </svg>
  );
}

interface LabelProps {
  at: Point;
  anchor?: "start" | "middle" | "end";
  colour?: string;
  size?: number;
  bold?: boolean;
  /** Sets the text off from lines behind it. */
  halo?: boolean;
  children: ComponentChildren;
}

/** Text, centred vertically on its point. */
export function Label({ at: [x, y], anchor, colour, size = textSize, bold, halo, children }: LabelProps) {
  const { ink, paper } = theme.value;
  const outline = halo
    ? ({
        stroke: paper,
        "stroke-width": 4.5,
        "stroke-opacity": 0.85,
        "stroke-linejoin": "round",
        "paint-order": "stroke",
      } as const)
    : {};
  return (
    <text
      x={x}
      y={y + 0.35 * size}
      text-anchor={anchor}
      fill={colour ?? ink}
      font-size={size}
      font-weight={bold ? 600 : undefined}
      {...outline}
    >
      {children}
    </text>
  );
}

function emsOf(character: string): number {
  if (character >= "\u2e80") return 1;
  if (/[mwMWжмшщюыф×]/.test(character)) return 0.8;
  return /[iljtfr.,:;'\s()/]/.test(character) ? 0.32 : /\p{Lu}/u.test(character) ? 0.72 : 0.58;
}

/** A text's width, near enough for laying out labels. */
export const widthOf = (text: string, size = textSize): number =>
  [...text].reduce((sum, character) => sum + emsOf(character), 0) * size;

/** Shortens a text to fit a width. */
export function fitted(text: string, width: number, size = textSize): string {
  const characters = [...text];
  const kept = Math.floor((characters.length * width) / widthOf(text, size));
  return kept >= characters.length || !text ? text : `${characters.slice(0, Math.max(kept - 1, 1)).join("")}…`;
}

/** Breaks a text into lines of at most a width: at spaces, and in Chinese anywhere but before punctuation. */
export function wrapped(text: string, width: number, size = textSize): string[] {
  const lines: string[] = [];
  for (const word of text.match(/ ?(?:[\u2e80-\u9fff][，。；：、]?|[^ \u2e80-\u9fff]+(?: %)?)|[^ ]/g) ?? []) {
    if (lines.length > 0 && widthOf(lines.at(-1) + word, size) <= width) lines[lines.length - 1] += word;
    else lines.push(word.trim());
  }
  return lines;
}

/** Far beyond any figure, yet within what SVG draws reliably. */
export const bounded = (pixel: number): number => Math.min(Math.max(pixel, -1e5), 1e5);

/** The line through points that are given as two lists. */
export const curveOf = (xs: ArrayLike<number>, ys: ArrayLike<number>, x: Place, y: Place): string =>
  pathOf(
    ys.length,
    (i) => x(xs[i] as number),
    (i) => y(ys[i] as number),
  );

type Place = (value: number) => number;

/** A line through points, broken where one is not a number. */
export const lineOf = (points: Point[]): string =>
  line()
    .defined(([u, v]) => !Number.isNaN(u + v))
    .digits(1)(points.map(([u, v]) => [bounded(u), bounded(v)])) ?? "";

export const pathOf = (count: number, x: (i: number) => number, y: (i: number) => number): string =>
  lineOf(Array.from({ length: count }, (_, i) => [x(i), y(i)]));
