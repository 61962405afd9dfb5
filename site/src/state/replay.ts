// A long trail is thinned. When the playhead rests between its points, that step is replayed from the seed.
import { effect, signal } from "@preact/signals";
import { call } from "../engine/pool";
import type { Trail } from "../generated/engine";
import { playing, position } from "./playback";
import type { Results } from "./results";
import { study } from "./store";
import { isNetwork } from "./study";

export const exactMoments = signal(new Map<Results, Trail>());

effect(() => {
  const current = study.value;
  if (!current || isNetwork(current) || playing.value || current.scene.view.race !== "step") return;
  const step = position.value;
  const between = current.runs.filter(({ outline }) => step < outline.steps && !outline.trailSteps.includes(step));
  if (between.length === 0) return;
  const stopper = new AbortController();
  const replays = between.map(
    async ({ index, results }) =>
      [results, await call(current.source, "replay", { run: index, step }, { signal: stopper.signal })] as const,
  );
  Promise.all(replays).then(
    (moments) => {
      exactMoments.value = new Map(moments);
    },
    () => {},
  );
  return () => stopper.abort();
});
