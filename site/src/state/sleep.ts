// An embed that is out of sight gives up its results, and computes them again when it is back.
import { signal } from "@preact/signals";
import { until } from "../wait";
import { embedded } from "./options";
import { fraction, playing, position } from "./playback";
import type { Scene } from "./scene";
import { checking, load, shownScene, unload } from "./store";

export const awake = signal(!embedded.peek());

export const whenAwake = (): Promise<void> => until(() => awake.value);

let kept: { scene: Scene; at: number | undefined } | undefined;

export async function sleep(): Promise<void> {
  awake.value = false;
  await until(() => !checking.value);
  const scene = shownScene();
  if (awake.value || !scene) return;
  // One that was paused on the way comes back there, and any other plays afresh.
  kept = { scene, at: playing.value || fraction.value === 1 ? undefined : position.value };
  playing.value = false;
  unload();
}

export function wake(): void {
  awake.value = true;
  if (kept) void load(kept.scene, kept.at);
  kept = undefined;
}
