// The engine's jobs (sim/service/jobs.go) and their values, as wasm/bridge hands them over.
import type { Point, Window } from "../state/scene";
import type { Message } from "../text/catalogue";

export interface Constant {
  value: number;
  basis: "exact" | "certified" | "measured";
}

export interface Landmark {
  at: Point;
  loss: number;
  sharpness: number;
  name: string;
}

export interface StepMark {
  name: string;
  size: number;
}

export interface RunOutline {
  blocks: number;
  sampled: number;
  deterministic: boolean;
  cost: Float64Array;
  marks: StepMark[];
}

export interface Scatter {
  points: Float64Array;
  classes: Float64Array;
  best: Float64Array;
}

export interface Outline {
  defaults: { path: string; value: unknown }[];
  choices: Record<"method" | "step" | "sampling", string[]>;
  maxRuns: number;
  terms: number;
  constants: Record<"L" | "Lmax" | "mu" | "fStar", Constant | null> & { xStar: Float64Array };
  note: Message | null;
  resolution: number;
  plane: { kind: "graph" | "map" | "slice"; origin: Float64Array; u: Float64Array; v: Float64Array };
  home: Window;
  start: Point;
  minima: Landmark[];
  scatter: Scatter | null;
  hasWells: boolean;
  canShift: boolean;
  measuredSteps: Float64Array;
  trailSteps: Float64Array;
  runs: RunOutline[];
}

export interface Trail {
  steps: Float64Array;
  points: Float64Array;
  divergedAt: number;
  lines: Float64Array;
  rows: Int32Array;
  rowEnds: Int32Array;
}

/** Only the cloud is for the page; the rest goes on to a tally. */
export interface Block {
  index: number;
  cloud: Float32Array;
}

export type Quantity = "gap" | "distance" | "gradient";

export type Curve = Record<"mean" | "error" | "low" | "high", Float64Array>;

export interface Summary {
  repeats: number;
  curves: Partial<Record<Quantity, Curve>>;
  wells: Int32Array;
  diverged: number;
  firstDivergence: number;
}

export interface Contours {
  window: Window;
  columns: number;
  rows: number;
  levels: Float32Array;
  bands: number;
}

export interface Reading {
  loss: number;
  gradientNorm: number;
}

export interface Profile {
  along: Float64Array;
  loss: Float64Array;
  terms: Float64Array[];
}

export interface Shifted extends Record<"along" | "train" | "test" | "shift", Float64Array> {
  minima: { along: number; train: number; test: number; name: string }[];
}

interface Job<Args, Result, Report = never> {
  args: Args;
  result: Result;
  report: Report;
}

export interface Jobs {
  outline: Job<object, Outline>;
  header: Job<object, { result: string; blocks: Float64Array }>;
  block: Job<{ run: number; block: number; pictures: boolean }, Block, number>;
  tally: Job<{ run: number; pictures: boolean }, Summary | string, Summary>;
  trail: Job<{ run: number }, Trail, Trail>;
  replay: Job<{ run: number; step: number }, Trail>;
  contours: Job<{ window: Window }, Contours>;
  reading: Job<{ at: Point }, Reading>;
  graph: Job<{ window: Window }, Profile>;
  shifted: Job<{ amount: number }, Shifted>;
}

/** A scene as JSON. Its problem may be large, so each worker gets that only once. */
export interface Source {
  problem: string;
  settings: string;
}
