// The floor of the surface with its axes, and the scale of its heights.
import { greatest, least, range, ticks } from "d3-array";
import type { Pose } from "../generated/stage";
import { Label, wrapped } from "../plot/marks";
import { theme } from "../plot/theme";
import type { Point } from "../scene/scene";
import { formatNumber } from "../text/numbers";
import type { Viewport } from "./camera";
import { floorCorners, project, type Spot } from "./pose";
import type { HeightScale } from "./useLand";

interface Props {
  viewport: Viewport;
  pose: Pose;
}

const outline = (points: Point[]): string => `M${points.map((at) => at.map((end) => end.toFixed(1))).join("L")}`;

export function Floor({ viewport: { area }, pose }: Props) {
  const { rule, surface } = theme.value;
  return (
    <path
      d={`${outline(floorCorners.map(([a, b]) => project(pose, area, [a, b, 0])))}z`}
      fill={surface}
      stroke={rule}
    />
  );
}

/** A name along the nearer of the two edges of the floor that run with its axis. The arrow shows which way that rises. */
function EdgeName({
  viewport: { area },
  pose,
  axis,
  name,
  size,
}: Props & { axis: number; name: string; size: number }) {
  const edges = [0, 1].map((side) =>
    [0, 1].map((end) => project(pose, area, (axis ? [side, end, 0] : [end, side, 0]) as Spot)),
  );
  const [from, to] = greatest(edges, ([p, q]) => (p as Point)[1] + (q as Point)[1]) as [Point, Point];
  const [length, rightwards] = [Math.hypot(to[0] - from[0], to[1] - from[1]), to[0] >= from[0]];
  const angle = (Math.atan((to[1] - from[1]) / (to[0] - from[0])) * 180) / Math.PI;
  if (length < 60 || Math.abs(angle) > 72) return null;
  const lines = wrapped(rightwards ? `${name}\u00a0→` : `←\u00a0${name}`, Math.max(length, 130), size);
  return (
    <g transform={`translate(${(from[0] + to[0]) / 2},${(from[1] + to[1]) / 2})rotate(${angle})`}>
      {lines.map((line, i) => (
        <Label key={line} at={[0, (i + 1) * size]} anchor="middle" size={size} colour={theme.value.muted}>
          {line}
        </Label>
      ))}
    </g>
  );
}

/** The roundest loss near each of some even heights. */
function ticksOf(scale: HeightScale, length: number): number[] {
  const count = Math.min(Math.floor(length / 26), 5);
  const evenly = ticks(scale.invert(0), scale.invert(1), count);
  const roundest = (i: number) => {
    const [low, high] = [scale.invert((i + 0.25) / count), scale.invert((i + 0.75) / count)];
    return [0.5, 1, 2, 4].flatMap((density) => ticks(low, high, density)).slice(0, 1);
  };
  const losses = scale.isLog ? range(count).flatMap(roundest) : evenly;
  const gapOf = (i: number) => length * (scale.of(losses[i] as number) - scale.of(losses[i - 1] as number));
  return losses.filter((_, i) => i === 0 || gapOf(i) >= 15);
}

export function SurfaceAxes({
  viewport,
  pose,
  names,
  scale,
  title,
  size,
}: Props & { names: string[]; scale: HeightScale; title: string; size: number }) {
  const { area } = viewport;
  const { muted } = theme.value;
  const [a, b] = least(floorCorners, (corner) => project(pose, area, [...corner, 0])[0]) as Point;
  const at = (height: number) => project(pose, area, [a, b, height]);
  const marks = ticksOf(scale, at(0)[1] - at(1)[1]).map((loss) => ({ loss, place: at(scale.of(loss)) }));
  return (
    <g class="surface-axes" opacity={pose.lit ** 4}>
      {names.map((name, axis) => (
        <EdgeName key={axis} viewport={viewport} pose={pose} axis={axis} name={name} size={size} />
      ))}
      <path d={outline([at(0), at(1)]) + marks.map(({ place }) => `M${place}h-4`).join("")} stroke={muted} />
      {marks.map(({ loss, place: [x, y] }) => (
        <Label key={loss} at={[x - 7, y]} anchor="end" size={13} colour={muted} halo>
          {formatNumber(loss, 6)}
        </Label>
      ))}
      <Label at={[Math.max(at(1)[0] - 50, 2), at(1)[1] - 18]} size={size} halo>
        {title}
      </Label>
    </g>
  );
}
