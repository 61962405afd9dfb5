// Playback only moves a cursor over results.

import { batch, computed, signal, untracked } from "@preact/signals";
import { endOf, neighbour } from "../scene/cursor";
import type { Study } from "../scene/study";
import type { Workspace } from "./workspace";

/** Costs differ by factors of n between runs, so their race runs on a logarithmic clock. */
const isLogarithmic = ({ scene }: Study): boolean => scene.view.logClock || scene.view.race !== "step";

const toPosition = (current: Study, share: number): number =>
  isLogarithmic(current) ? Math.expm1(share * Math.log1p(endOf(current))) : share * endOf(current);

/** How long the whole timeline takes, in milliseconds. */
export const durationOf = ({ scene, outline }: Study): number =>
  Math.min(Math.max(outline.steps * 60, 4000), 14000) / scene.view.speed;

export function createPlayback(workspace: Pick<Workspace, "host" | "life" | "options" | "reading" | "store">) {
  const { host, life } = workspace;
  const { options } = workspace.options;
  const { partShown } = workspace.reading;
  const { lastChange, study } = workspace.store;
  const { effect } = life;

  /** How far along the timeline the playhead is, from 0 to 1. */
  const fraction = signal(0);
  const playing = signal(false);
  /** Set while an export moves the playhead. */
  const filming = signal(false);
  /** Cleared while nobody can see the figure. */
  const watched = signal(true);

  /** Set while the slide is left or the screen is blanked. Playback then waits where it is. */
  const offStage = signal(false);

  const autoplays = (): boolean => !host.reducesMotion() && options.value.autoplay !== "0";

  /** Counts the times that playback has run to its end. */
  const finishes = signal(0);

  /** The playhead as a step or a cost. At rest it is a whole number. */
  const position = computed(() => {
    if (!study.value) return 0;
    const exact = toPosition(study.value, fraction.value);
    return playing.value ? Math.min(exact, endOf(study.value)) : Math.round(exact);
  });

  function scrub(share: number): void {
    batch(() => {
      playing.value = false;
      fraction.value = Math.min(Math.max(share, 0), 1);
    });
  }

  function seek(target: number): void {
    const current = study.value;
    if (!current) return;
    const end = endOf(current);
    scrub(isLogarithmic(current) ? Math.log1p(Math.max(target, 0)) / Math.log1p(end) : target / end);
  }

  function stepBy(direction: 1 | -1): void {
    if (study.value) seek(neighbour(study.value, position.value, direction));
  }

  function play(): void {
    batch(() => {
      if (fraction.value >= 1) fraction.value = 0;
      playing.value = true;
      offStage.value = false;
    });
  }

  function pause(): void {
    playing.value = false;
  }

  /** Choosing another race after playback has ended starts it again. */
  function playIfFinished(): void {
    if (fraction.value === 1 && !host.reducesMotion()) play();
  }

  const togglePlay = (): void => (playing.value ? pause() : play());

  // A new scene plays from its start; an edit shows its whole new path at once. A part may name the step at which it waits.
  effect(() => {
    const change = lastChange.value;
    if (!change) return;
    untracked(() => {
      const part = partShown.value;
      const at = change.at ?? (change.replay || part?.still ? part?.at : undefined);
      if (at !== undefined) return seek(at);
      scrub(change.replay && options.value.autoplay === "0" ? 0 : 1);
      if (change.replay && autoplays()) play();
    });
  });

  effect(() => {
    if (!playing.value || !watched.value || offStage.value) return;
    const [longestFrame, restBeforeLoop] = [250, 1200];
    let before: number | undefined;
    let rested = 0;
    let request = requestAnimationFrame(function tick(now) {
      const current = study.peek();
      const elapsed = Math.min(now - (before ?? now), longestFrame);
      const was = fraction.peek();
      before = now;
      rested = was === 1 ? rested + elapsed : 0;
      fraction.value = rested > restBeforeLoop ? 0 : Math.min(current ? was + elapsed / durationOf(current) : 1, 1);
      if (fraction.peek() === 1 && was < 1) finishes.value++;
      if (fraction.peek() === 1 && options.peek().loop !== "1") return pause();
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  });

  return {
    fraction,
    playing,
    filming,
    watched,
    offStage,
    autoplays,
    finishes,
    position,
    scrub,
    seek,
    stepBy,
    play,
    pause,
    playIfFinished,
    togglePlay,
  };
}
