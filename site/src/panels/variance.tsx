import { scaleLog } from "d3-scale";
import { Axes, across, areaOf, Clipped, logExtentOf, upwards } from "../plot/Axes";
import { CurveLabels, pointsOf } from "../plot/CurveLabels";
import { type Stroke, strokeProps } from "../plot/KeyRow";
import { pathOf } from "../plot/marks";
import { lookOf, theme } from "../plot/theme";
import { t } from "../text/catalogue";
import { useQuery } from "../workspace/useQuery";
import type { FigureProps, PanelKind } from "./kind";

function Figure({ study, width, height, layers }: FigureProps<object>) {
  const schemes = useQuery({ job: "variances", args: { run: 0 }, about: study });
  if (!schemes) return null;
  // A scheme takes the colour of a run that uses it.
  const strokes = schemes.map(({ sampling }, i) => {
    const user = study.runs.find(({ spec }) => spec.sampling === sampling && spec.batch !== "full");
    const colour = user ? lookOf(user.id).colour : theme.value.muted;
    return { name: t(`variance.${sampling}`), colour, dash: i > 0 ? "7 3" : undefined, width: 1.5 };
  });
  const area = areaOf(width, height);
  const x = scaleLog(logExtentOf(schemes.map(({ batches }) => batches)), across(area));
  const y = scaleLog(logExtentOf(schemes.map(({ predicted }) => predicted)), upwards(area));
  return layers(
    <>
      <Axes
        area={area}
        x={x}
        y={y}
        names={[
          t("field.batch"),
          [t("words.with", { words: t("variance.axis"), symbol: "E‖g − ∇f‖²" }), t("variance.axis"), "E‖g − ∇f‖²"],
        ]}
      />
      <Clipped area={area}>
        {schemes.map(({ sampling, batches, measured, predicted }, s) => {
          const stroke = strokes[s] as Stroke;
          const px = (i: number) => x(batches[i] as number);
          return (
            <g key={sampling} data-sampling={sampling}>
              <path d={pathOf(batches.length, px, (i) => y(predicted[i] || Number.NaN))} {...strokeProps(stroke)} />
              {Array.from(
                measured,
                (value, i) =>
                  value > 0 &&
                  Number.isFinite(value) && <circle key={i} cx={px(i)} cy={y(value)} r={3.5} fill={stroke.colour} />,
              )}
            </g>
          );
        })}
      </Clipped>
      <CurveLabels
        tags={schemes.map(({ batches, predicted }, s) => ({
          ...(strokes[s] as Stroke),
          points: pointsOf(
            batches,
            predicted.map((value) => value || Number.NaN),
            x,
            y,
          ),
        }))}
        area={area}
      />
    </>,
  );
}

export const variance: PanelKind = {
  title: () => t("panel.variance"),
  Figure,
  still: true,
  needsNoRun: true,
};
