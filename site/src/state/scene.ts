// The scene's shape once the engine has filled in its defaults. See docs/scene-format.md.
import type { Quantity } from "../engine/jobs";

export type Point = [number, number];
export type Window = [Point, Point];

export interface ProblemSpec {
  kind: string;
  data?: Record<string, unknown>;
  intercept?: boolean;
  [field: string]: unknown;
}

export interface RunSpec {
  method: { kind: string; [setting: string]: string | number };
  step: { kind: string; size?: number; offset?: number };
  batch: number | "full";
  sampling: string;
  label: string;
  /** Picks the run's colour, marker and dash, and names it for as long as it lives. */
  style: number;
}

export type Race = "step" | "cost" | "time";
export type Abscissa = Race | "epoch";

export interface Axes {
  y: Quantity;
  x: Abscissa;
  logX: boolean;
  logY: boolean;
}

export interface ChartSpec extends Axes {
  kind: "chart";
}

export interface FocusSpec {
  /** The style of the run that the panel is about. */
  run: number;
}

export interface TheoremSpec extends FocusSpec, Pick<Axes, "logX" | "logY"> {
  kind: "theorem";
  bound: string;
}

export type Colouring = "gap" | "divergence" | "wells";

export interface StepMapSpec extends FocusSpec {
  kind: "step-map";
  colour: Colouring;
}

export type PanelSpec = { below: boolean } & (
  | ChartSpec
  | TheoremSpec
  | StepMapSpec
  | (FocusSpec & { kind: "fan" | "one-step" | "update" | "start-map" })
  | { kind: "rates" | "wells" | "shift" | "data" | "terms" | "pushes" | "deal" | "variance" | "sweep" }
);

export interface View {
  window?: Window;
  race: Race;
  lanes: number;
  speed: number;
  logClock: boolean;
  cloud: boolean;
  shift: number;
  panels: PanelSpec[];
}

export interface Scene {
  version: number;
  lesson?: string;
  problem: ProblemSpec;
  start: number[];
  steps: number;
  seed: number;
  repeats: number;
  runs: RunSpec[];
  view: View;
}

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

export const withChanges = <T>(root: T, changes: { path: string; value: unknown }[]): T =>
  changes.reduce((sofar, { path, value }) => withValue(sofar, path, value), root);

/** Returns a copy in which the value at a path is a function of what it was. */
export const withUpdate = <Value>(scene: Scene, path: string, update: (value: Value) => Value): Scene => {
  const value = valueAt(scene, path);
  return value === undefined ? scene : withValue(scene, path, update(value as Value));
};
