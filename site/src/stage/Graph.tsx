import type { Profile } from "../engine/jobs";
import { Clipped } from "../plot/Axes";
import { pathOf } from "../plot/marks";
import { theme } from "../state/theme";
import type { Viewport } from "./camera";

/** The loss as a curve, over its terms. */
export function Graph({ profile, viewport: { area, x, y } }: { profile: Profile; viewport: Omit<Viewport, "window"> }) {
  const { ink, hairline } = theme.value;
  const curve = (values: Float64Array) =>
    pathOf(
      values.length,
      (i) => x(profile.along[i] as number),
      (i) => y(values[i] as number),
    );
  return (
    <Clipped area={area}>
      <path d={profile.terms.map(curve).join("")} fill="none" stroke={hairline} stroke-width={1} />
      <path d={curve(profile.loss)} fill="none" stroke={ink} stroke-width={2} />
    </Clipped>
  );
}
