// An embed that is out of sight gives up its results, and computes them again when it is back.

import { signal } from "@preact/signals";
import { until } from "../platform/wait";
import type { Scene } from "../scene/scene";
import type { Workspace } from "./workspace";

export function createSleep(workspace: Pick<Workspace, "options" | "playback" | "store">) {
  const { embedded } = workspace.options;
  const { autoplays, fraction, offStage, play, playing, position } = workspace.playback;
  const { checking, load, shownScene, unload } = workspace.store;

  const awake = signal(!embedded.peek());

  const whenAwake = (): Promise<void> => until(() => awake.value);

  let kept: { scene: Scene; at: number | undefined; playing: boolean } | undefined;

  async function sleep(): Promise<void> {
    awake.value = false;
    await until(() => !checking.value);
    const scene = shownScene();
    if (awake.value || !scene) return;
    // It comes back where it was left, but one that has finished plays afresh if it plays by itself.
    kept = { scene, at: fraction.value === 1 && autoplays() ? undefined : position.value, playing: playing.value };
    playing.value = false;
    unload();
  }

  async function wake(): Promise<void> {
    const before = kept;
    kept = undefined;
    if (!awake.value) offStage.value = false;
    awake.value = true;
    if (before && !(await load(before.scene, before.at)) && before.playing) play();
  }

  return { awake, whenAwake, sleep, wake };
}
