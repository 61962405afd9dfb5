// The loss on the line between two runs' ends.

import { scaleLinear } from "d3-scale";
import { Select } from "../controls/Select";
import { Axes, across, areaOf, Clipped, extentOf, upwards } from "../plot/Axes";
import { CurveLabels, pointsOf, type Tag } from "../plot/CurveLabels";
import { keyRow, strokeProps } from "../plot/KeyRow";
import { bounded, curveOf, Marker } from "../plot/marks";
import { lookOf, theme } from "../plot/theme";
import { indexAt } from "../scene/cursor";
import { runName } from "../scene/names";
import type { Point, SegmentSpec } from "../scene/scene";
import { focusOf, type Run, type Study } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { useQuery } from "../workspace/useQuery";
import { FocusSelect, useEnough } from "./focus";
import type { FigureProps, PanelKind, PanelProps } from "./kind";

function useEnds(visible: Study, spec: SegmentSpec): [Run, Run] {
  const study = useEnough(visible, visible.runs.length > 1);
  const from = focusOf(study, spec);
  const others = study.runs.filter((run) => run !== from);
  return [from, others.find((run) => run.id === spec.to) ?? (others[0] as Run)];
}

function Header(props: PanelProps<SegmentSpec>) {
  const { study, spec, path } = props;
  const [from, to] = useEnds(study, spec);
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
  const ends = useEnds(study, spec);
  const segment = useQuery({ job: "segment", args: { from: ends[0].index, to: ends[1].index }, about: study });
  if (!segment) return null;
  const { along, train, test, barrier, distance } = segment;
  if (along.length === 0) return layers(keyRow([{ name: t("probe.diverged"), colour: "none" }], width).content);
  const { ink, net, alert } = theme.value;
  const strokes = [
    { name: t("shift.train"), colour: ink, values: train },
    { name: t("shift.test"), colour: net, dash: "5 3", values: test },
  ].filter(({ values }) => values.length > 0);
  const area = areaOf(width, height);
  const places = [0, 1].map((end) => indexAt(along, end + 1e-9)) as [number, number];
  // Beyond the ends the loss may climb far above all that lies between them.
  const [low, high] = extentOf(strokes.map(({ values }) => values.subarray(places[0], places[1] + 1)));
  const x = scaleLinear(extentOf([along], 0), across(area));
  const y = scaleLinear([Math.min(low, 0), high + 0.35 * (high - Math.min(low, 0))], upwards(area));
  const points = pointsOf(along, train, x, y);
  const peak = points.slice(places[0], places[1] + 1).sort((a, b) => a[1] - b[1]);
  const tags: Tag[] = [
    ...ends.map((run, end) => ({
      name: runName({ ...study, runs: ends }, run),
      colour: lookOf(run.id).colour,
      points: [points[places[end] as number] as Point],
    })),
    { name: t("segment.barrier", { barrier: formatNumber(barrier, 2) }), colour: alert, points: peak.slice(0, 1) },
    ...strokes.map((stroke) => ({ ...stroke, points: pointsOf(along, stroke.values, x, y) })),
  ];
  return layers(
    <>
      <Axes
        area={area}
        x={x}
        y={y}
        names={[
          [t("segment.along", { distance: formatNumber(distance, 2) }), t("shift.along.short")],
          t("symbol.bothLosses"),
        ]}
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
      <CurveLabels tags={tags} area={area} />
    </>,
  );
}

export const segment: PanelKind<SegmentSpec> = { title: () => t("panel.segment"), Header, Figure, still: true };
