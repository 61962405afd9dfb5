import { min } from "d3-array";
import { useId } from "preact/hooks";
import type { Profile } from "../generated/engine";
import { Clipped } from "../plot/Axes";
import type { Stroke } from "../plot/KeyRow";
import { pathOf } from "../plot/marks";
import { theme } from "../plot/theme";
import type { Study } from "../scene/study";
import { t } from "../text/catalogue";
import type { Viewport } from "./camera";
import { RampStops } from "./Terrain";

/** The key to a Graph. */
export function graphStrokes({ outline: { terms } }: Study, profile: Profile): Stroke[] {
  const { ink, hairline } = theme.value;
  const shown = profile.terms.length;
  const name = t(shown < terms ? "terms.some" : "terms.all", { shown, terms });
  return shown === 0
    ? []
    : [
        { name: t("terms.mean"), colour: ink },
        { name, colour: hairline, width: 1 },
      ];
}

/** The loss as a curve, over its terms. */
export function Graph({
  profile,
  viewport: { area, x, y },
  isGround,
}: {
  /** Fills the ground under the curve with the colours of the map. */
  isGround?: boolean;
  profile: Profile;
  viewport: Pick<Viewport, "area" | "x" | "y">;
}) {
  const { ink, hairline, muted } = theme.value;
  // A jump from beyond one edge to beyond the other is a pole, and is not joined up.
  const side = (value = Number.NaN) => Math.floor((y(value) - area.top) / area.height);
  const isPole = (values: Float64Array, i: number) => side(values[i]) * side(values[i + 1]) < 0;
  const curve = (values: Float64Array) =>
    pathOf(
      values.length,
      (i) => x(profile.along[i] as number),
      (i) => (isPole(values, i) ? Number.NaN : y(values[i] as number)),
    );
  const id = `ground-${useId()}`;
  const loss = curve(profile.loss);
  const bottom = area.top + area.height;
  const lowest = Math.min(y(min(profile.loss) ?? 0), bottom);
  return (
    <Clipped area={area}>
      {isGround && (
        <>
          <linearGradient id={id} gradientUnits="userSpaceOnUse" x2={0} y1={lowest} y2={area.top}>
            <RampStops />
          </linearGradient>
          {/* Each unbroken piece of the curve is closed along the bottom. */}
          <path
            d={loss.replace(/M([^,]+)([^MZ]*)Z?/g, `M$1,${bottom}L$1$2V${bottom}z`)}
            fill={`url(#${id})`}
            opacity={0.5}
          />
        </>
      )}
      <path
        class="terms"
        d={profile.terms.map(curve).join("")}
        fill="none"
        stroke={isGround ? muted : hairline}
        stroke-opacity={profile.terms.length > 4 ? 0.6 : 1}
      />
      <path class="loss" d={loss} fill="none" stroke={ink} stroke-width={isGround ? 3 : 2.2} />
    </Clipped>
  );
}
