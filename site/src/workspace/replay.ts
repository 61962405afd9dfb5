// A long trail is thinned. When the playhead rests between its points, that step is replayed from the seed.

import { isNetwork } from "../scene/study";
import type { Workspace } from "./workspace";

export function followPlayhead(workspace: Pick<Workspace, "life" | "playback" | "queries" | "store">) {
  const { playing, position } = workspace.playback;
  const { ask } = workspace.queries;
  const { study } = workspace.store;
  const { effect } = workspace.life;

  effect(() => {
    const about = study.value;
    if (!about || isNetwork(about) || playing.value || about.scene.view.race !== "step") return;
    const [step, stopper] = [position.value, new AbortController()];
    for (const { index, outline, results } of about.runs) {
      if (step >= outline.steps || outline.trailSteps.includes(step)) continue;
      // Should this fail, the head stays at the nearest point of the trail.
      ask({ job: "replay", args: { run: index, step }, about }, { signal: stopper.signal }).then(
        (moment) => (results.exactMoment.value = moment),
        () => {},
      );
    }
    return () => stopper.abort();
  });
}
