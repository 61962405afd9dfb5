// Two panels of curves along a line: the examples' losses, and the way that each pushes.

import { scaleLinear } from "d3-scale";
import type { Profile } from "../generated/engine";
import { Arrow } from "../plot/Arrow";
import { type Area, Axes, across, areaOf, Clipped, extentOf, type Scale, upwards } from "../plot/Axes";
import { CurveLabels, pointsOf, type Tag } from "../plot/CurveLabels";
import { strokeProps } from "../plot/KeyRow";
import { lineOf } from "../plot/marks";
import { theme } from "../plot/theme";
import { indexAt } from "../scene/cursor";
import { minimumName } from "../scene/names";
import type { Point } from "../scene/scene";
import type { Study } from "../scene/study";
import { Graph } from "../stage/Graph";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { useQuery } from "../workspace/useQuery";
import type { FigureProps, PanelKind } from "./kind";

/** Names the mean, and either each example's curve or, if there are many, all of them at once. */
function tagsOf({ scene, outline }: Study, { along, loss, terms }: Profile, x: Scale, y: Scale, mean: string): Tag[] {
  const { ink, muted, net, good, accent } = theme.value;
  const curves = terms.map((values) => pointsOf(along, values, x, y));
  const count = { shown: terms.length, terms: outline.terms };
  const all = {
    name: t(count.shown < count.terms ? "terms.some" : "terms.all", count),
    colour: muted,
    points: curves.flatMap((points): Point[] => [...points, [Number.NaN, Number.NaN]]),
  };
  const each = curves.map((points, i) => ({
    name: [t("terms.one", { number: i + 1 }), scene.problem.terms?.[i]].filter(Boolean).join(": "),
    colour: [net, good, accent][i] as string,
    points,
  }));
  return [{ name: mean, colour: ink, points: pointsOf(along, loss, x, y) }, ...(outline.terms > 3 ? [all] : each)];
}

/** A few examples' curves take the colours of their labels. */
const Tinted = ({ tags, area }: { tags: Tag[]; area: Area }) => (
  <Clipped area={area}>
    {tags.length > 2 &&
      tags
        .slice(1)
        .map(({ colour, points }) => <path key={colour} d={lineOf(points)} {...strokeProps({ colour, width: 1.3 })} />)}
  </Clipped>
);

function Terms({ study, width, height, layers }: FigureProps<object>) {
  const profile = useQuery({ job: "section", args: { run: 0 }, about: study });
  if (!profile) return null;
  const area = areaOf(width, height);
  const [low, high] = extentOf([profile.loss]);
  const x = scaleLinear(extentOf([profile.along], 0), across(area));
  const y = scaleLinear(
    [Math.min(low, extentOf(profile.terms, 0.005)[0], 0), high + 0.3 * (high - low)],
    upwards(area),
  );
  const tags = tagsOf(study, profile, x, y, t("terms.mean"));
  return layers(
    <>
      <Axes
        area={area}
        x={x}
        y={y}
        names={[[t("terms.along"), t("shift.along.short")], t("symbol.bothLosses")]}
        grid={false}
      />
      <Graph profile={profile} viewport={{ area, x, y }} />
      <Tinted tags={tags} area={area} />
      <CurveLabels tags={tags} area={area} />
    </>,
  );
}

export const terms: PanelKind = {
  title: () => t("panel.terms"),
  Figure: Terms,
  still: true,
  needsNoRun: true,
};

function Pushes({ study, width, height, layers }: FigureProps<object>) {
  const { camera } = useWorkspace().store;
  const profile = useQuery({ job: "pushes", args: { window: camera.value }, about: study });
  if (!profile) return null;
  const { muted, alert } = theme.value;
  const area = areaOf(width, height);
  const x = scaleLinear(extentOf([profile.along], 0), across(area));
  const y = scaleLinear(extentOf([profile.loss, ...profile.terms, [0]], 0.12), upwards(area));
  const { minima, start } = study.outline;
  // The minimum nearest the start is the one to get out of.
  const distances = minima.map(({ at }) => Math.abs(at[0] - start[0]));
  const nearest = distances.indexOf(Math.min(...distances));
  const rest = minima[nearest]?.at[0];
  // On a ridge, the mean push turns from left to right.
  const ridges = profile.along.filter(
    (_, i) => (profile.loss[i - 1] as number) < 0 && (profile.loss[i] as number) >= 0,
  );
  const places = [
    ...(rest === undefined
      ? []
      : [{ at: rest, name: minimumName(minima.slice(nearest, nearest + 1), 0), colour: alert }]),
    ...Array.from(ridges.length > 2 ? [] : ridges, (at) => ({ at, name: t("pushes.ridge"), colour: muted })),
  ];
  const curves = tagsOf(study, profile, x, y, t("pushes.mean"));
  const pushed =
    rest === undefined
      ? []
      : profile.terms.map((values): Point => [x(rest), y(values[indexAt(profile.along, rest)] as number)]);
  const tags: Tag[] = [
    ...places.map((place): Tag => ({ ...place, points: [[x(place.at), y(0)]] })),
    ...curves,
    { name: "", colour: alert, points: pushed },
    { name: "", colour: muted, points: across(area).map((end) => [end, y(0)]) },
  ];
  return layers(
    <>
      <Axes area={area} x={x} y={y} names={[t("pushes.along"), [t("pushes.axis"), "← →"]]} grid={false} />
      <path d={`M${area.left},${y(0)}h${area.width}`} stroke={muted} stroke-width={0.7} />
      <Graph profile={profile} viewport={{ area, x, y }} />
      <Tinted tags={curves} area={area} />
      <Clipped area={area}>
        {pushed.map((tip, i) => (
          <Arrow key={i} from={[tip[0], y(0)]} to={tip} colour={alert} />
        ))}
      </Clipped>
      {places.map(
        ({ at, colour }) =>
          x(at) > area.left &&
          x(at) < area.left + area.width && <circle key={at} cx={x(at)} cy={y(0)} r={4} fill={colour} />,
      )}
      <CurveLabels tags={tags} area={area} />
    </>,
  );
}

export const pushes: PanelKind = {
  title: () => t("panel.pushes"),
  Figure: Pushes,
  still: true,
  needsNoRun: true,
};
