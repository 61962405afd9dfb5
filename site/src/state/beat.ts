// Where a talk is within its slide. page/beats.ts moves it.
import { computed, signal } from "@preact/signals";
import { presenting } from "./options";
import { currentPlace } from "./route";

export interface Beat {
  kind: "measured" | "bound" | "picture" | "predict" | "predicted" | "check" | "checked";
  /** Which of the lesson's checks. */
  check?: number;
}

export const reached = signal<{ place: string; index: number; beat: Beat } | null>(null);

/** Undefined at a slide's first beat, and outside a talk. */
export const beat = computed(() =>
  presenting.value && reached.value?.place === currentPlace.value ? reached.value.beat : undefined,
);

/** How much of a theorem is drawn: what was measured, its bound too, or also the bound's terms. */
export const theoremShown = computed(() => {
  const kind = beat.value?.kind ?? (presenting.value ? "measured" : "picture");
  return kind === "measured" || kind === "bound" ? kind : "terms";
});
