import { useMemo } from "preact/hooks";
import { indexAt, stepOf } from "../scene/cursor";
import type { Run, Study } from "../scene/study";
import { useWorkspace } from "../workspace/context";
import type { Request } from "../workspace/request";
import { useQuery } from "../workspace/useQuery";

/** A job's answer about a run's first repeat, at the last of its kept steps that the playhead has passed. */
export function usePredictions<Name extends "predict" | "inside">(study: Study, run: Run, job: Name) {
  const { position } = useWorkspace().playback;
  const trail = run.results.unprojected.value?.trail;
  const place = trail ? indexAt(trail.steps, stepOf(study, run, position.value)) : 0;
  const { dimension } = study.outline;
  const iterate = useMemo(() => trail?.iterates.slice(place * dimension, (place + 1) * dimension), [trail, place]);
  const request = { job, args: { iterate }, about: study } as unknown as Request<Name>;
  return useQuery(iterate?.every(Number.isFinite) ? request : null);
}
