// A table on its way into a scene.
import { signal } from "@preact/signals";
import type { ColumnPreview, SheetPreview } from "../generated/engine";
import { openDialog } from "../page/Dialog";
import { fitsAScene } from "../share/files";
import type { ProblemSpec } from "../state/scene";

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
