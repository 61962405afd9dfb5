import { hasText, t } from "../text/catalogue";

/** The controls whose label is not under the last word of their path. */
const labelKeys: Record<string, string> = {
  seed: "field.runSeed",
  "view.shift": "shift.amount",
  "view.panels": "workbench.panels",
  "problem.terms": "problem.formula",
  "problem.data": "import.theTable",
  "problem.data.y": "import.theTarget",
  runs: "workbench.runs",
  problem: "workbench.problem",
  step: "task.anyStep",
  "method.kind": "field.method",
  "view.speed": "transport.speed",
  start: "task.start",
};

/** The label that a field of a scene has on screen. */
export function labelOf(path: string): string {
  const [, run, rest = path] = /^runs\[(\d+)\]\.(.+)/.exec(path) ?? [];
  const index = Number(/\[(\d+)\]$/.exec(path)?.[1]) + 1;
  if (path.startsWith("start[")) return t("field.start", { index });
  if (path.startsWith("problem.terms[")) return t("formula.term", { index });
  if (path.startsWith("problem.hidden[")) return t("network.width", { index });
  if (path.startsWith("problem.domain")) return t("formula.domain");
  if (rest.startsWith("method.constants.")) return rest.split(".").at(-1) as string;
  const key = labelKeys[rest] ?? (rest === "step.kind" ? "field.schedule" : `field.${rest.split(".").at(-1)}`);
  if (!hasText(key)) return path;
  return run ? t("page.runField", { label: t(key), run: Number(run) + 1 }) : t(key);
}

/** The same for a field of the scene, or of any run. */
export const settingName = (field: string): string => labelOf(field.replace(/^run\./, ""));
