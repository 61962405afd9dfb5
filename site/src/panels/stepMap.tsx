import { scaleLog } from "d3-scale";
import { Select } from "../controls/Select";
import { Axes, across, areaOf } from "../plot/Axes";
import { keyRow } from "../plot/KeyRow";
import { Label, Marker } from "../plot/marks";
import { theme } from "../plot/theme";
import { runPath, withValue } from "../scene/paths";
import type { Colouring, Point, StepMapSpec } from "../scene/scene";
import type { Study } from "../scene/study";
import { focusOf } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { FocusSelect, useSized } from "./focus";
import { Cells, cellAt, schemeOf } from "./heat";
import type { FigureProps, PanelKind, PanelProps } from "./kind";
import { quantityName } from "./series";
import { useRows } from "./useRows";

const colouringsOf = ({ outline }: Study): Colouring[] => [
  "gap",
  "divergence",
  ...(outline.hasWells ? ["wells" as const] : []),
];

const colouringOf = (study: Study, { colour }: StepMapSpec): Colouring =>
  colouringsOf(study).includes(colour) ? colour : "gap";

const titleOf = (study: Study, colouring: Colouring): string =>
  t(`map.by.${colouring === "gap" ? quantityName(study, "gap") : colouring}`);

function Header(props: PanelProps<StepMapSpec>) {
  const { study, spec, path } = props;
  return (
    <>
      <Select
        path={`${path}.colour`}
        value={colouringOf(study, spec)}
        label={t("panel.step-map")}
        options={colouringsOf(study).map((colouring) => [colouring, titleOf(study, colouring)])}
        bare
      />
      <FocusSelect {...props} />
    </>
  );
}

function Figure({ study: visible, spec, width, height, layers }: FigureProps<StepMapSpec>) {
  const study = useSized(visible, spec);
  const { edit } = useWorkspace().store;
  const { outline } = study;
  const run = focusOf(study, spec);
  const { sizes, batches } = run.outline.stepMap;
  const thresholds = run.outline.feelsCurvature ? ["twoOverLmax", "twoOverL"] : [];
  const { size } = run.spec.step;
  const rows = useRows(
    study,
    "stepMapRow",
    Array.from(batches, (_, row) => ({ run: run.index, row })),
  );

  const { ink, paper } = theme.value;
  const scheme = schemeOf(study, colouringOf(study, spec), rows);
  const legend = keyRow(scheme.key, width);
  const area = areaOf(width, height, { top: legend.top + 14 });
  const [first, last] = [sizes[0] as number, sizes.at(-1) as number];
  const halfCell = (last / first) ** (0.5 / (sizes.length - 1));
  const x = scaleLog([first / halfCell, last * halfCell], across(area));
  const middleOf = (row: number) => area.top + area.height * (1 - (row + 0.5) / batches.length);
  const yTicks = Array.from(batches, (batch, row) => ({
    at: middleOf(row),
    text: batch ? String(batch) : t("control.full"),
  }));
  const ownRow = batches.indexOf(run.spec.batch === "full" ? 0 : run.spec.batch);
  const own: Point = [x(size ?? first), middleOf(ownRow)];

  const loadCell = (at: Point) => {
    const [column, row] = cellAt(area, sizes.length, batches.length, at) ?? [];
    if (column === undefined || row === undefined) return;
    const path = runPath(run.spec);
    void edit((before) =>
      withValue(withValue(before, `${path}.step.size`, sizes[column]), `${path}.batch`, batches[row] || "full"),
    );
  };

  return layers(
    <>
      {legend.content}
      <Cells study={study} area={area} rows={rows} scheme={scheme} />
      <Axes area={area} x={x} y={yTicks} names={[t("map.stepAxis"), t("field.batch")]} grid={false} />
      {thresholds.map((name, i) => {
        const at = x(outline.marks.find((mark) => mark.name === name)?.size ?? Number.NaN);
        const line = `M${at},${area.top - 12}v${area.height + 12}`;
        return (
          Number.isFinite(at) && (
            <g key={name} class="threshold">
              <path d={line} stroke={paper} stroke-width={3} stroke-opacity={0.7} />
              <path d={line} stroke={ink} stroke-dasharray="4 3" />
              <Label at={[at + (i ? 4 : -4), area.top - 8]} anchor={i ? "start" : "end"} size={13}>
                {t(`mark.${name}`)}
              </Label>
            </g>
          )
        );
      })}
      {ownRow >= 0 && own[0] >= area.left && own[0] <= area.left + area.width && (
        <Marker at={own} runId={run.id} radius={6} />
      )}
    </>,
    null,
    { cursor: "pointer", up: loadCell },
  );
}

export const stepMap: PanelKind<StepMapSpec> = {
  title: (study, spec) => (spec.colour ? titleOf(study, colouringOf(study, spec)) : t("panel.step-map")),
  Header,
  Figure,
  still: true,
};
