// Paths into a scene whose defaults the engine has filled in. See docs/scene-format.md.
import type { ChartSpec, RunSpec, Scene, StepMapSpec, View } from "../generated/scene";

export type * from "../generated/scene";

export type Point = [number, number];
export type Window = [Point, Point];
export type Race = View["race"];
export type Abscissa = ChartSpec["x"];
export type Axes = Pick<ChartSpec, "x" | "y" | "logX" | "logY">;
export type Colouring = StepMapSpec["colour"];

export interface FocusSpec {
  /** The style of the run that the panel is about. */
  run: number;
}

/** All of a run that its numbers depend on. */
export const settingsOf = ({ label, style, ...settings }: RunSpec) => settings;

/** The same, for an experiment that tries its own step sizes. */
export const withoutSize = (run: RunSpec) => ({ ...settingsOf(run), step: { ...run.step, size: 0 } });

/** What all runs share, but for the problem and the number of repeats. */
export const commonsOf = ({ start, steps, epochs, seed }: Scene) => ({ start, steps, epochs, seed });

export const contains = (window: Window, point: Point): boolean =>
  window.every(([low, high], j) => (point[j] as number) >= low && (point[j] as number) <= high);

/** The path of a run by its style, which stays right when runs before it are removed. */
export const runPath = ({ style }: RunSpec): string => `runs[#${style}]`;

const keysOf = (path: string): string[] => path.split(/[.[\]]+/).filter(Boolean);

/** Turns the #style of a run into its index, which is −1 if it is gone. */
const resolved = (node: unknown, key: string): string =>
  key.startsWith("#") && Array.isArray(node) ? String(node.findIndex((run) => `#${run.style}` === key)) : key;

/** A path as the engine writes it: runs[0].step.size. */
export const enginePath = (scene: Scene | null, path: string): string =>
  path.replace(/#\d+/, (key) => resolved(scene?.runs, key));

export const valueAt = (root: unknown, path: string): unknown =>
  keysOf(path).reduce((value, key) => (value as Record<string, unknown> | undefined)?.[resolved(value, key)], root);

/** Returns a copy with another value at a path, or without the field for undefined. All else is shared. */
export function withValue<T>(root: T, path: string, value: unknown): T {
  const replace = (node: unknown, [first, ...rest]: string[]): unknown => {
    if (first === undefined) return value;
    const key = resolved(node, first);
    // A control may still name a run or panel that the edit before has removed.
    if (Array.isArray(node) && !(key in node)) return node;
    const members = (node ?? {}) as Record<string, unknown>;
    const child = replace(members[key], rest);
    if (child === members[key]) return node;
    const copy = Object.assign(Array.isArray(node) ? [] : {}, members, { [key]: child });
    if (child === undefined) delete copy[key];
    return copy;
  };
  return replace(root, keysOf(path)) as T;
}

/** A value of null removes its field too. */
export const withChanges = <T>(root: T, changes: { path: string; value: unknown }[]): T =>
  changes.reduce((sofar, { path, value }) => withValue(sofar, path, value ?? undefined), root);

/** Returns a copy in which the value at a path is a function of what it was. */
export const withUpdate = <Value>(scene: Scene, path: string, update: (value: Value) => Value): Scene => {
  const value = valueAt(scene, path);
  return value === undefined ? scene : withValue(scene, path, update(value as Value));
};
