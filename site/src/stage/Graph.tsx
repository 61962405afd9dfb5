import type { Profile } from "../generated/engine";
import { Clipped } from "../plot/Axes";
import type { Stroke } from "../plot/KeyRow";
import { pathOf } from "../plot/marks";
import { theme } from "../plot/theme";
import type { Study } from "../scene/study";
import { t } from "../text/catalogue";
import type { Viewport } from "./camera";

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
}: {
  profile: Profile;
  viewport: Pick<Viewport, "area" | "x" | "y">;
}) {
  const { ink, hairline } = theme.value;
  // A jump from beyond one edge to beyond the other is a pole, and is not joined up.
  const side = (value = Number.NaN) => Math.floor((y(value) - area.top) / area.height);
  const isPole = (values: Float64Array, i: number) => side(values[i]) * side(values[i + 1]) < 0;
  const curve = (values: Float64Array) =>
    pathOf(
      values.length,
      (i) => x(profile.along[i] as number),
      (i) => (isPole(values, i) ? Number.NaN : y(values[i] as number)),
    );
  return (
    <Clipped area={area}>
      <path
        class="terms"
        d={profile.terms.map(curve).join("")}
        fill="none"
        stroke={hairline}
        stroke-opacity={profile.terms.length > 4 ? 0.6 : 1}
      />
      <path class="loss" d={curve(profile.loss)} fill="none" stroke={ink} stroke-width={2.2} />
    </Clipped>
  );
}
