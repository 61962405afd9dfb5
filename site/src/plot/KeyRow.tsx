import type { Point } from "../scene/scene";
import { fitted, Label, widthOf, wrapped } from "./marks";
import { theme } from "./theme";

export interface Stroke {
  name: string;
  /** "none" makes an entry of words alone. */
  colour: string;
  dash?: string;
  width?: number;
  opacity?: number;
}

const size = 13;
const rowHeight = 16;
const indentOf = (colour: string): number => (colour === "none" ? 0 : 25);

export const strokeProps = ({ colour, dash, width = 2, opacity }: Omit<Stroke, "name">) =>
  ({
    fill: "none",
    stroke: colour,
    "stroke-dasharray": dash,
    "stroke-width": width,
    "stroke-opacity": opacity,
    "stroke-linejoin": "round",
  }) as const;

/** Lays out a key to the lines of a figure along its top, in as many rows as it takes. */
export function keyRow(entries: Stroke[], width: number) {
  const strokes = entries.flatMap((entry) =>
    entry.colour === "none"
      ? wrapped(entry.name, width, size).map((name) => ({ ...entry, name }))
      : { ...entry, name: fitted(entry.name, width - indentOf(entry.colour), size) },
  );
  let [x, row] = [0, 0];
  const places = strokes.map(({ name, colour }): Point => {
    const length = 12 + indentOf(colour) + widthOf(name, size);
    if (x > 0 && x + length > width + 8) [x, row] = [0, row + 1];
    x += length;
    return [x - length + 2, (row + 0.5) * rowHeight];
  });
  const content = strokes.map((stroke, i) => {
    const [left, middle] = places[i] as Point;
    return (
      <g key={stroke.name} class="key">
        <rect
          x={left - 2}
          y={middle - rowHeight / 2}
          width={indentOf(stroke.colour) + widthOf(stroke.name, size)}
          height={rowHeight}
          fill={theme.value.paper}
          fill-opacity={0.85}
        />
        <path d={`M${left},${middle}h20`} {...strokeProps(stroke)} />
        <Label at={[left + indentOf(stroke.colour), middle]} size={size}>
          {stroke.name}
        </Label>
      </g>
    );
  });
  return { content, top: 8 + (strokes.length > 0 ? (row + 1) * rowHeight : 0) };
}
