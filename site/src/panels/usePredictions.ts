import { useMemo } from "preact/hooks";
import type { Predictions } from "../generated/engine";
import { indexAt, stepOf } from "../scene/cursor";
import type { Run, Study } from "../scene/study";
import { useWorkspace } from "../workspace/context";
import { useQuery } from "../workspace/useQuery";

/** What a run's first repeat predicts, at the last of its kept steps that the playhead has passed. */
export function usePredictions(study: Study, run: Run): Predictions | undefined {
  const { position } = useWorkspace().playback;
  const trail = run.results.unprojected.value?.trail;
  const place = trail ? indexAt(trail.steps, stepOf(study, run, position.value)) : 0;
  const { dimension } = study.outline;
  const iterate = useMemo(() => trail?.iterates.slice(place * dimension, (place + 1) * dimension), [trail, place]);
  return useQuery(iterate?.every(Number.isFinite) ? { job: "predict", args: { iterate }, about: study } : null);
}
