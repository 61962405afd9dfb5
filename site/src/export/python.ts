// The experiment for those who go on in Python: a script, a notebook, and the rows.
import { range } from "d3-array";
import { call } from "../engine/pool";
import { sourceOf } from "../engine/source";
import { csvFile } from "../share/csv";
import { runName } from "../state/names";
import type { Scene } from "../state/scene";
import type { Study } from "../state/study";

const joined = (cells: string[]): string => `${cells.join("\n\n\n")}\n`;

/** window.sgdlab.python. */
export async function pythonOf(scene: unknown): Promise<string> {
  const runs = (scene as Scene | null)?.runs;
  const names = Array.isArray(runs) ? runs.map((run) => (typeof run?.label === "string" ? run.label : "")) : [];
  return joined(await call(sourceOf(scene), "python", { names }));
}

const cellsOf = (study: Study): Promise<string[]> =>
  call(study.source, "python", { names: study.runs.map((run) => runName(study, run)) });

export const scriptOf = async (study: Study): Promise<Blob> =>
  new Blob([joined(await cellsOf(study))], { type: "text/x-python" });

export async function notebookOf(study: Study): Promise<Blob> {
  const cells = (await cellsOf(study)).map((source) => ({
    cell_type: "code",
    execution_count: null,
    // A table's rows would fill the screen.
    metadata: source.includes('table("""') ? { jupyter: { source_hidden: true } } : {},
    outputs: [],
    source,
  }));
  const kernelspec = { name: "python3", display_name: "Python 3", language: "python" };
  return new Blob([JSON.stringify({ nbformat: 4, nbformat_minor: 4, metadata: { kernelspec }, cells }, null, 1)], {
    type: "application/x-ipynb+json",
  });
}

export async function rowsOf({ source }: Study): Promise<Blob> {
  const { names, target, classes, x, y, training } = await call(source, "rows", {});
  const width = x.length / y.length;
  return csvFile([
    [...range(width).map((j) => names[j] ?? `x${j + 1}`), target || "y", "split"],
    ...Array.from(y, (value, i) => [
      ...x.subarray(i * width, (i + 1) * width),
      classes[value] ?? value,
      i < training ? "train" : "test",
    ]),
  ]);
}
