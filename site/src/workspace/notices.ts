// What the page has to tell the user.

import { computed, signal } from "@preact/signals";
import type { Message } from "../text/message";
import type { Workspace } from "./workspace";

export interface Notice extends Message {
  /** Set if the field that it names was changed by a control, whose label the user knows it by. */
  ofControl?: boolean;
  /** Takes back what the notice tells of. The notice goes once `holds` is false, so that this never takes back anything else. */
  undo?: { holds(): boolean; act(): void };
}

export function createNotices(workspace: Pick<Workspace, "engine" | "life">) {
  const { engine, life } = workspace;
  const { effect } = life;

  const told = signal<Notice | null>(null);

  /** The notice about the latest change. It lasts until the next one. */
  const notice = computed(() => (told.value?.undo?.holds() === false ? null : told.value));

  /** Warnings of work that may be lost. They stay until they are dismissed or no longer true. */
  const warnings = signal<Message[]>([]);

  function tell(next: Notice): void {
    told.value = next;
  }

  function clear(): void {
    told.value = null;
  }

  function withdraw(key: string): void {
    if (warnings.peek().some((warning) => warning.key === key))
      warnings.value = warnings.peek().filter((warning) => warning.key !== key);
  }

  function warn(warning: Message): void {
    withdraw(warning.key);
    warnings.value = [...warnings.peek(), warning];
  }

  effect(() => {
    if (engine.lastCrash.value) tell({ key: "page.workerReplaced", args: engine.lastCrash.value });
  });

  return { notice, warnings, tell, clear, withdraw, warn };
}
