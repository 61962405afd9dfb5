import type { Order } from "./protocol";
import type { Source } from "./source";

const [keptProblems, keptTables] = [3, 2];

/** The problems and tables that one worker holds. Each is sent once, and dropped when it has been unused for longest. */
export class Uploads {
  /** Least recently used first. */
  private readonly problems = new Map<string, number>();
  private readonly tables = new Map<number, number>();
  private nextId = 1;

  constructor(private readonly send: (order: Order) => void) {}

  holds({ problem }: Source): boolean {
    return this.problems.has(problem);
  }

  /** Returns the worker's number for a problem, after sending what it lacks. */
  upload({ problem, table }: Source): number {
    const tableId =
      table && this.hold(this.tables, table.id, keptTables, (id) => ({ kind: "learnTable", id, text: table.text }));
    return this.hold(this.problems, problem, keptProblems, (id) => ({
      kind: "learn",
      id,
      text: problem,
      table: tableId,
    }));
  }

  private hold<Key>(held: Map<Key, number>, key: Key, most: number, order: (id: number) => Order): number {
    const id = held.get(key) ?? this.nextId++;
    if (!held.delete(key)) this.send(order(id));
    held.set(key, id);
    for (const [oldKey, oldId] of [...held].slice(0, -most)) {
      held.delete(oldKey);
      this.send({ kind: "forget", id: oldId });
    }
    return id;
  }
}
