import type { FocusSpec } from "./scene";
import { focusOf, type Study } from "./study";
import { useJob } from "./useJob";

export function useFirstStep(study: Study, spec: FocusSpec) {
  const run = focusOf(study, spec);
  return useJob(study.source, "firstStep", { run: run.index, depends: run.results.key });
}
