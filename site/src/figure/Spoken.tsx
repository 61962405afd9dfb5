import { quantitySymbol } from "../panels/series";
import { fullName, minimumName } from "../scene/names";
import type { Run, Study } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { useWorkspace } from "../workspace/context";
import { troubleOf } from "./Legend";

function sentencesOf(study: Study, run: Run): string[] {
  const summary = run.results.summary.value;
  const name = fullName(study, run);
  const trouble = troubleOf(study, run);
  if (!summary || trouble) return [`${name}: ${trouble ?? "–"}.`];
  const { minima, resolution } = study.outline;
  const [first = 0, last = 0] = [summary.curves.gap?.mean[0], summary.curves.gap?.mean.at(-1)];
  const counts = Array.from(summary.wells.subarray(-minima.length - 1, -1));
  const wells = counts.flatMap((count, i) => (count > 0 ? `${minimumName(minima, i)}: ${count}` : []));
  return [
    t("spoken.run", {
      name,
      quantity: quantitySymbol(study, "gap"),
      first: formatNumber(first),
      last: formatNumber(Math.abs(last) < resolution ? 0 : last),
      steps: run.outline.steps,
      cost: run.outline.cost.at(-1) as number,
    }),
    wells.length > 0 ? t("spoken.wells", { wells: wells.join(", ") }) : "",
  ];
}

/** The result in words, for screen readers, once it is complete. */
export function Spoken({ study }: { study: Study }) {
  const { progress } = useWorkspace().store;
  return (
    <p class="unseen spoken" aria-live="polite">
      {progress.value === 1 && study.runs.flatMap((run) => sentencesOf(study, run)).join(" ")}
    </p>
  );
}
