// Where a talk is within its slide. page/beats.ts moves it.

import { computed, signal } from "@preact/signals";
import type { Workspace } from "./workspace";

export interface Beat {
  kind: "measured" | "bound" | "picture" | "predict" | "predicted" | "check" | "checked";
  /** Which of the lesson's checks. */
  check?: number;
}

export function createBeat(workspace: Pick<Workspace, "options" | "route">) {
  const { presenting } = workspace.options;
  const { currentPlace } = workspace.route;

  const reached = signal<{ place: string; index: number; beat: Beat } | null>(null);

  /** Undefined at a slide's first beat, and outside a talk. */
  const beat = computed(() =>
    presenting.value && reached.value?.place === currentPlace.value ? reached.value.beat : undefined,
  );

  /** How much of a theorem is drawn: what was measured, its bound too, or also the bound's terms. */
  const theoremShown = computed(() => {
    const kind = beat.value?.kind ?? (presenting.value ? "measured" : "picture");
    return kind === "measured" || kind === "bound" ? kind : "terms";
  });

  return { reached, beat, theoremShown };
}
