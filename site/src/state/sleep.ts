// An embed that is out of sight gives up its results, and computes them again when it is back.
import { signal } from "@preact/signals";
import { until } from "../wait";
import { embedded } from "./options";
import { autoplays, fraction, offStage, play, playing, position } from "./playback";
import type { Scene } from "./scene";
import { checking, load, shownScene, unload } from "./store";

export const awake = signal(!embedded.peek());

export const whenAwake = (): Promise<void> => until(() => awake.value);

let kept: { scene: Scene; at: number | undefined; playing: boolean } | undefined;

export async function sleep(): Promise<void> {
  awake.value = false;
  await until(() => !checking.value);
  const scene = shownScene();
  if (awake.value || !scene) return;
  // It comes back where it was left, but one that has finished plays afresh if it plays by itself.
  kept = { scene, at: fraction.value === 1 && autoplays() ? undefined : position.value, playing: playing.value };
  playing.value = false;
  unload();
}

export async function wake(): Promise<void> {
  const before = kept;
  kept = undefined;
  if (!awake.value) offStage.value = false;
  awake.value = true;
  if (before && !(await load(before.scene, before.at)) && before.playing) play();
}
