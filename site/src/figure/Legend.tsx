import { quantitySymbol } from "../panels/series";
import { Swatch } from "../plot/marks";
import { endOf, timeline } from "../scene/cursor";
import { judgedRun } from "../scene/documents";
import { fullName } from "../scene/names";
import type { Run, Study } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { useWorkspace } from "../workspace/context";
import { Status } from "./Status";

/** A gap that ends so many times above where it began is on its way to divergence. */
const blowUp = 1e6;

/** Says that a run diverged or is about to, or nothing. */
export function troubleOf(study: Study, { outline, results }: Run): string | undefined {
  const summary = results.summary.value;
  if (!summary) return undefined;
  const { diverged, overflowed, repeats, firstDivergence: step, curves } = summary;
  const onePath = outline.deterministic || repeats === 1;
  if (diverged > 0 && overflowed === diverged) {
    return t(onePath ? "legend.overflowed" : "legend.someOverflowed", { overflowed, repeats, step });
  }
  if (diverged > 0) {
    const key = onePath ? "legend.diverged" : "legend.someDiverged";
    return t(study.outline.partial ? `${key}OrLeft` : key, { diverged, repeats, step });
  }
  const [first = 0, last = 0] = [curves.gap?.mean[0], curves.gap?.mean.at(-1)];
  if (Math.abs(last) <= blowUp * Math.max(Math.abs(first), 1)) return undefined;
  return Number.isFinite(last) ? t("legend.growing", { gap: formatNumber(last, 1) }) : t("legend.overflow");
}

/** In a race by cost, a cheap run takes its last step long before the end. */
function Finished({ study, run }: { study: Study; run: Run }) {
  const { position } = useWorkspace().playback;
  const end = timeline(study, run).at(-1) as number;
  if (end === endOf(study)) return null;
  return (
    <span class="aside" style={{ visibility: position.value >= end ? "visible" : "hidden" }}>
      {t("legend.finished")}
    </span>
  );
}

function Entry({ study, run }: { study: Study; run: Run }) {
  const workspace = useWorkspace();
  const { tuningOf } = workspace.tuning;
  const [goal, topic] = [workspace.tasks.openTask.value?.goal, workspace.topic.sourceLesson.value];
  const isJudged = goal && topic && study.runs.length > 1 && judgedRun(goal, topic.variant.scene) === run.id;
  const { hideRuns, isHidden } = workspace.screen;
  const toggle = () => {
    const hidden = study.runs.map(({ id }) => id).filter((id) => isHidden(id) !== (id === run.id));
    // Hiding the last run brings them all back.
    hideRuns(hidden.length < study.runs.length ? hidden : []);
  };
  const trouble = troubleOf(study, run);
  const found = tuningOf(study, run)?.found;
  const trials = run.results.trail.value?.trials ?? 0;
  return (
    <li>
      <button
        type="button"
        class="run-name"
        aria-pressed={!isHidden(run.id)}
        title={t("legend.toggle")}
        onClick={toggle}
      >
        <Swatch runId={run.id} />
        {fullName(study, run)}
      </button>
      {isJudged && <span class="judged">{t("task.judged")}</span>}
      {trials > 0 && <span class="aside">{t("legend.trials", { trials })}</span>}
      {found && (
        <span class="aside">
          {t("tune.atBudget", {
            repeats: found.repeats,
            quantity: quantitySymbol(study, "gap"),
            gap: formatNumber(found.gap),
          })}
        </span>
      )}
      {trouble ? <strong class="diverged">{trouble}</strong> : <Finished study={study} run={run} />}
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
