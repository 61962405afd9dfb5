import { max } from "d3-array";
import { Label, widthOf } from "../plot/marks";
import { theme } from "../plot/theme";
import type { Point } from "../scene/scene";
import { nearestIn, type Placed } from "./placement";

export interface Line {
  text: string;
  colour?: string;
  bold?: boolean;
}

const leading = 1.3;

export const roomFor = (lines: Line[], size: number) => ({
  width: (max(lines, ({ text, bold }) => widthOf(text, size) * (bold ? 1.06 : 1)) ?? 0) + 6,
  height: lines.length * leading * size,
});

/** A label on the terrain, with a line to its point where it stands far from it. */
export function Tag({ lines, size, box, of }: { lines: Line[]; size: number; box?: Placed; of?: Point }) {
  if (!box) return null;
  const [x, y] = of ?? [0, 0];
  const [endX, endY] = nearestIn(box, [x, y]);
  // The line stops short of the marker.
  const short = 11 / Math.hypot(endX - x, endY - y);
  return (
    <g class="tag">
      {of && box.isFar && short < 1 && (
        <path
          d={`M${x + short * (endX - x)},${y + short * (endY - y)}L${endX},${endY}`}
          stroke={lines[0]?.colour ?? theme.value.ink}
        />
      )}
      {lines.map(({ text, ...look }, i) => (
        <Label
          key={i}
          at={[box.left + box.width / 2, box.top + (i + 0.5) * leading * size]}
          anchor="middle"
          size={size}
          halo
          {...look}
        >
          {text}
        </Label>
      ))}
    </g>
  );
}
