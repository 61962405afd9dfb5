// The points of the data panel, as edits of a scene.
import type { Scatter } from "../generated/engine";
import { withValue } from "./paths";
import type { Scene } from "./scene";

export type Row = [p: number, q: number, label: number];

/** Generated points are cut to this many digits when they become the scene's own, so that it fits in a link. */
const digits = 6;

/**
 * The points of a scene. Once they have been edited the scene holds them as they are drawn, and is newer than
 * any picture. Until then they come from the picture, as the engine may have generated or standardised them.
 */
export function rowsOf({ problem: { data } }: Scene, { points, classes }: Scatter): Row[] {
  const isClassified = classes.length > 0;
  const isAsDrawn = (y: unknown) => (isClassified ? y === 1 || y === -1 : typeof y === "number");
  if (data?.x && !data.standardize && !data.standardizeTarget && data.y.every(isAsDrawn)) {
    return data.x.map(([p, q], i) => (isClassified ? [p, q, data.y[i]] : [p, data.y[i], 1]) as Row);
  }
  const short = (value: number | undefined) => Number(value?.toPrecision(digits));
  return Array.from({ length: points.length / 2 }, (_, i) => [
    short(points[2 * i]),
    short(points[2 * i + 1]),
    classes[i] ?? 1,
  ]);
}

/** Returns the edit that changes the points of whichever scene it is applied to. */
export const editingRows =
  (scatter: Scatter, names: string[], update: (rows: Row[]) => Row[]) =>
  (scene: Scene): Scene => {
    const [rows, isClassified] = [update(rowsOf(scene, scatter)), scatter.classes.length > 0];
    const x = rows.map(([p, q]) => (isClassified ? [p, q] : [p]));
    const y = rows.map(([, q, label]) => (isClassified ? label : q));
    return withValue(scene, "problem.data", { x, y, ...(names.length > 0 && { names }) });
  };
