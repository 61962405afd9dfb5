// The numbers as CSV: one row for each measured step. docs/slides.md lists the columns.

import { sort, union } from "d3-array";
import type { Quantity } from "../generated/engine";
import { quantityName } from "../panels/series";
import { indexAt } from "../scene/cursor";
import { fullName } from "../scene/names";
import type { Run, Study } from "../scene/study";
import { asText } from "../share/csv";
import { t } from "../text/catalogue";
import type { Workspace } from "../workspace/workspace";

type Column = [name: string, values: ArrayLike<number> | string];

/** pgfplots knows no quoting, so a name loses what would split its cell or upset TeX. */
const asCell = (text: string): string => asText(text.replace(/[,;"{}\\#%$&^~\p{Cc}\s]+/gu, " ").trim());

function columnsOf(workspace: Workspace, study: Study, run: Run): Column[] {
  const { sliceOf } = workspace.slice;
  const { minima, hasWells } = study.outline;
  const { measuredSteps, trailSteps } = run.outline;
  const summary = run.results.summary.value;
  const trail = run.results.trail.value;
  const unit = sliceOf(study)?.plane.unit ?? 1;
  const atSteps = (value: (place: number) => number | undefined) =>
    measuredSteps.map((step) => value(indexAt(trailSteps, step)) ?? Number.NaN);
  const path = (j: number) =>
    measuredSteps.map((step) => {
      const place = indexAt(trail?.steps ?? [], step);
      return trail?.steps[place] === step ? (trail.points[2 * place + j] as number) * unit : Number.NaN;
    });
  const columns: Column[] = [
    ["name", asCell(fullName(study, run))],
    ["cost", atSteps((place) => run.outline.cost[place])],
    ["u", path(0)],
    ["v", path(1)],
  ];
  for (const [quantity, { mean, error, low, high }] of Object.entries(summary?.curves ?? {}).sort()) {
    const name = quantityName(study, quantity as Quantity);
    // Without an f*, the gap goes by the name of the loss.
    if (columns.some(([taken]) => taken === name)) continue;
    const exact = summary?.theory?.exact[quantity as Quantity];
    const [p10, p90] = low.length > 0 ? [low, high] : [mean, mean];
    columns.push([name, mean], [`${name}_se`, error], [`${name}_p10`, p10], [`${name}_p90`, p90]);
    if (exact) columns.push([`${name}_exact`, exact]);
  }
  for (const [id, { objection, value }] of Object.entries(summary?.theory?.bounds ?? {}).sort()) {
    const name = `bound_${id.replace("-", "_")}`;
    if (!objection) columns.push([name, value], [`${name}_name`, asCell(t(`bound.${id}.name`))]);
  }
  for (let well = 0; hasWells && well < minima.length; well++) {
    columns.push([
      `well${well + 1}`,
      measuredSteps.map((_, i) => summary?.wells[i * (minima.length + 1) + well] ?? Number.NaN),
    ]);
  }
  return columns.map(([name, values]) => [`run${run.index + 1}_${name}`, values]);
}

export function csvOf(workspace: Workspace, study: Study): Blob {
  // Runs that share a number of epochs are measured at different steps.
  const steps = sort(union(...study.runs.map(({ outline }) => outline.measuredSteps)));
  const tables = study.runs.map((run) => ({
    columns: columnsOf(workspace, study, run),
    steps: run.outline.measuredSteps,
  }));
  const cellsAt = (step: number) =>
    tables.flatMap((table) => {
      const i = indexAt(table.steps, step);
      const number = (value: number | undefined) => (table.steps[i] === step && Number.isFinite(value) ? value : "nan");
      return table.columns.map(([, values]) => (typeof values === "string" ? values : number(values[i])));
    });
  const names = tables.flatMap(({ columns }) => columns.map(([name]) => name));
  const rows = [["step", ...names], ...steps.map((step) => [step, ...cellsAt(step)])];
  return new Blob(
    rows.map((row) => `${row.join(",")}\n`),
    { type: "text/csv" },
  );
}
