import { area as areaBetween } from "d3-shape";
import type { Assumption } from "../generated/engine";
import { Clipped } from "../plot/Axes";
import { strokeProps } from "../plot/KeyRow";
import { bounded, curveOf, Label } from "../plot/marks";
import { theme } from "../plot/theme";
import type { AssumptionSpec, Point } from "../scene/scene";
import type { Study } from "../scene/study";
import type { Viewport } from "../stage/camera";
import { Graph } from "../stage/Graph";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { placeLabels, type Wish } from "./placeLabels";

interface MarksProps {
  study: Study;
  shows: AssumptionSpec["shows"];
  drawn: Assumption;
  viewport: Pick<Viewport, "area" | "x" | "y">;
  size: number;
}

const between = ([u, v]: Point, [u1, v1]: Point, count: number): Point[] =>
  Array.from({ length: count + 1 }, (_, i) => [u + ((u1 - u) * i) / count, v + ((v1 - v) * i) / count]);

/** The loss, the point, and the curves that touch it there, each with its name. */
export function AssumptionMarks({ study, shows, drawn, viewport, size }: MarksProps) {
  const { ink, paper, muted, accent, alert, good, net } = theme.value;
  const { area, x, y } = viewport;
  const { graph, tangent, parabola, breach, sides } = drawn;
  const { L, mu, fStar } = study.outline.constants;
  const isPL = shows === "pl";
  const pixel = ([u, v]: Point): Point => [bounded(x(u)), bounded(y(v))];
  const isInside = ([u, v]: Point) =>
    Math.abs(u - area.left - area.width / 2) <= area.width / 2 + 0.5 && v >= area.top && v <= area.top + area.height;
  const trace = (heights: Float64Array) =>
    Array.from(heights, (height, i) => pixel([graph.along[i] as number, height])).filter(isInside);

  const point = pixel(drawn.point);
  const floor = isPL && fStar ? bounded(y(fStar.value)) : undefined;
  // The upright bar is PL's gap, or else joins the inequality's two sides at z.
  const ends = (floor === undefined ? sides.map((side) => pixel([drawn.other, side])) : [point, [point[0], floor]]) as [
    Point,
    Point,
  ];
  const hasBar = ends.flat().every(Number.isFinite);
  const bar = hasBar ? between(...ends, 24).filter(isInside) : [];
  const level = floor === undefined ? [] : between([area.left, floor], [area.left + area.width, floor], 120);
  const [onLoss, onTangent, onParabola] = [graph.loss, tangent, parabola].map(trace) as [Point[], Point[], Point[]];
  const flats = drawn.flats.map(pixel).filter(isInside);
  const bottom = pixel(drawn.bottom);
  // A bottom that is out of view is named where the parabola leaves for it.
  const lowest = isInside(bottom) ? bottom : onParabola.at(bottom[0] < point[0] ? 0 : -1);
  const arrow = isInside(bottom) ? "" : bottom[0] < point[0] ? "↙ " : "↘ ";

  // Curves are named away from the point, where they have parted.
  const away = (points: Point[]) =>
    points
      .filter((_, i) => i % Math.ceil(points.length / 14) === 0)
      .map((at) => ({ at, off: Math.abs(Math.hypot(at[0] - point[0], at[1] - point[1]) - 0.4 * area.width) }))
      .sort((a, b) => a.off - b.off)
      .map(({ at }) => at);
  const tangentColour = isPL ? net : accent;
  const curvature = { value: formatNumber((isPL ? mu : L)?.value) };
  const wishes: Wish[] = [
    { text: "x", colour: ink, beside: [point].filter(isInside).flatMap(([u, v]) => between([u, v - 7], [u, v + 7], 1)) },
    {
      text: isPL ? t("assumption.gap") : "z",
      colour: isPL ? good : muted,
      beside: [12, 6, 18, 0].flatMap((i) => bar.slice(i, i + 1)),
    },
    { text: "f*", colour: muted, beside: level.filter((at, i) => i % 20 === 0 && isInside(at)).reverse() },
    {
      text: arrow + t("assumption.bottom", { value: formatNumber(drawn.bottom[1]) }),
      colour: accent,
      beside: isPL && lowest ? [lowest] : [],
    },
    { text: t("assumption.flat"), colour: alert, beside: flats.map(([u, v]) => [u, v - 6]) },
    { text: t(`assumption.${isPL ? "pl" : "smooth"}.parabola`, curvature), colour: accent, beside: away(onParabola) },
    { text: t("assumption.tangent"), colour: tangentColour, beside: away(onTangent) },
    { text: t("assumption.loss"), colour: ink, beside: away(onLoss) },
  ];
  const shade = areaBetween<number>()
    .defined((height) => !Number.isNaN(height))
    .x((_, i) => x(graph.along[i] as number))
    .y0((height) => bounded(y(height)))
    .y1((_, i) => bounded(y(graph.loss[i] as number)))
    .digits(1)(breach);
  const curve = (heights: Float64Array) => curveOf(graph.along, heights, x, y);
  const dot = ([cx, cy]: Point, r: number, fill: string, stroke = paper) =>
    isInside([cx, cy]) && <circle {...{ cx, cy, r, fill, stroke }} stroke-width={2} />;

  return (
    <>
      <Clipped area={area}>
        {shade && <path class="breach" d={shade} fill={alert} fill-opacity={0.35} />}
        {floor !== undefined && (
          <path d={`M${area.left},${floor}h${area.width}`} {...strokeProps({ colour: muted, dash: "2 4", width: 1.5 })} />
        )}
      </Clipped>
      <Graph profile={graph} viewport={viewport} />
      <Clipped area={area}>
        <path
          class="tangent"
          d={curve(tangent)}
          {...strokeProps({ colour: tangentColour, dash: isPL ? "7 4" : undefined, width: isPL ? 1.8 : 3 })}
        />
        <path class="parabola" d={curve(parabola)} {...strokeProps({ colour: accent, width: 3 })} />
        {hasBar && (
          <path
            d={`M${ends[0]}L${ends[1]}`}
            {...strokeProps(isPL ? { colour: good, width: 5 } : { colour: muted, dash: "3 3", width: 1.5 })}
          />
        )}
      </Clipped>
      {!isPL && [dot(ends[0], 5, ink), dot(ends[1], 5, accent)]}
      {dot(bottom, 6, accent)}
      {flats.map((at) => dot(at, 7, "none", alert))}
      {isInside(point) && <circle cx={point[0]} cy={point[1]} r={16} fill={accent} fill-opacity={0.18} />}
      {dot(point, 8, accent)}
      {placeLabels(wishes, [onLoss, onTangent, onParabola, bar, level].flat(), area, size).map(({ text, ...label }) => (
        <Label key={text} at={label.at} colour={label.colour} anchor="middle" size={size} bold halo>
          {text}
        </Label>
      ))}
    </>
  );
}
