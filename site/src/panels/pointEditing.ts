// Adding, dragging and removing the points of the data panel.

import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Scatter } from "../generated/engine";
import type { Scale } from "../plot/Axes";
import type { Row } from "../scene/points";
import { editingRows, rowsOf } from "../scene/points";
import type { Point, Scene } from "../scene/scene";
import { perWorkspace, useWorkspace } from "../workspace/context";
import type { Pointing } from "./kind";

/** What a press does where there is no point to drag. A class is added as ±1. */
export const toolOf = perWorkspace(() => signal<"move" | "add" | "addNegative" | "remove">("move"));

const reach = 12;

/** Returns the scales to draw with, which hold still during a drag, and the pointer's handlers. */
export function usePointEditing(
  scatter: Scatter,
  names: string[],
  fitted: { x: Scale; y: Scale },
): { x: Scale; y: Scale; pointing?: Pointing } {
  const workspace = useWorkspace();
  const { edit, latest } = workspace.store;
  const tool = toolOf(workspace);
  const drag = useRef<{ row: number; name: string; x: Scale; y: Scale } | null>(null);
  const { x, y } = drag.current ?? fitted;
  if (!scatter.whole) return fitted;
  const pointAt = ([px, py]: Point): Point => {
    const within = (scale: Scale, pixel: number) => Number(scale.copy().clamp(true).invert(pixel).toPrecision(4));
    return [within(x, px), within(y, py)];
  };
  const change = (update: (rows: Row[]) => Row[], drag?: string) =>
    void edit(editingRows(scatter, names, update), { overhaul: {}, drag });
  const take = (row: number) => {
    drag.current = { row, name: `point ${performance.now()}`, x, y };
  };

  const down = (at: Point) => {
    const rows = rowsOf(latest.value as Scene, scatter);
    const distances = rows.map(([p, q]) => Math.hypot(x(p) - at[0], y(q) - at[1]));
    const nearest = Math.min(...distances) < reach ? distances.indexOf(Math.min(...distances)) : -1;
    if (tool.value === "remove" && nearest >= 0) change((all) => all.toSpliced(nearest, 1));
    if (tool.value === "move" && nearest >= 0) take(nearest);
    if (tool.value.startsWith("add")) {
      const added: Row = [...pointAt(at), tool.value === "add" ? 1 : -1];
      change((all) => [...all, added]);
      take(rows.length);
    }
  };
  const move = (at: Point) => {
    const [held, to] = [drag.current, pointAt(at)];
    if (held) change((all) => all.map((row, i) => (i === held.row ? [...to, row[2]] : row)), held.name);
  };
  const up = () => {
    drag.current = null;
  };
  return {
    x,
    y,
    pointing: {
      cursor: tool.value === "move" ? "grab" : "crosshair",
      down,
      move,
      up,
    },
  };
}
