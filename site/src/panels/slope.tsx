// The loss of one parameter, its slope at the guess, and the step that follows from it in numbers.

import { scaleLinear } from "d3-scale";
import { Arrow } from "../plot/Arrow";
import { Axes, across, areaOf, Clipped, extentOf, upwards } from "../plot/Axes";
import { strokeProps } from "../plot/KeyRow";
import { bounded, curveOf, fitted, Label, widthOf } from "../plot/marks";
import { lookOf, theme } from "../plot/theme";
import type { FocusSpec, Point } from "../scene/scene";
import { focusOf, type Run } from "../scene/study";
import { t } from "../text/catalogue";
import { titled } from "./focus";
import type { FigureProps, PanelKind } from "./kind";
import { Tag } from "./Tag";
import { tidy, useWindow, useWorked } from "./useWorked";

/** A number, what it is, its colour, and the sign before it. */
type Term = [value: string, name: string, colour: string, sign?: string];

/** Each number keeps its place while the playhead moves. */
function Sum({ terms, width }: { terms: Term[]; width: number }) {
  const pitch = Math.min(width / terms.length, 130);
  const size = Math.min(26, ...terms.map(([value]) => (pitch - 18) / widthOf(value, 1.05)));
  return terms.map(([value, name, colour, sign], i) => {
    const middle = width / 2 + (i - (terms.length - 1) / 2) * pitch;
    return (
      <g key={name} class="worked">
        <Label at={[middle - pitch / 2, 16]} anchor="middle" size={22}>
          {sign}
        </Label>
        <Label at={[middle, 16]} anchor="middle" colour={colour} size={size} bold>
          {value}
        </Label>
        <Label at={[middle, 40]} anchor="middle" colour={colour} size={13}>
          {fitted(t(name), pitch + 6, 13)}
        </Label>
      </g>
    );
  });
}

function Figure({ study, spec, width, height, layers }: FigureProps<FocusSpec>) {
  const run: Run | undefined = focusOf(study, spec);
  const worked = useWorked(study, run);
  const [low, high] = useWindow(study)[1];
  if (!worked) return null;
  const { here, next, path, along, done } = worked;
  const { ink, muted, paper, net } = theme.value;
  const colour = run ? lookOf(run.id).colour : ink;
  const drawn = run ? worked.rows.length : 0;
  const [touched, slope] = drawn ? [worked.batchLoss, worked.batchSlope] : [here[1], worked.slope];
  const area = areaOf(width, height, { top: run ? 56 : 8 });
  const [bottom] = upwards(area);
  const visited = run ? [...path, next] : path;
  const [least, most] = extentOf([visited.map((point) => point[1]), [touched]], 0);
  const x = scaleLinear([along[0] as number, along.at(-1) as number], across(area));
  const y = scaleLinear([Math.min(low, least), Math.max(high, most + (most - low) / 12)], upwards(area));
  const place = ([u, v]: Point): Point => [bounded(x(u)), bounded(y(v))];
  const [from, to, touch] = [place(here), place(next), place([here[0], touched])];
  const dot = ([cx, cy]: Point, r: number, fill: string, stroke = paper) =>
    Number.isFinite(cx + cy) && <circle cx={cx} cy={cy} r={r} fill={fill} stroke={stroke} stroke-width={2} />;
  const angle = Math.atan2(y(touched + slope) - y(touched), x(here[0] + 1) - x(here[0])) || 0;
  const reach = Math.min(area.width / 3, 130);
  const [dx, dy] = [reach * Math.cos(angle), reach * Math.sin(angle)];
  // A step changes only the guess, so it is drawn level, and then the loss follows.
  const stairs = path
    .map((point) =>
      place(point)
        .map((end, j) => "HV"[j] + end.toFixed(1))
        .join(""),
    )
    .join("");
  const passing = here[0] + done * (next[0] - here[0]);
  const heightAt = scaleLinear(along, worked.curve);
  const side = slope < 0 ? -1 : 1;
  const working: Term[] = [
    [tidy(worked.size), "slope.size", ink, "−"],
    [tidy(slope).replace(/^−.*/, "($&)"), "slope.gradient", net, "×"],
  ];
  const lowest = study.outline.minima.find(({ loss }) => loss === study.outline.constants.fStar?.value);
  const lowestAt = lowest && place([lowest.at[0], lowest.loss]);
  const example = study.outline.runs[0]?.panels.includes("guess") && drawn === 1;
  const bottomOfBatch = worked.batchCurve.indexOf(Math.min(...worked.batchCurve));
  return layers(
    <>
      <Axes area={area} x={x} y={y} names={[t("guess.guess"), t("slope.loss")]} grid={false} />
      <Clipped area={area}>
        <path d={curveOf(along, worked.curve, x, y)} {...strokeProps({ colour: drawn ? muted : ink, width: 3 })} />
        {lowestAt && (
          <>
            <path d={`M${lowestAt}V${bottom}`} {...strokeProps({ colour: muted, width: 1, dash: "3 3" })} />
            <path d={`M${lowestAt}m-6,-6l12,12m0,-12l-12,12`} stroke={ink} stroke-width={2.5} />
            {!drawn && (
              <Label at={[lowestAt[0] - 6 * side, bottom - 14]} anchor={side > 0 ? "end" : "start"} halo>
                {`${t("slope.lowest")} x* = ${tidy(lowest.at[0], 3)}`}
              </Label>
            )}
          </>
        )}
      </Clipped>
    </>,
    <>
      {run && (
        <Sum
          width={width}
          terms={[
            [tidy(here[0]), "slope.guess", colour],
            ...(run.outline.plainUpdate ? working : []),
            [tidy(next[0]), "slope.next", colour, run.outline.plainUpdate ? "=" : "→"],
          ]}
        />
      )}
      <Clipped area={{ ...area, height: area.height + 8 }}>
        {drawn > 0 && <path d={curveOf(along, worked.batchCurve, x, y)} {...strokeProps({ colour, width: 3.5 })} />}
        <path d={`M${touch[0] - dx},${touch[1] - dy}l${2 * dx},${2 * dy}`} stroke={net} stroke-width={3} />
        <path
          d={`M${from[0]},${Math.min(from[1], touch[1])}V${bottom}${run ? `M${to[0]},${Math.min(from[1], to[1])}V${bottom}` : ""}`}
          {...strokeProps({ colour, width: 1.2, dash: "3 3" })}
        />
        {!drawn && <path d={`M${place(path[0] as Point)}${stairs}`} {...strokeProps({ colour, opacity: 0.5 })} />}
        {path.map((point) => dot(place(point), 5, colour))}
        {drawn > 0 && dot(touch, 6, net)}
        {run && dot(to, 7, paper, colour)}
        {run && <Arrow from={from} to={[to[0], from[1]]} colour={colour} width={4} />}
        {dot(done === 1 ? to : done > 0 ? place([passing, heightAt(passing)]) : from, 9, colour)}
      </Clipped>
      {drawn > 0 && (
        <Tag at={[x(along[bottomOfBatch] as number), area.top]} area={area} colour={colour}>
          {example
            ? t("slope.example", { value: tidy(study.outline.scatter?.points[2 * (worked.rows[0] as number) + 1]) })
            : t("slope.batch")}
        </Tag>
      )}
      <Tag at={[touch[0] + 68 * side, touch[1] + 20]} area={area} colour={net}>
        {t("slope.slope", { value: tidy(slope) })}
      </Tag>
    </>,
  );
}

export const slope: PanelKind<FocusSpec> = {
  title: ({ runs }) => t(runs.length > 0 ? "panel.slope" : "slope.title"),
  needsNoRun: true,
  Header: titled("panel.slope"),
  Figure,
  bold: true,
};
