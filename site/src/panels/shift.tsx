import { scaleLinear } from "d3-scale";
import { useContext } from "preact/hooks";
import { NumberField } from "../controls/NumberField";
import { evenStops } from "../controls/stops";
import { Axes, across, areaOf, Clipped, extentOf, upwards } from "../plot/Axes";
import { CurveLabels, pointsOf } from "../plot/CurveLabels";
import { keyRow, strokeProps } from "../plot/KeyRow";
import { curveOf, Label, widthOf } from "../plot/marks";
import { Plain } from "../plot/plain";
import { theme } from "../plot/theme";
import type { Point } from "../scene/scene";
import type { Study } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { useQuery } from "../workspace/useQuery";
import type { FigureProps, PanelKind, PanelProps } from "./kind";

function Header({ study: { outline } }: PanelProps<object>) {
  const marks = outline.breakEven > 0 ? [{ name: "breakEven", size: outline.breakEven }] : undefined;
  return (
    <>
      <h2>{t("panel.shift")}</h2>
      <NumberField
        paths={["view.shift"]}
        label={t("shift.amount")}
        stops={evenStops(0, 3, 0.05)}
        marks={marks}
        inline
      />
    </>
  );
}

const useShifted = (study: Study) =>
  useQuery({ job: "shifted", args: { amount: study.scene.view.shift }, about: study });

/** Said in words too, as not every screen has room for the slider's mark. */
const breakEvenOf = ({ outline: { breakEven } }: Study): string =>
  breakEven > 0 ? t("shift.breakEven", { shift: formatNumber(breakEven, 2) }) : "";

function Figure({ study, width, height, layers }: FigureProps<object>) {
  const shifted = useShifted(study);
  const isPlain = useContext(Plain);
  if (!shifted) return null;
  const { ink, net, alert, paper } = theme.value;
  const { along, train, test, minima } = shifted;
  const strokes = [
    { name: t("shift.train"), colour: ink, values: train },
    { name: t("shift.test"), colour: net, dash: "5 3", values: test },
  ];
  const key = keyRow(isPlain ? [] : [{ name: breakEvenOf(study), colour: "none" }], width);
  const area = areaOf(width, height, { top: key.top });
  const [low, high] = extentOf([train]);
  const x = scaleLinear(extentOf([along], 0), across(area));
  // The labels stand under the minima.
  const room = 26 / Math.max(area.height - 26, 13);
  const y = scaleLinear([low - room * (high - low), high], upwards(area));
  const rises = minima.map((minimum) => {
    const [px, from, to] = [x(minimum.along), y(minimum.train), y(minimum.test)];
    const rise = minimum.test - minimum.train;
    const amount = `${rise < 0 ? "" : "+"}${formatNumber(rise, 2)}`;
    const named = `${t(`minimum.${minimum.name}`)}: ${amount}`;
    const text = widthOf(named) < area.width / 2 ? named : amount;
    const half = widthOf(text) / 2;
    const at: Point = [Math.max(px, area.left + 4 + half), Math.max(from, to) + 15];
    // The curves' names keep clear of this outline.
    const outline = [-half, half, half, -half, -half].map(
      (dx, i): Point => [at[0] + dx, at[1] + (i === 2 || i === 3 ? 7 : -7)],
    );
    return { px, from, to, text, at, outline };
  });
  const tags = [
    ...strokes.map((stroke) => ({ ...stroke, points: pointsOf(along, stroke.values, x, y) })),
    ...rises.map(({ outline }) => ({ name: "", colour: alert, points: outline })),
  ];
  return layers(
    <>
      {key.content}
      <Axes
        area={area}
        x={x}
        y={y}
        names={[
          study.outline.plane.kind === "graph" ? "x" : [t("shift.along"), t("shift.along.short")],
          t("symbol.bothLosses"),
        ]}
      />
      <Clipped area={area}>
        {strokes.map((stroke) => (
          <path key={stroke.name} d={curveOf(along, stroke.values, x, y)} {...strokeProps(stroke)} />
        ))}
        {rises.map(({ px, from, to, text, at }) => (
          <g key={px} class="rise">
            <path d={`M${px},${from}V${to}`} stroke={alert} stroke-width={3} />
            <circle cx={px} cy={from} r={4} fill={ink} />
            <circle cx={px} cy={to} r={4} fill={paper} stroke={alert} stroke-width={2} />
            <Label at={at} anchor="middle" colour={alert} bold halo>
              {text}
            </Label>
          </g>
        ))}
      </Clipped>
      <CurveLabels tags={tags} area={{ ...area, height: y(low) - area.top }} />
    </>,
  );
}

function Footer({ study }: PanelProps<object>) {
  const [better, worse] = useShifted(study)?.minima.toSorted((a, b) => a.test - b.test) ?? [];
  if (!better || !worse) return null;
  const [low, high] = [better, worse].map(({ test }) => formatNumber(test, 2)) as [string, string];
  return (
    <p>
      <strong>{t("shift.better", { name: t(`minimum.${better.name}`), low, high })}</strong> {breakEvenOf(study)}
    </p>
  );
}

export const shift: PanelKind = {
  title: () => t("panel.shift"),
  Header,
  Figure,
  Footer,
  still: true,
  needsNoRun: true,
};
