import type { Landmark } from "../generated/engine";
import { additions } from "../generated/scene";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { settingSymbols } from "../text/statements";
import { getIn } from "./json";
import type { RunSpec } from "./scene";
import type { Run, Study } from "./study";

export const stepText = ({ step }: RunSpec): string =>
  t(`name.step.${step.kind}`, { size: formatNumber(step.size), offset: formatNumber(step.offset) });

export const isAdamW = ({ method, weightDecay }: RunSpec): boolean => method.kind === "adam" && Boolean(weightDecay);

export function methodName({ spec, outline: { method } }: Run): string {
  if (isAdamW(spec)) return t("name.adamW");
  return t(spec.batch === "full" && method.name === "sgd" ? "name.gd" : `name.${method.name}`);
}

/** The fields with which a run adds something to its method. */
export const additionsOf = (run: RunSpec): string[] => additions.filter((name) => run[name]);

/** A method's numbers, under their symbols. */
function settingsOf({ method: { kind, rule, constants, checked, ...settings } }: RunSpec): Map<string, unknown> {
  const symbolOf = (name: string) => settingSymbols.get(name) ?? (constants ? name : t(`field.${name}`));
  return new Map(Object.entries(constants ?? settings).map(([name, value]) => [symbolOf(name), value]));
}

/** Rules of the user's own are numbered, if there are several. */
function numberedName({ runs }: Study, run: Run): string {
  const own = runs.filter(({ outline }) => outline.method.name === "rule");
  const texts = [...new Set(own.map(({ spec }) => spec.method.rule))];
  const number = own.includes(run) && texts.length > 1 ? ` ${texts.indexOf(run.spec.method.rule) + 1}` : "";
  return methodName(run) + number;
}

function nameOf(study: Study, run: Run, isFull: boolean): string {
  const { spec } = run;
  if (spec.label) return spec.label;
  const name = numberedName(study, run);
  const rivals = study.runs.filter((other) => numberedName(study, other) === name).map((other) => other.spec);
  const differs = (read: (spec: RunSpec) => unknown, among = isFull ? study.scene.runs : rivals) =>
    among.some((other) => read(other) !== read(spec));
  const parts = [name];
  for (const [symbol, value] of settingsOf(spec)) {
    if (differs((other) => settingsOf(other).get(symbol), rivals))
      parts.push(`${symbol} = ${formatNumber(value as number, 4)}`);
  }
  for (const name of additionsOf(spec)) parts.push(t(`name.with.${name}`, { value: getIn(spec, name) as number }));
  if (spec.batch !== "full" && (isFull || differs(({ batch }) => batch))) parts.push(`b = ${formatNumber(spec.batch)}`);
  if (differs(stepText)) parts.push(stepText(spec));
  for (const [name, path] of Object.entries({ warmUp: "step.warmUp", averageFrom: "averageFrom" })) {
    const value = getIn(spec, path) as number | undefined;
    if (value && differs((other) => getIn(other, path))) parts.push(t(`name.with.${name}`, { value }));
  }
  if (differs(({ seedOffset }) => seedOffset ?? 0)) {
    parts.push(t("name.with.seed", { value: study.scene.seed + (spec.seedOffset ?? 0) }));
  }
  if (spec.batch !== "full" && differs(({ batch, sampling }) => (batch === "full" ? spec.sampling : sampling))) {
    parts.push(t(`sampling.${spec.sampling}`));
  }
  return parts.join(", ");
}

/** A run's own label, or its method and whatever tells it from the study's other runs of that method. */
export const runName = (study: Study, run: Run): string => nameOf(study, run, false);

/** The name for a legend or a file. It always has the batch size, and whatever tells the run from any other. */
export const fullName = (study: Study, run: Run): string => nameOf(study, run, true);

export function minimumName(minima: Landmark[], index: number): string {
  const name = minima[index]?.name;
  const namesakes = minima.filter((other) => other.name === name).length;
  const text = name ? t(`minimum.${name}`) : "x*";
  return namesakes > 1 ? `${text} ${index + 1}` : text;
}

/** A feature's name, and whether its values are no longer in their own units. */
export const featureName = ({ scene }: Study, name: string): string =>
  scene.problem.data?.standardize ? t("axis.standardised", { name }) : name;

/** With `inWords`, coordinates are not called x₁ and x₂, which a beginner takes for the first two iterates. */
export function axisNames(study: Study, inWords = false): [string, string] {
  const { scene, outline } = study;
  const { problem } = scene;
  if (outline.plane.kind === "graph") return ["x", "f(x)"];
  if (outline.plane.kind === "trajectory") return [t(`axis.${scene.view.plane}.1`), t(`axis.${scene.view.plane}.2`)];
  if (outline.plane.fromZero) return [t("axis.fromZero"), t("axis.steepestAcross")];
  if (outline.plane.kind === "slice") return [t("axis.flattest"), t("axis.steepest")];
  if (outline.names.length > 0)
    return [
      ...outline.names.map((name) => t("axis.weight", { name: featureName(study, name) })),
      t("axis.intercept"),
    ].slice(0, 2) as [string, string];
  if (problem.kind === "least-squares" && problem.intercept) return [t("axis.slope"), t("axis.intercept")];
  return problem.kind === "formula" ? ["x", "y"] : inWords ? [t("axis.first"), t("axis.second")] : ["x₁", "x₂"];
}
