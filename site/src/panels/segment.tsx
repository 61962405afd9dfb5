// The loss on the line between two runs' ends.

import { scaleLinear } from "d3-scale";
import { Select } from "../controls/Select";
import { Axes, across, areaOf, Clipped, extentOf, upwards } from "../plot/Axes";
import { keyRow, strokeProps } from "../plot/KeyRow";
import { bounded, curveOf, Marker } from "../plot/marks";
import { theme } from "../plot/theme";
import { indexAt } from "../scene/cursor";
import { runName } from "../scene/names";
import type { SegmentSpec } from "../scene/scene";
import { focusOf, type Run, type Study } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { useQuery } from "../workspace/useQuery";
import { FocusSelect } from "./focus";
import type { FigureProps, PanelKind, PanelProps } from "./kind";

function endsOf(study: Study, spec: SegmentSpec): [Run, Run] {
  const from = focusOf(study, spec);
  const others = study.runs.filter((run) => run !== from);
  return [from, others.find((run) => run.id === spec.to) ?? (others[0] as Run)];
}

function Header(props: PanelProps<SegmentSpec>) {
  const { study, spec, path } = props;
  const [from, to] = endsOf(study, spec);
  return (
    <>
      <h2>{t("panel.segment")}</h2>
      {study.runs.length > 2 && (
        <span class="pair">
          <FocusSelect {...props} />
          <Select
            path={`${path}.to`}
            value={to.id}
            label={t("segment.to")}
            options={study.runs.filter((run) => run !== from).map((run) => [run.id, runName(study, run)])}
            bare
          />
        </span>
      )}
    </>
  );
}

function Figure({ study, spec, width, height, layers }: FigureProps<SegmentSpec>) {
  const ends = endsOf(study, spec);
  const segment = useQuery({ job: "segment", args: { from: ends[0].index, to: ends[1].index }, about: study });
  if (!segment) return null;
  const { along, train, test, barrier, distance } = segment;
  if (along.length === 0) return layers(keyRow([{ name: t("probe.diverged"), colour: "none" }], width).content);
  const { ink, muted } = theme.value;
  const strokes = [
    { name: t("shift.train"), colour: ink, values: train },
    { name: t("shift.test"), colour: muted, dash: "5 3", values: test },
  ].filter(({ values }) => values.length > 0);
  const remark = t("segment.barrier", { barrier: formatNumber(barrier, 2) });
  const key = keyRow([...strokes, { name: remark, colour: "none" }], width);
  const area = areaOf(width, height, { top: key.top });
  const places = [0, 1].map((end) => indexAt(along, end + 1e-9)) as [number, number];
  // Beyond the ends the loss may climb far above all that lies between them.
  const [low, high] = extentOf(strokes.map(({ values }) => values.subarray(places[0], places[1] + 1)));
  const x = scaleLinear(extentOf([along], 0), across(area));
  const y = scaleLinear([Math.min(low, 0), high + 0.35 * (high - Math.min(low, 0))], upwards(area));
  return layers(
    <>
      {key.content}
      <Axes
        area={area}
        x={x}
        y={y}
        names={[t("segment.along", { distance: formatNumber(distance, 2) }), t("quantity.loss")]}
      />
      <Clipped area={area}>
        {strokes.map((stroke) => (
          <g key={stroke.name}>
            <path class="profile" d={curveOf(along, stroke.values, x, y)} {...strokeProps(stroke)} />
            {ends.map(({ id }, end) => (
              <Marker
                key={id}
                at={[x(end), bounded(y(stroke.values[places[end] as number] as number))]}
                runId={id}
                radius={6}
              />
            ))}
          </g>
        ))}
      </Clipped>
    </>,
  );
}

export const segment: PanelKind<SegmentSpec> = { title: () => t("panel.segment"), Header, Figure };
