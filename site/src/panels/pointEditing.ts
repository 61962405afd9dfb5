// Adding, dragging and removing the points of the data panel.
import { signal } from "@preact/signals";
import { range } from "d3-array";
import { useRef } from "preact/hooks";
import type { Scatter } from "../generated/engine";
import type { Scale } from "../plot/Axes";
import type { Point } from "../state/scene";
import { set } from "../state/store";
import type { Pointing } from "./kind";

/** What a press does where there is no point to drag. A class is added as ±1. */
export const tool = signal<"move" | "add" | "addNegative" | "remove">("move");

const reach = 12;
/** Generated points are cut to this many digits when they become the scene's own, so that it fits in a link. */
const digits = 6;

type Row = [p: number, q: number, label: number];

function store(rows: Row[], classified: boolean, names: string[]): void {
  const x = rows.map(([p, q]) => (classified ? [p, q] : [p]));
  const y = rows.map(([, q, label]) => (classified ? label : q));
  void set("problem.data", { x, y, ...(names.length > 0 && { names }) }, { overhaul: {} });
}

/** Returns the scales to draw with, which hold still during a drag, and the pointer's handlers. */
export function usePointEditing(
  scatter: Scatter,
  names: string[],
  fitted: { x: Scale; y: Scale },
): { x: Scale; y: Scale; pointing?: Pointing } {
  const drag = useRef<{ rows: Row[]; row: number; x: Scale; y: Scale } | null>(null);
  const { x, y } = drag.current ?? fitted;
  if (!scatter.whole) return fitted;
  const classified = scatter.classes.length > 0;
  const short = (value: number | undefined, kept = digits) => Number(value?.toPrecision(kept));
  const rowAt = ([px, py]: Point, label: number): Row => {
    const within = (scale: Scale, pixel: number) => short(scale.copy().clamp(true).invert(pixel), 4);
    return [within(x, px), within(y, py), label];
  };

  const down = (at: Point) => {
    const rows = range(scatter.points.length / 2).map(
      (i): Row => [short(scatter.points[2 * i]), short(scatter.points[2 * i + 1]), scatter.classes[i] ?? 1],
    );
    const distances = rows.map(([p, q]) => Math.hypot(x(p) - at[0], y(q) - at[1]));
    const nearest = Math.min(...distances) < reach ? distances.indexOf(Math.min(...distances)) : -1;
    if (tool.value === "remove" && nearest >= 0) store(rows.toSpliced(nearest, 1), classified, names);
    if (tool.value === "move" && nearest >= 0) drag.current = { rows, row: nearest, x, y };
    if (tool.value.startsWith("add")) {
      drag.current = { rows: [...rows, rowAt(at, tool.value === "add" ? 1 : -1)], row: rows.length, x, y };
      store(drag.current.rows, classified, names);
    }
  };
  const move = (at: Point) => {
    const held = drag.current;
    if (held) store(held.rows.with(held.row, rowAt(at, held.rows[held.row]?.[2] ?? 1)), classified, names);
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
