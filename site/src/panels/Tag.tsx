import { type Area, across, upwards } from "../plot/Axes";
import { fitted, Label, widthOf } from "../plot/marks";
import { theme } from "../plot/theme";
import type { Point } from "../scene/scene";

interface TagProps {
  at: Point;
  /** It moves from its point as far as it takes to stay in here. */
  area: Area;
  colour: string;
  children: string;
}

/** A name on a plate, which can be read over anything. */
export function Tag({ at, area, colour, children }: TagProps) {
  if (!at.every(Number.isFinite)) return null;
  const text = fitted(children, area.width - 30, 14.5);
  const half = widthOf(text, 14.5) / 2 + 7;
  const [[left, right], [bottom, top]] = [across(area), upwards(area)];
  const x = Math.min(Math.max(at[0], left + half + 3), right - half - 3);
  const y = Math.min(Math.max(at[1], top + 14), bottom - 14);
  return (
    <g class="tag" stroke="none">
      <rect x={x - half} y={y - 11} width={2 * half} height={22} rx={11} fill={theme.value.paper} stroke={colour} />
      <Label at={[x, y]} anchor="middle" colour={colour} bold>
        {text}
      </Label>
    </g>
  );
}
