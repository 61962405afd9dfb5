// Two panels of curves along a line: the examples' losses, and the way that each pushes.

import { scaleLinear } from "d3-scale";
import type { Profile } from "../generated/engine";
import { Arrow } from "../plot/Arrow";
import { Axes, across, areaOf, Clipped, extentOf, type Scale, upwards } from "../plot/Axes";
import { CurveLabels, pointsOf, type Tag } from "../plot/CurveLabels";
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
  const { ink, muted } = theme.value;
  const curves = terms.map((values) => pointsOf(along, values, x, y));
  const count = { shown: terms.length, terms: outline.terms };
  const all = {
    name: t(count.shown < count.terms ? "terms.some" : "terms.all", count),
    colour: muted,
    points: curves.flatMap((points): Point[] => [...points, [Number.NaN, Number.NaN]]),
  };
  const each = curves.map((points, i) => ({
    name: [t("terms.one", { number: i + 1 }), scene.problem.terms?.[i]].filter(Boolean).join(": "),
    colour: muted,
    points,
  }));
  return [{ name: mean, colour: ink, points: pointsOf(along, loss, x, y) }, ...(outline.terms > 3 ? [all] : each)];
}

function Terms({ study, width, height, layers }: FigureProps<object>) {
  const profile = useQuery({ job: "section", args: { run: 0 }, about: study });
  if (!profile) return null;
  const area = areaOf(width, height);
  const [low, high] = extentOf([profile.loss]);
  const x = scaleLinear(extentOf([profile.along], 0), across(area));
  const y = scaleLinear([Math.min(low, extentOf(profile.terms)[0], 0), high + 0.3 * (high - low)], upwards(area));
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
      <CurveLabels tags={tagsOf(study, profile, x, y, t("terms.mean"))} area={area} />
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
  const tags: Tag[] = [
    ...places.map((place): Tag => ({ ...place, points: [[x(place.at), y(0)]] })),
    ...tagsOf(study, profile, x, y, t("pushes.mean")),
    { name: "", colour: muted, points: across(area).map((end) => [end, y(0)]) },
  ];
  return layers(
    <>
      <Axes area={area} x={x} y={y} names={[t("pushes.along"), [t("pushes.axis"), "← →"]]} grid={false} />
      <path d={`M${area.left},${y(0)}h${area.width}`} stroke={muted} stroke-width={0.7} />
      <Graph profile={profile} viewport={{ area, x, y }} />
      {rest !== undefined && (
        <Clipped area={area}>
          {profile.terms.map((values, i) => {
            const push = values[indexAt(profile.along, rest)] as number;
            return <Arrow key={i} from={[x(rest), y(0)]} to={[x(rest), y(push)]} colour={alert} />;
          })}
        </Clipped>
      )}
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
