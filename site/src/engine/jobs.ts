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
  /** Above zero for a method whose steps do not scale with the gradient. */
  usualSize: number;
  /** A batch of zero is the full one. */
  stepMap: Record<"sizes" | "batches", Float64Array>;
  cost: Float64Array;
  time: Float64Array;
}

export interface Scatter {
  points: Float64Array;
  classes: Float64Array;
  best: Float64Array;
  names: string[];
  whole: boolean;
}

export interface Outline {
  defaults: { path: string; value: unknown }[];
  choices: Record<"method" | "step" | "sampling" | "bound" | "quantity" | "dataset", string[]>;
  maxRuns: number;
  maxPanels: number;
  maxMegabytes: number;
  terms: number;
  constants: Record<"L" | "Lmax" | "mu" | "fStar", Constant | null> & { xStar: Float64Array };
  notes: Message[];
  names: string[];
  resolution: number;
  plane: { kind: "graph" | "map" | "slice"; fromZero: boolean; origin: Float64Array; u: Float64Array; v: Float64Array };
  home: Window;
  start: Point;
  minima: Landmark[];
  scatter: Scatter | null;
  hasWells: boolean;
  canShift: boolean;
  /** The shift at which two minima test alike, or zero. */
  breakEven: number;
  partial: boolean;
  canDeal: boolean;
  canSweep: boolean;
  bounded: Record<string, Quantity>;
  class: "pl" | "convex" | "nonconvex";
  /** What the view asks the engine to measure besides the usual. */
  shown: object;
  marks: StepMark[];
  measuredSteps: Float64Array;
  trailSteps: Float64Array;
  runs: RunOutline[];
}

export interface Trail {
  steps: Float64Array;
  points: Float64Array;
  averages: Float64Array;
  divergedAt: number;
  trials: number;
  lines: Float64Array;
  rows: Int32Array;
  rowEnds: Int32Array;
}

/** Only the cloud is for the page; the rest goes on to a tally. */
export interface Block {
  index: number;
  cloud: Float32Array;
}

export type Quantity =
  | "gap"
  | "distance"
  | "gradient"
  | "averagedGap"
  | "meanGradient"
  | "testLoss"
  | "accuracy"
  | "stepSum"
  | "stepSquares";

export interface Curve extends Record<"mean" | "error" | "low" | "high", Float64Array> {
  slope: number;
  plateau: number;
}

export interface Objection {
  reason: Message;
  offer: Message | null;
  fix: { path: string; value: unknown }[];
}

export interface Verdict extends Record<"value" | "falling" | "floor", Float64Array> {
  quantity: Quantity;
  objection: Objection | null;
  tuned: number;
  constants: (Constant & { name: string })[];
}

export interface Reach extends Record<"epsilon" | "steps" | "cost", Float64Array> {
  slope: number;
  perDecade: number;
}

export interface Summary {
  repeats: number;
  curves: Partial<Record<Quantity, Curve>>;
  wells: Int32Array;
  diverged: number;
  /** How many of those were stopped by an overflow inside a formula. */
  overflowed: number;
  firstDivergence: number;
  theory: {
    bounds: Record<string, Verdict>;
    exact: Partial<Record<Quantity, Float64Array>>;
    floorEstimate: number;
  } | null;
  reach: Reach | null;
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

export interface Sides {
  left: number;
  right: number;
  error: number;
}

export interface FirstStep extends Record<"fanMean" | "gradient" | "drawn", Point> {
  size: number;
  fan: Point[];
  loss: number;
  expected: Sides | null;
  single: Sides | null;
}

export interface Deal {
  rows: Int32Array;
  steps: Int32Array;
}

export interface Variances extends Record<"batches" | "measured" | "predicted", Float64Array> {
  sampling: string;
}

export interface Anatomy extends Record<"gradient" | "rest" | "step", Point> {
  number: number;
  size: number;
}

export interface Cell {
  gap: number;
  lost: number;
  wells: Float64Array;
}

export interface MapRow {
  cells: Cell[];
  repeats: number;
}

export interface ColumnPreview {
  name: string;
  role: "numbers" | "words" | "id" | "counter" | "distinct" | "categories" | "gaps";
  cells: string[];
  labels: string[];
  counts: Int32Array;
  suggested: boolean;
}

export interface SheetPreview {
  rows: number;
  hasHeader: boolean;
  sparse: boolean;
  target: string;
  lines: Int32Array;
  columns: ColumnPreview[];
}

export interface Fit extends Pick<Outline, "terms" | "constants" | "notes"> {
  dimension: number;
  raw: number;
  standardised: number;
}

/** The engine ignores this. It names the parts of the scene whose change calls for a new answer. */
interface Depends {
  depends: unknown;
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
  contours: Job<Depends & { window: Window }, Contours>;
  reading: Job<{ at: Point }, Reading>;
  graph: Job<Depends & { window: Window }, Profile>;
  shifted: Job<{ amount: number }, Shifted>;
  section: Job<Depends, Profile>;
  pushes: Job<{ window: Window }, Profile>;
  firstStep: Job<Depends & { run: number }, FirstStep>;
  deal: Job<Depends & { run: number }, Deal>;
  variances: Job<Depends, Variances[]>;
  sweep: Job<Depends, Record<"sizes" | "ends", Float64Array>>;
  anatomy: Job<{ run: number; step: number }, Anatomy | null>;
  tune: Job<{ run: number }, Record<"size" | "budget" | "steps" | "gap", number>>;
  stepMapRow: Job<{ run: number; row: number }, MapRow>;
  startMapRow: Job<{ run: number; window: Window; at: Point; columns: number }, MapRow>;
  sheet: Job<object, SheetPreview>;
  bulk: Job<object, true>;
  /** The JSON of a list of changes. */
  refit: Job<{ text: string; before: { l?: number; lmax?: number } }, string>;
  fit: Job<object, Fit>;
  typeset: Job<{ text: string }, { text: string; tex?: string; mistake: Message | null }>;
}
