import { scaleLog } from "d3-scale";
import { area as areaBetween } from "d3-shape";
import type { Assumption } from "../generated/engine";
import { type Area, Axes, Clipped, extentOf, type Scale, upwards } from "../plot/Axes";
import { type Stroke, strokeProps } from "../plot/KeyRow";
import { bounded, curveOf, Label, widthOf } from "../plot/marks";
import { theme } from "../plot/theme";
import type { AssumptionSpec, Point } from "../scene/scene";
import type { Study } from "../scene/study";
import type { Viewport } from "../stage/camera";
import { Graph } from "../stage/Graph";
import { placeLabels } from "../stage/placement";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";

interface Wish {
  text: string;
  colour: string;
  /** The points that it may stand beside, best first. */
  beside: Point[];
}

type Plot = Pick<Viewport, "area" | "x" | "y">;

interface Drawing {
  study: Study;
  drawn: Assumption;
  size: number;
}

const between = ([u, v]: Point, [u1, v1]: Point, count: number): Point[] =>
  Array.from({ length: count + 1 }, (_, i) => [u + ((u1 - u) * i) / count, v + ((v1 - v) * i) / count]);

const stroke = (d: string, look: Omit<Stroke, "name">) => <path d={d} {...strokeProps(look)} />;

/** What both plots draw with. */
function pensOf({ area, x, y }: Plot, { graph: { along }, point }: Assumption, size: number) {
  const { paper } = theme.value;
  const pixel = ([u, v]: Point): Point => [bounded(x(u)), bounded(y(v))];
  const isInside = ([u, v]: Point) =>
    Math.abs(u - area.left - area.width / 2) <= area.width / 2 + 0.5 && v >= area.top && v <= area.top + area.height;
  const fromPoint = ([u]: Point) => Math.abs(Math.abs(u - x(point[0])) - 0.4 * area.width);
  return {
    pixel,
    isInside,
    trace: (heights: Float64Array) =>
      Array.from(heights, (height, i) => pixel([along[i] as number, height])).filter(isInside),
    curve: (heights: Float64Array, colour: string, dash?: string) =>
      stroke(curveOf(along, heights, x, y), { colour, dash, width: 3 }),
    dot: ([cx, cy]: Point, r: number, fill: string, stroke = paper) =>
      isInside([cx, cy]) && <circle {...{ cx, cy, r, fill, stroke }} stroke-width={2} />,
    // Curves are named away from the point, where they have parted.
    away: (points: Point[]) =>
      points.filter((_, i) => i % Math.ceil(points.length / 14) === 0).sort((a, b) => fromPoint(a) - fromPoint(b)),
    labels(wishes: Wish[], ink: Point[][]) {
      const sized = wishes.map(({ text, beside }) => ({
        width: widthOf(text, size) + 6,
        height: size + 2,
        anchors: beside,
        clearance: 6,
        pull: 20,
      }));
      return placeLabels(sized, ink.flat(), area, []).map((box, i) => {
        const { text, colour } = wishes[i] as Wish;
        return (
          box && (
            <Label
              key={text}
              at={[box.left + box.width / 2, box.top + box.height / 2]}
              {...{ colour, size }}
              anchor="middle"
              bold
              halo
            >
              {text}
            </Label>
          )
        );
      });
    },
  };
}

/** The loss, the point, and the curve that touches it there, each with its name. */
export function AssumptionMarks({
  study,
  shows,
  drawn,
  viewport,
  size,
}: Drawing & { shows: AssumptionSpec["shows"]; viewport: Plot }) {
  const { ink, muted, accent, alert, net } = theme.value;
  const { area, x, y } = viewport;
  const { graph, breach, sides } = drawn;
  const { pixel, isInside, trace, curve, dot, away, labels } = pensOf(viewport, drawn, size);
  const { L, fStar } = study.outline.constants;
  const [isPL, isSmooth] = [shows === "pl", shows === "smooth"];
  const touching = isSmooth ? drawn.parabola : drawn.tangent;
  const point = pixel(drawn.point);
  const floor = isPL && fStar ? bounded(y(fStar.value)) : Number.NaN;
  // The upright bar is PL's gap, or else joins the inequality's two sides at z.
  const [from, to] = (isPL ? [point, [point[0], floor]] : sides.map((side) => pixel([drawn.other, side]))) as [
    Point,
    Point,
  ];
  const bar = between(from, to, 24).filter(isInside);
  const level = between([area.left, floor], [area.left + area.width, floor], 120).filter(isInside);
  const [onLoss, onTouching] = [trace(graph.loss), trace(touching)];
  const flats = drawn.flats.map(pixel).filter(isInside);
  const wishes: Wish[] = [
    { text: "x", colour: ink, beside: [-8, 8].map((by): Point => [point[0], point[1] + by]).filter(isInside) },
    isPL
      ? { text: t("assumption.gap"), colour: net, beside: [12, 18, 6].flatMap((i) => bar.slice(i, i + 1)) }
      : {
          text: drawn.atBottom ? t("assumption.bottom") : "z",
          colour: accent,
          beside: [to, from].filter(isInside).slice(0, 1),
        },
    { text: "f*", colour: muted, beside: level.filter((_, i) => i % 20 === 0) },
    { text: t("assumption.flat"), colour: alert, beside: flats.map(([u, v]) => [u, v - 6]) },
    {
      text: isSmooth ? t("assumption.parabola", { value: formatNumber(L?.value) }) : t("assumption.tangent"),
      colour: accent,
      beside: away(onTouching),
    },
    { text: t("assumption.loss"), colour: ink, beside: away(onLoss) },
  ];
  const shade = areaBetween<number>()
    .defined((height) => !Number.isNaN(height))
    .x((_, i) => x(graph.along[i] as number))
    .y0((height) => bounded(y(height)))
    .y1((_, i) => bounded(y(graph.loss[i] as number)))
    .digits(1)(breach);
  return (
    <>
      <Graph profile={graph} viewport={viewport} />
      <Clipped area={area}>
        {shade && <path class="breach" d={shade} fill={alert} fill-opacity={0.3} />}
        {level.length > 0 && stroke(`M${level[0]}h${area.width}`, { colour: muted, dash: "2 4", width: 1.5 })}
        {curve(touching, accent)}
        {bar.length > 0 &&
          stroke(`M${from}L${to}`, isPL ? { colour: net, width: 5 } : { colour: muted, dash: "3 3", width: 1.5 })}
      </Clipped>
      {!isPL && [dot(from, 5, ink), dot(to, 5, accent)]}
      {flats.map((at) => dot(at, 7, "none", alert))}
      <g opacity={0.2}>{dot(point, size, accent, "none")}</g>
      {dot(point, size / 2, accent)}
      {labels(wishes, [onLoss, onTouching, bar, level])}
    </>
  );
}

/** The two sides of the PL inequality. On a logarithmic axis they touch only where μ could be no larger. */
export function Sides({ study, drawn, area, x, size }: Drawing & { area: Area; x: Scale }) {
  const { muted, accent, net } = theme.value;
  const { left, right, point, sides } = drawn;
  const highest = (...lists: Float64Array[]) => extentOf(lists, 0)[1];
  const y = scaleLog([highest(right.length > 0 ? right : left) / 200, 3 * highest(left, right)], upwards(area));
  const { pixel, trace, curve, dot, away, labels } = pensOf({ area, x, y }, drawn, size);
  const [onLeft, onRight] = [trace(left), trace(right)];
  const value = formatNumber(study.outline.constants.mu?.value);
  const wishes = [
    { text: t("assumption.left"), colour: accent, beside: away(onLeft) },
    { text: t("assumption.right", { value }), colour: net, beside: away(onRight) },
  ];
  return (
    <>
      <Axes area={area} x={x} y={y} names={["x", ""]} grid={false} />
      <Clipped area={area}>
        {stroke(`M${x(point[0])},${area.top}v${area.height}`, { colour: muted, dash: "3 3", width: 1.5 })}
        {curve(right, net, "8 5")}
        {curve(left, accent)}
      </Clipped>
      {right.length > 0 && dot(pixel([point[0], sides[1]]), 6, net)}
      {dot(pixel([point[0], sides[0]]), 6, accent)}
      {labels(wishes, [onLeft, onRight])}
    </>
  );
}
