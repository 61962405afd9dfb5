import type { FocusSpec } from "../scene/scene";
import { focusOf, type Study } from "../scene/study";
import { useQuery } from "../workspace/useQuery";

export function useFirstStep(study: Study, spec: FocusSpec) {
  const run = focusOf(study, spec);
  return useQuery({ job: "firstStep", args: { run: run.index }, about: study });
}
