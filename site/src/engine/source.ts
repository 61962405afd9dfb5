/** A table's text under a number that stands for it. */
export interface Table {
  id: number;
  text: string;
}

/** A scene as JSON. Its problem and its table may be large, so each worker gets those only once. */
export interface Source {
  settings: string;
  /** Equal texts mean equal problems, tables included. */
  problem: string;
  table?: Table;
}

type ProblemSource = Omit<Source, "settings">;

let recentTables: Table[] = [];
let nextTable = 1;

function tableOf(text: string): Table {
  const table = recentTables.find((recent) => recent.text === text) ?? { id: nextTable++, text };
  recentTables = [table, ...recentTables.filter((recent) => recent !== table)].slice(0, 2);
  return table;
}

export function problemSourceOf(problem: unknown): ProblemSource {
  const data = (problem as { data?: { csv?: unknown } } | null | undefined)?.data;
  if (typeof data?.csv !== "string") return { problem: JSON.stringify(problem) ?? "" };
  const table = tableOf(data.csv);
  return { problem: JSON.stringify({ ...(problem as object), data: { ...data, csv: table.id } }), table };
}

/** Splits anything that claims to be a scene; the engine says what is wrong with it. */
export function sourceOf(scene: unknown, writeProblem = problemSourceOf): Source {
  if (typeof scene !== "object" || scene === null || Array.isArray(scene)) {
    return { problem: "", settings: JSON.stringify(scene) ?? "" };
  }
  const { problem, ...settings } = scene as { problem?: unknown };
  return { ...writeProblem(problem), settings: JSON.stringify(settings) };
}

/** Whether each worker that holds it needs a great deal of memory. */
export const isHeavy = ({ problem, table }: Source): boolean => problem.length + (table?.text.length ?? 0) > 5e6;

/** For a job that looks at no scene. */
export const noScene: Source = { problem: "", settings: "" };
