// The experiment for those who go on in Python: a script, a notebook, and the rows.

import { range } from "d3-array";
import { sourceOf } from "../engine/source";
import { fullName } from "../scene/names";
import type { Scene } from "../scene/scene";
import type { Study } from "../scene/study";
import { csvFile } from "../share/csv";
import type { Workspace } from "../workspace/workspace";

const joined = (cells: string[]): string => `${cells.join("\n\n\n")}\n`;

/** window.sgdlab.python. */
export async function pythonOf(workspace: Workspace, scene: unknown): Promise<string> {
  const { ask } = workspace.queries;
  const runs = (scene as Scene | null)?.runs;
  const names = Array.isArray(runs) ? runs.map((run) => (typeof run?.label === "string" ? run.label : "")) : [];
  return joined(await ask({ job: "python", args: { names }, about: { source: sourceOf(scene) } }));
}

const cellsOf = (workspace: Workspace, study: Study): Promise<string[]> => {
  const { ask } = workspace.queries;
  return ask({ job: "python", args: { names: study.runs.map((run) => fullName(study, run)) }, about: study });
};

export const scriptOf = async (workspace: Workspace, study: Study): Promise<Blob> =>
  new Blob([joined(await cellsOf(workspace, study))], { type: "text/x-python" });

export async function notebookOf(workspace: Workspace, study: Study): Promise<Blob> {
  const cells = (await cellsOf(workspace, study)).map((source) => ({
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

export async function rowsFileOf(workspace: Workspace, study: Study): Promise<Blob> {
  const { ask } = workspace.queries;
  const { names, target, classes, x, y, training } = await ask({ job: "rows", args: {}, about: study });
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
