import { type Fault, t } from "../text/catalogue";
import { formatVector } from "../text/numbers";
import { type Scene, withValue } from "./scene";

/**
 * Bends a setting that suited the old problem but is refused under the new one, and says how.
 * Returns null for any other fault.
 */
export function refit(scene: Scene, { key, args }: Fault): { scene: Scene; note: string } | null {
  const field = String(args.field);
  const run = Number(/\d+/.exec(field)?.[0]) + 1;
  const restart = (start: number[]) => ({
    scene: { ...scene, start },
    note: t("refit.start", { start: formatVector(start) }),
  });
  if (key === "refuse.batchOverRows") {
    return { scene: withValue(scene, field, args.max), note: t("refit.batch", { ...args, run }) };
  }
  if (key === "refuse.noMu") {
    const step = { kind: "inverse", size: 1 };
    return { scene: withValue(scene, field.replace(/\.kind$/, ""), step), note: t("refit.schedule", { run }) };
  }
  if (key === "refuse.length" && field === "problem.domain") {
    return { scene: withValue(scene, field, (scene.problem.domain as unknown[])[0]), note: t("refit.domain") };
  }
  if (key === "refuse.length" && field === "start") {
    return restart(Array.from({ length: Number(args.length) }, (_, j) => scene.start[j] ?? 1));
  }
  return key === "refuse.undefined" ? restart(scene.start.map(() => 0.5)) : null;
}
