// The terrain in SVG, as render/landscape.kage paints it, and the key to its colours.

import { range } from "d3-array";
import { contours as isolines } from "d3-contour";
import { scaleLinear } from "d3-scale";
import { useId, useMemo } from "preact/hooks";
import type { Contours } from "../generated/engine";
import { type Area, Clipped } from "../plot/Axes";
import { Label, widthOf } from "../plot/marks";
import { rampOf, theme } from "../plot/theme";
import { t } from "../text/catalogue";
import type { Viewport } from "./camera";
import { written } from "./Vector";

/** Light and shadow are each laid on in steps of this much, too faint to show as edges. */
const shadeStep = 0.06;

/** How squarely each node faces a lamp at the upper left, from −1 to 1. */
function facingOf({ columns, rows, levels, bands }: Contours): number[] {
  const emboss = Math.sqrt(columns * rows) / 2 / bands;
  const rise = (node: number, stride: number, place: number, count: number) => {
    const [back, on] = [Number(place > 0), Number(place < count - 1)];
    return (emboss * ((levels[node + on * stride] as number) - (levels[node - back * stride] as number))) / (back + on);
  };
  return Array.from(levels, (_, node) => {
    const [right, up] = [rise(node, 1, node % columns, columns), rise(node, columns, Math.floor(node / columns), rows)];
    return (0.7 * (right - up)) / (1 + Math.hypot(right, up));
  });
}

export function Terrain({ contours, viewport: { area, x, y } }: { contours: Contours; viewport: Viewport }) {
  const { columns, rows, levels, bands, window } = contours;
  const [regions, lights, shadows] = useMemo(() => {
    const above = (values: number[], thresholds: number[]) =>
      isolines().size([columns, rows]).thresholds(thresholds)(values);
    const [facing, steps] = [facingOf(contours), range(shadeStep / 2, 0.72, shadeStep)];
    const away = facing.map((share) => -share);
    return [above(Array.from(levels), [-1, ...range(1, bands)]), above(facing, steps), above(away, steps)] as const;
  }, [contours]);
  // d3 puts node i at i + ½.
  const u = scaleLinear([0.5, columns - 0.5], window[0].map(x));
  const v = scaleLinear([0.5, rows - 0.5], window[1].map(y));
  const outline = ({ coordinates }: (typeof regions)[number]) =>
    coordinates
      .flat()
      .map((ring) => `M${ring.map(([i = 0, j = 0]) => written([u(i), v(j)])).join("L")}z`)
      .join("");
  const { muted, peak } = theme.value;
  const tint = scaleLinear(range(4), rampOf(theme.value));
  const shade = (layers: typeof regions, colour: string, strength: number) =>
    layers.map((layer, i) => <path key={i} d={outline(layer)} fill={colour} fill-opacity={strength * shadeStep} />);
  return (
    <Clipped area={area}>
      {regions.map((region, band) => (
        <path
          key={band}
          class="contour"
          d={outline(region)}
          fill={tint((3 * band) / Math.max(bands - 1, 1))}
          stroke={muted}
          stroke-opacity={0.4}
          stroke-width={0.8}
        />
      ))}
      {shade(lights, peak, 0.4)}
      {shade(shadows, "#00214d", 0.24)}
    </Clipped>
  );
}

export const RampStops = () => (
  <>
    {rampOf(theme.value).map((colour, i) => (
      <stop key={i} offset={i / 3} stop-color={colour} />
    ))}
  </>
);

export const keyWidth = (size: number): number => widthOf(t("stage.low") + t("stage.high"), size) + 6 * size;

export function TerrainKey({ box: { left, top, width, height }, size }: { box: Area; size: number }) {
  const id = `ramp-${useId()}`;
  const { paper, rule } = theme.value;
  const bar = left + size + widthOf(t("stage.low"), size);
  return (
    <g class="terrain-key">
      <linearGradient id={id}>
        <RampStops />
      </linearGradient>
      <rect x={left} y={top} width={width} height={height} rx={6} fill={paper} fill-opacity={0.85} />
      <Label at={[bar - size / 2, top + height / 2]} anchor="end" size={size}>
        {t("stage.low")}
      </Label>
      <rect x={bar} y={top + height / 2 - 5} width={4 * size} height={10} rx={2} fill={`url(#${id})`} stroke={rule} />
      <Label at={[bar + 4.5 * size, top + height / 2]} size={size}>
        {t("stage.high")}
      </Label>
    </g>
  );
}
