// A table on its way into a scene.

import { signal } from "@preact/signals";
import type { ColumnPreview, SheetPreview } from "../generated/engine";
import type { ProblemSpec, Unfilled } from "../scene/scene";
import { fitsAScene } from "../share/files";
import { perWorkspace } from "../workspace/context";
import type { Workspace } from "../workspace/workspace";

export interface Arrival {
  /** The `csv` or the `dataset` field of a problem's data. */
  origin: { csv: string } | { dataset: string };
  /** Kept so that it can be read again in another encoding. */
  file?: File;
}

export const arrivalOf = perWorkspace(() => signal<Arrival | null>(null));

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

export function offerTable(workspace: Workspace, next: Arrival | null): void {
  const { openDialog } = workspace.screen;
  const arrival = arrivalOf(workspace);
  arrival.value = next;
  openDialog.value = "data";
}

export async function offerFile(workspace: Workspace, file: File, encoding = "utf-8"): Promise<void> {
  const { openDialog } = workspace.screen;
  if (fitsAScene(workspace, file)) offerTable(workspace, { origin: { csv: await textOf(file, encoding) }, file });
  else openDialog.value = null;
}

/** The fields of a problem and of its data that the dialog sets. */
export interface Choices {
  kind: string;
  /** These three are a network's. */
  loss?: string;
  hidden?: number[];
  activation?: string;
  l2: number;
  intercept: boolean;
  target: string;
  features: string[];
  standardize: boolean;
  holdOut: number;
  dropRows: boolean;
  classes?: string[];
  ignoreCase?: boolean;
  /** If this is absent, the engine finds them. */
  categories?: string[];
  /** Used only by a network with the squared loss. */
  standardizeTarget: boolean;
}

const softmaxNetwork = { kind: "network", loss: "softmax", l2: 0 };

function modelFor({ role, labels, holdsClasses }: ColumnPreview) {
  if (holdsClasses) return softmaxNetwork;
  const isText = role === "words" || role === "categories";
  // A little ridge, so that classes that happen to separate still have a minimiser.
  return isText || labels.length === 2 ? { kind: "logistic", l2: 0.01 } : { kind: "least-squares", l2: 0 };
}

export function withTarget({ columns }: SheetPreview, target: string, features: string[]) {
  const column = columns.find(({ name }) => name === target) as ColumnPreview;
  const others = features.filter((name) => name !== target);
  return { ...modelFor(column), target, features: others, classes: undefined, ignoreCase: undefined };
}

export function firstChoices(preview: SheetPreview, origin: Arrival["origin"]): Choices {
  const features = preview.columns.filter(({ suggested }) => suggested).map(({ name }) => name);
  return {
    ...withTarget(preview, preview.target, features),
    intercept: true,
    standardize: true,
    standardizeTarget: true,
    holdOut: "dataset" in origin && origin.dataset === "digits" ? 0.3 : 0,
    dropRows: false,
  };
}

/** A network's outputs start near zero, and would take for ever to reach a price, so its target is standardised too. */
export const fitsNumbers = ({ kind, loss }: Choices): boolean => kind === "network" && loss === "squared";

export function problemOf(reading: object, choices: Choices): Unfilled<ProblemSpec> {
  const { kind, loss, hidden, activation, l2, intercept, standardizeTarget, ...data } = choices;
  const model = kind === "network" ? { loss, hidden, activation } : { intercept };
  return {
    kind,
    l2,
    ...model,
    data: { ...reading, ...data, ...(fitsNumbers(choices) && { standardizeTarget }) },
  } as Unfilled<ProblemSpec>;
}
