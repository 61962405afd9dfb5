import { t } from "../text/catalogue";
import { formatNumber, formatVector } from "../text/numbers";
import { fullName, stepText } from "./names";
import { idOf, type RunSpec, type Scene } from "./scene";
import { focusOf, type Study } from "./study";

const batchText = ({ batch }: RunSpec): string => (batch === "full" ? t("control.full") : formatNumber(batch));

const startText = ({ start }: Scene): string =>
  Array.isArray(start) ? t("refit.start", { start: formatVector(start) }) : t("refit.drawnStart");

function runLosses(previous: Study, before: RunSpec[], after: RunSpec[]): string[] {
  return before.flatMap((was) => {
    const now = after.find((run) => idOf(run) === idOf(was));
    const run = fullName(previous, focusOf(previous, { run: idOf(was) }));
    if (!now) return t("refit.runGone", { name: run });
    const step = stepText(now);
    return [
      now.batch === was.batch ? [] : t("refit.batch", { run, now: batchText(now), was: batchText(was) }),
      now.step.kind === was.step.kind && now.step.size === was.step.size ? [] : t("refit.step", { run, step }),
    ].flat();
  });
}

function problemLosses({ scene: { problem: was }, outline }: Study, { problem: now }: Scene): string[] {
  if (was.kind === "formula" && String(was.terms) !== String(now.terms)) return [t("refit.formula")];
  if (!was.data || was.data.generator || now.data?.csv !== undefined || now.data?.dataset) return [];
  if (!now.data?.x) return [t("refit.table")];
  return was.data.x ? [] : [t("refit.points", { columns: outline.scatter?.names.join(", ") ?? "" })];
}

/** Says what an edit changed beyond what it was asked to. For an overhaul, that is all that the old scene had and the new one lacks. */
export function lossesOf(previous: Study, wanted: Scene, { scene }: Study, isOverhaul: boolean): string[] {
  const before = isOverhaul ? previous.scene : wanted;
  if (wanted.problem === previous.scene.problem) return [];
  const count = ({ view }: Scene, kind: string) => view.panels.filter((spec) => spec.kind === kind).length;
  const gone = [...new Set(before.view.panels.map(({ kind }) => kind))].filter(
    (kind) => count(scene, kind) < count(before, kind),
  );
  return [
    isOverhaul ? problemLosses(previous, scene) : [],
    String(scene.start) === String(wanted.start) ? [] : startText(scene),
    scene.repeats < before.repeats ? t("refit.repeats", { now: scene.repeats, was: before.repeats }) : [],
    runLosses(previous, before.runs, scene.runs),
    gone.length === 0 ? [] : t("refit.panels", { titles: gone.map((kind) => t(`panel.${kind}`)).join("; ") }),
  ].flat();
}
