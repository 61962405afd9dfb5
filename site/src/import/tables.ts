// A table on its way into a scene.
import { signal } from "@preact/signals";
import type { ColumnPreview, Fit, SheetPreview } from "../engine/jobs";
import { openDialog } from "../page/Dialog";
import { fitsAScene } from "../share/files";
import type { PanelSpec, ProblemSpec, Scene } from "../state/scene";

export interface Arrival {
  /** The `csv` or the `dataset` field of a problem's data. */
  origin: { csv: string } | { dataset: string };
  /** Kept so that it can be read again in another encoding. */
  file?: File;
}

export const arrival = signal<Arrival | null>(null);

/** What Excel writes on Russian, Chinese and Western Windows, for a file that is not UTF-8. */
export const encodings = ["windows-1251", "gb18030", "windows-1252"];

/** A byte-order mark overrides the encoding. */
export const textOf = (file: Blob, encoding: string): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });

export function offerTable(next: Arrival | null): void {
  arrival.value = next;
  openDialog.value = "data";
}

export async function offerFile(file: File, encoding = "utf-8"): Promise<void> {
  if (fitsAScene(file)) offerTable({ origin: { csv: await textOf(file, encoding) }, file });
  else openDialog.value = null;
}

/** The fields of a problem and of its data that the dialog sets. */
export interface Choices {
  kind: string;
  l2: number;
  intercept: boolean;
  target: string;
  features: string[];
  standardize: boolean;
  holdOut: number;
  dropRows: boolean;
  classes?: string[];
  ignoreCase?: boolean;
}

export function withTarget({ columns }: SheetPreview, target: string, features: string[]) {
  const { role, labels } = columns.find(({ name }) => name === target) as ColumnPreview;
  const classifies = role === "words" || role === "categories" || labels.length === 2;
  // A little ridge, so that classes that happen to separate still have a minimiser.
  const loss = classifies ? { kind: "logistic", l2: 0.01 } : { kind: "least-squares", l2: 0 };
  const others = features.filter((name) => name !== target);
  return { ...loss, target, features: others, classes: undefined, ignoreCase: undefined };
}

export function firstChoices(preview: SheetPreview): Choices {
  const features = preview.columns.filter(({ suggested }) => suggested).map(({ name }) => name);
  return {
    ...withTarget(preview, preview.target, features),
    intercept: true,
    standardize: true,
    holdOut: 0,
    dropRows: false,
  };
}

export function problemOf(reading: object, { kind, l2, intercept, classes, ...data }: Choices): ProblemSpec {
  return { kind, l2, intercept, data: { ...reading, ...data, ...(kind === "logistic" && classes && { classes }) } };
}

/** A first race on new data, with steps that are stable on it. */
export function sceneOn(
  before: Scene,
  problem: ProblemSpec,
  { terms, dimension, constants }: Fit,
  keepRuns: boolean,
): unknown {
  const safe = (constant: { value: number } | null) => ({
    size: Number((0.9 / (constant?.value || 1)).toPrecision(2)),
  });
  const heldOut = Number(problem.data?.holdOut) > 0;
  const drawable = dimension - Number(problem.intercept) === (problem.kind === "logistic" ? 2 : 1);
  const panels = [
    ...(drawable ? [{ kind: "data" }] : []),
    { kind: "chart", x: "cost", logX: true },
    ...(heldOut ? [{ kind: "chart", y: "testLoss", logY: false }] : []),
    ...(heldOut && problem.kind === "logistic" ? [{ kind: "chart", y: "accuracy", logY: false }] : []),
  ] as PanelSpec[];
  const start = keepRuns && before.start.length === dimension ? before.start : new Array(dimension).fill(0);
  if (keepRuns) return { ...before, problem, start, view: { ...before.view, panels } };
  const runs = [
    { step: safe(constants.L), batch: "full" },
    { step: safe(constants.Lmax), batch: Math.min(8, terms) },
  ];
  // Measuring a repeat costs a full pass at each step.
  const repeats = Math.min(Math.max(Math.round(2e6 / (terms * (dimension + 10))), 2), 200);
  return {
    version: before.version,
    problem,
    start,
    steps: terms > 20_000 ? 100 : 300,
    repeats,
    runs,
    view: { panels },
  };
}
