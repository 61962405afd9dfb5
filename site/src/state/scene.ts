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

const keysOf = (path: string): string[] => path.split(/[.[\]]+/).filter(Boolean);

/** Reads the value at a path, written as the engine names fields: runs[0].step.size. */
export const valueAt = (root: unknown, path: string): unknown =>
  keysOf(path).reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], root);

/** Returns a copy with another value at a path, or without the field for undefined. All else is shared. */
export function withValue<T>(root: T, path: string, value: unknown): T {
  const replace = (node: unknown, [key, ...rest]: string[]): unknown => {
    if (key === undefined) return value;
    // A control may still name a run or panel that the edit before has removed.
    if (Array.isArray(node) && Number(key) >= node.length) return node;
    const members = (node ?? {}) as Record<string, unknown>;
    const child = replace(members[key], rest);
    if (child === members[key]) return node;
    const copy = Object.assign(Array.isArray(node) ? [] : {}, members, { [key]: child });
    if (child === undefined) delete copy[key];
    return copy;
  };
  return replace(root, keysOf(path)) as T;
}
