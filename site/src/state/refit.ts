import type { Fault } from "../text/catalogue";
import { type Scene, withValue } from "./scene";

/** Bends a setting that suited the old problem but is refused under the new one. Returns null for any other fault. */
export function refit(scene: Scene, { key, args }: Fault): Scene | null {
  const field = String(args.field);
  if (key === "refuse.batchOverRows") return withValue(scene, field, args.max);
  if (key === "refuse.noMu") return withValue(scene, field.replace(/\.kind$/, ""), { kind: "inverse", size: 1 });
  if (key === "refuse.length" && field === "start") {
    const start = Array.from({ length: Number(args.length) }, (_, j) => scene.start[j] ?? 0);
    return { ...scene, start };
  }
  return null;
}
