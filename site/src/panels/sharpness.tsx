// Two panels on the sharpness at the end of training: against the test loss, and under a rescaling.

import { median } from "d3-array";
import { scaleLinear, scaleLog } from "d3-scale";
import { Axes, across, areaOf, Clipped, extentOf, logExtentOf, upwards } from "../plot/Axes";
import { CurveLabels, pointsOf, type Tag } from "../plot/CurveLabels";
import { keyRow, strokeProps } from "../plot/KeyRow";
import { curveOf, Marker, markerPath } from "../plot/marks";
import { lookOf, theme } from "../plot/theme";
import { runName } from "../scene/names";
import type { FocusSpec, Point } from "../scene/scene";
import { focusOf, type Run } from "../scene/study";
import { t } from "../text/catalogue";
import { useQuery } from "../workspace/useQuery";
import { titled } from "./focus";
import type { FigureProps, PanelKind } from "./kind";

/** The sharpness and the test loss of each repeat that has both. */
function endsOf({ results }: Run): Point[] {
  const { sharpness = [], testLoss = [] } = results.summary.value ?? {};
  return Array.from(sharpness, (value, i): Point => [value, testLoss[i] ?? Number.NaN]).filter((end) =>
    end.every(Number.isFinite),
  );
}

function Scatter({ study, width, height, layers }: FigureProps<object>) {
  const ends = study.runs.map(endsOf);
  const [sharpness, losses] = [0, 1].map((j) => ends.flat().map((end) => end[j] as number)) as [number[], number[]];
  const key = keyRow([{ name: t("sharpness.key"), colour: "none" }], width);
  const area = areaOf(width, height, { top: key.top });
  const x = sharpness.every((value) => value > 0)
    ? scaleLog(logExtentOf([sharpness]), across(area))
    : scaleLinear(extentOf([sharpness]), across(area));
  const y = scaleLinear(extentOf([losses], 0.08), upwards(area));
  const clouds = study.runs.map((run, i) => {
    const dots = (ends[i] as Point[]).map(([u, v]): Point => [x(u), y(v)]);
    const middle = [0, 1].map((j) => median(ends[i] as Point[], (end) => end[j]) ?? Number.NaN) as Point;
    return { run, dots, at: [x(middle[0]), y(middle[1])] as Point };
  });
  const tags = clouds.map(
    ({ run, dots, at }): Tag => ({
      name: runName(study, run),
      colour: lookOf(run.id).colour,
      points: [...dots, at].flatMap(([u, v]): Point[] => [
        [u, v - 5],
        [u, v + 5],
        [Number.NaN, Number.NaN],
      ]),
    }),
  );
  return layers(
    <>
      {key.content}
      <Axes area={area} x={x} y={y} names={[t("symbol.sharpness"), [t("symbol.testLoss"), t("words.loss")]]} />
      {clouds.map(({ run: { index, id }, dots, at }) => (
        <g key={id} class="ends" data-run={index} data-repeats={dots.length}>
          <path
            d={dots.map(([u, v]) => `M${u.toFixed(1)},${v.toFixed(1)}${markerPath(lookOf(id).marker, 3)}`).join("")}
            fill={lookOf(id).colour}
            fill-opacity={0.45}
          />
          <Marker at={at} runId={id} radius={7} />
        </g>
      ))}
      <CurveLabels tags={tags} area={area} />
    </>,
  );
}

export const sharpness: PanelKind = { title: () => t("panel.sharpness"), Figure: Scatter, still: true };

function Rescaled({ study, spec, width, height, layers }: FigureProps<FocusSpec>) {
  const run = focusOf(study, spec);
  const result = useQuery({ job: "rescaling", args: { run: run.index }, about: study });
  if (!result) return null;
  const { factors } = result;
  const strokes = [
    { name: t("symbol.sharpness"), colour: lookOf(run.id).colour, width: 3, values: result.sharpness },
    {
      name: t(study.outline.hasTestRows ? "symbol.testLoss" : "symbol.loss"),
      colour: theme.value.ink,
      dash: "5 3",
      values: result.loss,
    },
  ];
  const key = keyRow(factors.length > 0 ? [] : [{ name: t("probe.diverged"), colour: "none" }], width);
  const area = areaOf(width, height, { top: key.top });
  const x = scaleLog(logExtentOf([factors]), across(area));
  const y = scaleLog(logExtentOf(strokes.map(({ values }) => values)), upwards(area));
  return layers(
    <>
      {key.content}
      <Axes area={area} x={x} y={y} names={[[t("rescaling.factor"), t("rescaling.factor.short")], ""]} />
      <Clipped area={area}>
        {strokes.map((stroke) => (
          <path key={stroke.name} class="rescaled" d={curveOf(factors, stroke.values, x, y)} {...strokeProps(stroke)} />
        ))}
      </Clipped>
      <CurveLabels
        tags={strokes.map((stroke) => ({ ...stroke, points: pointsOf(factors, stroke.values, x, y) }))}
        area={area}
      />
    </>,
  );
}

export const rescaling: PanelKind<FocusSpec> = {
  title: () => t("panel.rescaling"),
  Header: titled("panel.rescaling"),
  Figure: Rescaled,
  still: true,
};
