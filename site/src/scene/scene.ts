// A scene whose defaults the engine has filled in. See docs/scene-format.md.
import type { ChartSpec, RunSpec, StepMapSpec, View } from "../generated/scene";

export type * from "../generated/scene";

export type Point = [number, number];
export type Window = [Point, Point];
export type Race = View["race"];
export type Abscissa = ChartSpec["x"];
export type Axes = Pick<ChartSpec, "x" | "y" | "logX" | "logY">;
export type Colouring = StepMapSpec["colour"];

/** A value that may leave out fields, for the engine to fill in. */
export type Unfilled<T> = T extends readonly unknown[]
  ? { [Index in keyof T]: Unfilled<T[Index]> }
  : T extends object
    ? { [Key in keyof T]?: Unfilled<T[Key]> }
    : T;

/** A run's id is the number in its field `style`. It stays the same when other runs are removed, and also picks the run's colour. */
export const idOf = (run: Pick<RunSpec, "style">): number => run.style;

export interface FocusSpec {
  /** The id of the run that the panel is about. */
  run: number;
}

export const contains = (window: Window, point: Point): boolean =>
  window.every(([low, high], j) => (point[j] as number) >= low && (point[j] as number) <= high);
