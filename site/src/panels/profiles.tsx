// Two panels of curves along a line: the terms of f, and the way that each pushes.

import { scaleLinear } from "d3-scale";
import { Arrow } from "../plot/Arrow";
import { Axes, across, areaOf, Clipped, extentOf, upwards } from "../plot/Axes";
import { keyRow } from "../plot/KeyRow";
import { Label } from "../plot/marks";
import { theme } from "../plot/theme";
import { indexAt } from "../scene/cursor";
import { minimumName } from "../scene/names";
import { Graph, graphStrokes } from "../stage/Graph";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { useQuery } from "../workspace/useQuery";
import type { FigureProps, PanelKind } from "./kind";

function Terms({ study, width, height, layers }: FigureProps<object>) {
  const profile = useQuery({ job: "section", args: { run: 0 }, about: study });
  if (!profile) return null;
  const key = keyRow(graphStrokes(study, profile), width);
  const area = areaOf(width, height, { top: key.top });
  const [low, high] = extentOf([profile.loss]);
  const x = scaleLinear(extentOf([profile.along], 0), across(area));
  const y = scaleLinear([Math.min(low, extentOf(profile.terms)[0], 0), high + 0.3 * (high - low)], upwards(area));
  return layers(
    <>
      {key.content}
      <Axes area={area} x={x} y={y} names={[t("terms.along"), t("quantity.loss")]} grid={false} />
      <Graph profile={profile} viewport={{ area, x, y }} />
    </>,
  );
}

export const terms: PanelKind = {
  title: () => t("panel.terms"),
  Figure: Terms,
};

function Pushes({ study, width, height, layers }: FigureProps<object>) {
  const { camera } = useWorkspace().store;
  const profile = useQuery({ job: "pushes", args: { window: camera.value }, about: study });
  if (!profile) return null;
  const { ink, muted, hairline, alert } = theme.value;
  const key = keyRow(
    [
      { name: t("pushes.mean"), colour: ink },
      { name: t("pushes.terms"), colour: hairline, width: 1.2 },
    ],
    width,
  );
  const area = areaOf(width, height, { top: key.top });
  const x = scaleLinear(extentOf([profile.along], 0), across(area));
  const y = scaleLinear(extentOf([profile.loss, ...profile.terms, [0]], 0.12), upwards(area));
  const { minima, start } = study.outline;
  // The minimum nearest the start is the one to get out of.
  const distances = minima.map(({ at }) => Math.abs(at[0] - start[0]));
  const nearest = distances.indexOf(Math.min(...distances));
  const rest = minima[nearest]?.at[0];
  return layers(
    <>
      {key.content}
      <Axes area={area} x={x} y={y} names={["x", t("pushes.axis")]} grid={false} />
      <path d={`M${area.left},${y(0)}h${area.width}`} stroke={muted} stroke-width={0.7} />
      <Graph profile={profile} viewport={{ area, x, y }} />
      {rest !== undefined && (
        <Clipped area={area}>
          {profile.terms.map((values, i) => {
            const push = values[indexAt(profile.along, rest)] as number;
            return <Arrow key={i} from={[x(rest), y(0)]} to={[x(rest), y(push)]} colour={alert} />;
          })}
          <Label at={[x(rest), area.top + area.height - 10]} anchor="middle" colour={alert} size={13} halo>
            {minimumName(minima.slice(nearest, nearest + 1), 0)}
          </Label>
        </Clipped>
      )}
    </>,
  );
}

export const pushes: PanelKind = {
  title: () => t("panel.pushes"),
  Figure: Pushes,
};
