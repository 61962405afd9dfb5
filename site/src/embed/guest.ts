// How an embed behaves in someone else's page.

import { effect, untracked } from "@preact/signals";
import type { Workspace } from "../workspace/workspace";
import { leaveClickerToDeck } from "./focus";
import { listenToHost } from "./messages";

/** How long an embed may be out of sight before it frees its workers. A slide's transition is shorter than this. */
const grace = 400;

/** Holds workers and a WebGL context only while in sight: a browser has few contexts for all frames together. */
function sleepOutOfSight(workspace: Workspace): () => void {
  const { engine } = workspace;
  const { awake, sleep, wake } = workspace.sleep;
  let timer: number | undefined;
  const observer = new IntersectionObserver(
    (entries) => {
      clearTimeout(timer);
      const { width = 0, height = 0 } = entries.at(-1)?.intersectionRect ?? {};
      if (width > 0 && height > 0) void wake();
      else if (awake.peek()) timer = window.setTimeout(() => sleep().then(engine.release), grace);
    },
    { threshold: [0, 0.01] },
  );
  observer.observe(document.getElementById("app") as HTMLElement);
  return () => {
    clearTimeout(timer);
    observer.disconnect();
    void untracked(wake);
  };
}

export function behaveAsGuest(workspace: Workspace): void {
  const { embedded } = workspace.options;
  effect(() => (embedded.value ? sleepOutOfSight(workspace) : undefined));
  if (parent === window) return;
  effect(() => (embedded.value ? leaveClickerToDeck(workspace) : undefined));
  listenToHost(workspace);
}
