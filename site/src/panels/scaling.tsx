// What it takes to reach a target with each batch size, each at its best step.

import { scaleLog } from "d3-scale";
import { NumberField } from "../controls/NumberField";
import { Axes, across, areaOf, Clipped, logExtentOf, upwards } from "../plot/Axes";
import { CurveLabels, pointsOf, type Tag } from "../plot/CurveLabels";
import { keyRow, strokeProps } from "../plot/KeyRow";
import { curveOf, Marker } from "../plot/marks";
import { lookOf, theme } from "../plot/theme";
import type { Point, ScalingSpec } from "../scene/scene";
import { focusOf, type Study } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { useQuery } from "../workspace/useQuery";
import { FocusSelect, useSized } from "./focus";
import type { FigureProps, PanelKind, PanelProps } from "./kind";
import { quantitySymbol } from "./series";

function Header(props: PanelProps<ScalingSpec>) {
  const label = t("scaling.target", { quantity: quantitySymbol(props.study, "gap") });
  return (
    <>
      <h2>{t("panel.scaling")}</h2>
      <NumberField paths={[`${props.path}.target`]} label={label} inline />
    </>
  );
}

function useScaling(visible: Study, spec: ScalingSpec) {
  const study = useSized(visible, spec);
  const run = focusOf(study, spec);
  const found = useQuery({ job: "scaling", args: { run: run.index, target: spec.target }, about: study });
  const { batches, step, epoch } = run.outline.batchTimes;
  const own = (values: Float64Array, i: number) => values[batches.indexOf(found?.batches[i] as number)] as number;
  return (
    found && {
      ...found,
      run,
      time: found.steps.map((steps, i) => Math.round(steps * own(step, i))),
      epoch: found.steps.map((_, i) => own(epoch, i)),
    }
  );
}

function Figure({ study, spec, width, height, layers }: FigureProps<ScalingSpec>) {
  const scaling = useScaling(study, spec);
  if (!scaling) return null;
  const { batches, steps, cost, time, knee, run } = scaling;
  const { ink, muted, alert } = theme.value;
  const { lanes } = study.scene.view;
  const ideal = batches.map((batch) => ((steps[0] as number) * (batches[0] as number)) / batch);
  const strokes = [
    { name: t("scaling.steps"), colour: lookOf(run.id).colour, width: 3, values: steps },
    { name: t("scaling.ideal"), colour: muted, dash: "2 3", width: 1.5, values: ideal },
    { name: t(lanes > 1 ? "scaling.cost" : "scaling.costIsTime"), colour: ink, width: 1.5, values: cost },
    ...(lanes > 1 ? [{ name: t("scaling.timeOn", { lanes }), colour: alert, dash: "7 3", values: time }] : []),
  ];
  const key = keyRow(batches.length > 0 ? [] : [{ name: t("scaling.unreached"), colour: "none" }], width);
  const area = areaOf(width, height, { top: key.top });
  const x = scaleLog(logExtentOf([run.outline.batchTimes.batches]), across(area));
  const y = scaleLog(logExtentOf([steps.map((count) => count / 2), cost]), upwards(area));
  const kneeLine = upwards(area).map((end): Point => [x(knee), end]);
  const tags: Tag[] = [
    ...strokes.map((stroke) => ({ ...stroke, points: pointsOf(batches, stroke.values, x, y) })),
    ...(knee > 0 ? [{ name: t("scaling.knee", { batch: Math.round(knee) }), colour: muted, points: kneeLine }] : []),
  ];
  return layers(
    <>
      {key.content}
      <Axes area={area} x={x} y={y} names={[t("field.batch"), [t("scaling.axis"), t("scaling.axis.short")]]} />
      <Clipped area={area}>
        {knee > 0 && <path class="knee" d={`M${kneeLine.join("L")}`} stroke={muted} />}
        {strokes.map((stroke) => (
          <path key={stroke.name} d={curveOf(batches, stroke.values, x, y)} {...strokeProps(stroke)} />
        ))}
        {Array.from(batches, (batch, i) => (
          <Marker key={batch} at={[x(batch), y(steps[i] as number)]} runId={run.id} radius={4.5} />
        ))}
      </Clipped>
      <CurveLabels tags={tags} area={area} />
    </>,
  );
}

function Card(props: PanelProps<ScalingSpec>) {
  const scaling = useScaling(props.study, props.spec);
  if (!scaling) return null;
  const { batches, sizes, steps, cost, time, epoch, repeats } = scaling;
  const missed = Array.from(scaling.missed);
  const columns = Object.entries({ b: batches, α: sizes, steps, cost, time, epoch });
  return (
    <>
      {new Set(props.study.runs.map(({ outline }) => outline.fingerprints.runButSizeAndBatch)).size > 1 && (
        <FocusSelect {...props} />
      )}
      <table class="grid measured scaling">
        <thead>
          <tr>
            {columns.map(([name]) => (
              <th key={name} scope="col">
                {name.length > 1 ? t(`scaling.${name}`) : name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Array.from(batches, (batch, i) => (
            <tr key={batch}>
              {columns.map(([name, values]) => (
                <td key={name}>{formatNumber(values[i])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {missed.length > 0 && (
        <p>{t("scaling.missed", { batches: missed.join(", "), steps: scaling.run.outline.steps })}</p>
      )}
      <p class="aside">{t("scaling.method", { repeats, lanes: props.study.scene.view.lanes })}</p>
    </>
  );
}

function Footer({ study, spec }: PanelProps<ScalingSpec>) {
  const scaling = useScaling(study, spec);
  if (!scaling?.batches.length) return null;
  const { batches, sizes } = scaling;
  const at = (i: number) => ({ batch: batches.at(i) as number, size: formatNumber(sizes.at(i), 2) });
  return <p>{t("scaling.best", { first: t("scaling.at", at(0)), last: t("scaling.at", at(-1)) })}</p>;
}

export const scaling: PanelKind<ScalingSpec> = {
  title: () => t("panel.scaling"),
  Header,
  Figure,
  Card,
  Footer,
  still: true,
};
