import { useMemo } from "preact/hooks";
import type { Predictions } from "../generated/engine";
import { indexAt, stepOf } from "../state/cursor";
import { position } from "../state/playback";
import type { Run, Study } from "../state/study";
import { useJob } from "../state/useJob";

/** What a run's first repeat predicts, at the last of its kept steps that the playhead has passed. */
export function usePredictions(study: Study, run: Run): Predictions | undefined {
  const trail = run.results.unprojected.value?.trail;
  const place = trail ? indexAt(trail.steps, stepOf(study, run, position.value)) : 0;
  const { dimension } = study.outline;
  const iterate = useMemo(() => trail?.iterates.slice(place * dimension, (place + 1) * dimension), [trail, place]);
  return useJob(study.source, "predict", iterate?.every(Number.isFinite) ? { iterate } : null);
}
