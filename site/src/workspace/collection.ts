// Documents of one kind in the browser's database, shared with the other tabs.
//
// A change is a function. It shows at once, and is then applied to whatever is stored, so it never erases what another tab has written.

import { signal } from "@preact/signals";
import { freshId } from "../scene/documents";
import type { Workspace } from "./workspace";

/** A stamp is new at each write, and begins with the name of the tab that wrote. */
interface Stamped<T> {
  stamp: string;
  value: T | undefined;
}

/** It may be called more than once, so it must not read the clock or draw numbers. */
export type Update<T> = (before: T | undefined) => T | undefined;

/** The keys are `prefix` and an id. `warning` is shown for as long as a change that matters is not stored. */
export function createCollection<T>(
  workspace: Pick<Workspace, "host" | "life" | "notices">,
  prefix: string,
  warning: string,
) {
  const { host, life } = workspace;
  const { warn, withdraw } = workspace.notices;
  const tab = freshId("tab");

  const all = signal<Record<string, T>>({});
  /** The ids of the documents whose changes the browser would not store. */
  const unstored = signal<string[]>([]);

  const stored = new Map<string, Stamped<T>>();
  const waiting = new Map<string, Update<T>[]>();

  function show(id: string, value: T | undefined): void {
    const { [id]: _, ...others } = all.peek();
    all.value = value === undefined ? others : { ...all.peek(), [id]: value };
  }

  const withWaiting = (id: string, value: T | undefined) =>
    (waiting.get(id) ?? []).reduce((before, change) => change(before), value);

  function adopt(id: string, found: Stamped<T>): void {
    stored.set(id, found);
    show(id, withWaiting(id, found.value));
  }

  let turn: Promise<unknown> = Promise.resolve();

  /** Reads and writes take turns. Resolves to whether the work succeeded. */
  function inTurn(work: () => Promise<void>): Promise<boolean> {
    const done = turn.then(work).then(
      () => true,
      () => false,
    );
    turn = done;
    return done;
  }

  async function write(id: string): Promise<void> {
    if (!waiting.has(id)) return;
    const next: Stamped<T> = { stamp: freshId(tab), value: undefined };
    let [count, isOurs] = [0, true];
    await host.database.update(prefix + id, (found) => {
      const { stamp, value } = (found ?? {}) as Partial<Stamped<T>>;
      // If the browser has cleared its storage meanwhile, all that this tab holds is stored again.
      [count, isOurs] = [waiting.get(id)?.length ?? 0, !found || stamp === stored.get(id)?.stamp];
      next.value = isOurs ? all.peek()[id] : withWaiting(id, value);
      return next;
    });
    waiting.get(id)?.splice(0, count);
    if (waiting.get(id)?.length === 0) waiting.delete(id);
    // A page that was left can come back from the browser's cache, and what it left is then out of date.
    if (leftIds.delete(id)) host.local.write(leftPrefix + id, undefined);
    if (isOurs) stored.set(id, next);
    else adopt(id, next);
    host.announce();
  }

  /** Resolves to whether the change is stored. If it is not, it is tried again with the next. Undefined removes the document. */
  async function update(id: string, change: Update<T>, matters = true): Promise<boolean> {
    const [before, after] = [all.peek()[id], change(all.peek()[id])];
    if (after !== before) {
      waiting.set(id, [...(waiting.get(id) ?? []), change]);
      show(id, after);
    }
    const isStored = await inTurn(() => write(id));
    if (isStored === unstored.peek().includes(id) && (isStored || matters)) {
      unstored.value = isStored ? unstored.peek().filter((other) => other !== id) : [...unstored.peek(), id];
      if (unstored.peek().length === 0) withdraw(warning);
    }
    if (!isStored && matters) warn({ key: warning });
    return isStored;
  }

  const read = (): Promise<boolean> =>
    inTurn(async () => {
      for (const key of (await host.database.keys()).map(String).filter((one) => one.startsWith(prefix))) {
        const [id, found] = [key.slice(prefix.length), (await host.database.get(key)) as Stamped<T>];
        if (found.stamp !== stored.get(id)?.stamp) adopt(id, found);
      }
    });

  // The database is too slow for the last keys that were pressed before the page was left. Those wait in localStorage.
  const leftPrefix = `sgdlab-left ${prefix}`;
  const leftIds = new Set<string>();
  type Left = Stamped<T> & { tab: string };

  function leave(): void {
    for (const id of waiting.keys()) {
      host.local.write(leftPrefix + id, JSON.stringify({ tab, stamp: stored.get(id)?.stamp, value: all.peek()[id] }));
      leftIds.add(id);
    }
  }

  async function takeUpLeft(key: string): Promise<void> {
    const [id, left] = [key.slice(leftPrefix.length), host.local.read<Left>(key)];
    const stamp = stored.get(id)?.stamp;
    const isLatest = left && (stamp === left.stamp || stamp?.startsWith(left.tab));
    if (!isLatest || (await update(id, () => left.value, false))) host.local.write(key, undefined);
  }

  async function open(): Promise<void> {
    await read();
    await Promise.all(host.local.keys(leftPrefix).map(takeUpLeft));
  }

  host.on("stored", read, life.signal);
  host.on("pagehide", leave, life.signal);

  return { all, unstored, update, opened: open() };
}
