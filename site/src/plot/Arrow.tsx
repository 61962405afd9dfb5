import type { Point } from "../scene/scene";
import { type Stroke, strokeProps } from "./KeyRow";
import { bounded } from "./marks";

export function Arrow({ from, to, ...stroke }: { from: Point; to: Point } & Omit<Stroke, "name">) {
  const [x, y] = to.map(bounded) as Point;
  const length = Math.hypot(x - from[0], y - from[1]);
  if (!(length > 0.5)) return null;
  const head = Math.min(4 + 2 * (stroke.width ?? 2), length);
  const [dx, dy] = [(head * (x - from[0])) / length, (head * (y - from[1])) / length];
  return (
    <g class="arrow" opacity={stroke.opacity}>
      <path d={`M${from}L${x - 0.8 * dx},${y - 0.8 * dy}`} {...strokeProps({ ...stroke, opacity: 1 })} />
      <path d={`M${x},${y}l${-dx - 0.4 * dy},${-dy + 0.4 * dx}l${0.8 * dy},${-0.8 * dx}z`} fill={stroke.colour} />
    </g>
  );
}
