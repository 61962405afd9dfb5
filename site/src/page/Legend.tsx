import { Swatch } from "../plot/marks";
import { runName } from "../state/names";
import { checking, progress } from "../state/store";
import type { Run, Study } from "../state/study";
import { t } from "../text/catalogue";

/** Says that a run diverged, or nothing. */
export function divergenceOf({ outline, results }: Run): string | undefined {
  const summary = results.summary.value;
  if (!summary?.diverged) return undefined;
  const { diverged, repeats, firstDivergence: step } = summary;
  return outline.deterministic || repeats === 1
    ? t("legend.diverged", { step })
    : t("legend.someDiverged", { diverged, repeats, step });
}

function Status({ study }: { study: Study }) {
  if (progress.value < 1 || checking.value) {
    return (
      <span class="status" data-busy>
        {t("legend.computing")}
        <progress value={progress.value} aria-label={t("legend.computing")} />
      </span>
    );
  }
  const { repeats } = study.scene;
  const sampled = Math.max(...study.runs.map((run) => run.outline.sampled));
  const key = sampled < repeats ? "legend.repeatsSampled" : "legend.repeats";
  return <span class="status">{sampled > 1 && t(key, { repeats, sampled })}</span>;
}

function Entry({ study, run }: { study: Study; run: Run }) {
  const divergence = divergenceOf(run);
  return (
    <li>
      <Swatch style={run.spec.style} />
      {runName(study, run.spec)}
      {divergence && <strong class="diverged">{divergence}</strong>}
    </li>
  );
}

export function Legend({ study }: { study: Study }) {
  return (
    <div class="legend">
      <ul>
        {study.runs.map((run) => (
          <Entry key={run.index} study={study} run={run} />
        ))}
      </ul>
      <Status study={study} />
    </div>
  );
}
