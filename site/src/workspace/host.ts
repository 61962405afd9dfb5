// All that a workspace needs of the browser. Unit tests stand a fake in for it.
import { get, keys, set, update } from "idb-keyval";
import { holderOf, readAsset } from "../platform/assets";
import { nextFrame } from "../platform/wait";

/** JSON values by key. A sandbox may close the storage and a user may fill it, so nothing here throws. */
export interface Store {
  read<T>(key: string): T | undefined;
  /** Removes the key if there is no text. Returns whether it was kept. */
  write(key: string, json: string | undefined): boolean;
  keys(prefix: string): string[];
}

export interface Host {
  /** `local` lasts for good, and `session` for as long as the tab. */
  local: Store;
  session: Store;
  /** For tables, courses and students' work, which are too large for the others. */
  database: {
    get(key: string): Promise<unknown>;
    set(key: string, value: unknown): Promise<void>;
    /** Reads and writes in one transaction, so that no other tab comes between. */
    update(key: string, change: (stored: unknown) => unknown): Promise<void>;
    keys(): Promise<unknown[]>;
  };
  /** Tells the other tabs that the database has changed. They hear it as the event "stored". */
  announce(): void;
  address: {
    /** With its #, or empty. */
    fragment(): string;
    /** Whether this page has shown the current history entry before, so that it was reached by Back or Forward. */
    isSeen(): boolean;
    /** Marks the entry as seen, with another fragment if one is given. */
    replace(fragment?: string): void;
    push(fragment: string): void;
  };
  /** The options and the scene that this HTML file was saved with. */
  savedFragment: string;
  savedScene(): Promise<unknown>;
  /** Whether the page was reloaded or returned to, and not newly opened. */
  isReturn(): boolean;
  reducesMotion(): boolean;
  nextFrame(): Promise<void>;
  /** Calls a listener until the signal is aborted. */
  on(
    event: "hashchange" | "keydown" | "pagehide" | "pointerdown" | "stored",
    listener: () => void,
    signal: AbortSignal,
  ): void;
}

function storeOn(storage: () => Storage, suffix = ""): Store {
  const orElse = <T>(fallback: T, work: () => T): T => {
    try {
      return work();
    } catch {
      return fallback;
    }
  };
  return {
    read: (key) => orElse(undefined, () => JSON.parse(storage().getItem(key + suffix) ?? "")),
    write: (key, json) =>
      orElse(false, () => {
        if (json === undefined) storage().removeItem(key + suffix);
        else storage().setItem(key + suffix, json);
        return true;
      }),
    keys: (prefix) => orElse([], () => Object.keys(storage()).filter((key) => key.startsWith(prefix))),
  };
}

const seen = "seen";

export function browserHost(): Host {
  const tabs = new BroadcastChannel("sgdlab");
  return {
    local: storeOn(() => localStorage),
    // Two copies of the page on one site share the tab's storage, so the key names the page's path.
    session: storeOn(() => sessionStorage, ` ${location.pathname}`),
    database: { get, set, update, keys },
    announce: () => tabs.postMessage(null),
    address: {
      fragment: () => location.hash,
      isSeen: () => history.state === seen,
      replace: (fragment) => history.replaceState(seen, "", fragment),
      push: (fragment) => history.pushState(seen, "", fragment),
    },
    savedFragment: document.documentElement.dataset.fragment ?? "",
    savedScene: async () => (holderOf("scene") ? (await readAsset("scene")).json() : undefined),
    isReturn: () =>
      (performance.getEntriesByType("navigation") as PerformanceNavigationTiming[])[0]?.type !== "navigate",
    reducesMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
    nextFrame,
    on(event, listener, signal) {
      if (event !== "stored") return addEventListener(event, listener, { signal, capture: true });
      tabs.addEventListener("message", listener, { signal });
      // A tab that the browser had frozen has heard nothing meanwhile.
      addEventListener("focus", listener, { signal });
    },
  };
}
