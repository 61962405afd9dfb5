import type { Landmark } from "../engine/jobs";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { settingSymbols } from "../text/statements";
import type { RunSpec } from "./scene";
import type { Study } from "./study";

const stepText = ({ step }: RunSpec): string =>
  t(`name.step.${step.kind}`, { size: formatNumber(step.size), offset: formatNumber(step.offset) });

export const methodName = ({ batch, method }: RunSpec): string =>
  t(batch === "full" && method.kind === "sgd" ? "name.gd" : `name.${method.kind}`);

/** A run's own label, or one made of its method and whatever tells it from the others. */
export function runName({ scene }: Study, run: RunSpec): string {
  if (run.label) return run.label;
  const sampled = scene.runs.filter((other) => other.batch !== "full");
  const parts = [methodName(run)];
  const rivals = scene.runs.filter(({ method }) => method.kind === run.method.kind);
  for (const [name, value] of Object.entries(run.method)) {
    if (rivals.every(({ method }) => method[name] === value)) continue;
    parts.push(`${settingSymbols[name] ?? t(`field.${name}`)} = ${formatNumber(value as number, 4)}`);
  }
  if (run.batch !== "full") parts.push(`b = ${formatNumber(run.batch)}`);
  if (scene.runs.some((other) => stepText(other) !== stepText(run))) parts.push(stepText(run));
  if (run.batch !== "full" && sampled.some((other) => other.sampling !== run.sampling)) {
    parts.push(t(`sampling.${run.sampling}`));
  }
  return parts.join(", ");
}

export function minimumName(minima: Landmark[], index: number): string {
  const name = minima[index]?.name;
  const namesakes = minima.filter((other) => other.name === name).length;
  const text = name ? t(`minimum.${name}`) : "x*";
  return namesakes > 1 ? `${text} ${index + 1}` : text;
}

/** A feature's name, and whether its values are no longer in their own units. */
export const featureName = ({ scene }: Study, name: string): string =>
  scene.problem.data?.standardize ? t("axis.standardised", { name }) : name;

export function axisNames(study: Study): [string, string] {
  const { scene, outline } = study;
  const { problem } = scene;
  if (outline.plane.kind === "graph") return ["x", "f(x)"];
  if (outline.plane.fromZero) return [t("axis.fromZero"), t("axis.steepestAcross")];
  if (outline.plane.kind === "slice") return [t("axis.flattest"), t("axis.steepest")];
  if (outline.names.length > 0)
    return [
      ...outline.names.map((name) => t("axis.weight", { name: featureName(study, name) })),
      t("axis.intercept"),
    ].slice(0, 2) as [string, string];
  if (problem.kind === "least-squares" && problem.intercept) return [t("axis.slope"), t("axis.intercept")];
  return problem.kind === "formula" ? ["x", "y"] : ["x₁", "x₂"];
}
