import { useEffect, useState } from "preact/hooks";
import { call } from "../engine/pool";
import { quantitySymbol } from "../panels/series";
import { set } from "../state/store";
import type { Run, Study } from "../state/study";
import { asFault, type Message, t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";

/** Has the engine find the run's best step, and takes it. Any other change calls the search off. */
export function Tune({ study, run }: { study: Study; run: Run }) {
  const [searching, setSearching] = useState<Study>();
  const [outcome, setOutcome] = useState<{ about: string; size?: number; message: Message }>();
  const { scene, problemId } = study;
  const about = JSON.stringify([problemId, scene.start, scene.steps, scene.seed, scene.runs], (name, value) =>
    name === "size" ? 0 : value,
  );
  const busy = searching === study;
  useEffect(() => {
    if (!busy) return;
    const stopper = new AbortController();
    const search = async () => {
      try {
        const { size, budget, steps, gap } = await call(
          study.source,
          "tune",
          { run: run.index },
          { signal: stopper.signal },
        );
        setOutcome({
          about,
          size,
          message: {
            key: "tune.found",
            args: { size, budget, steps, gap: formatNumber(gap), quantity: quantitySymbol(study, "gap") },
          },
        });
        set(`runs[${run.index}].step.size`, size);
      } catch (error) {
        if (!stopper.signal.aborted) setOutcome({ about, size: run.spec.step.size, message: asFault(error) });
      }
      setSearching(undefined);
    };
    void search();
    return () => stopper.abort();
  }, [busy]);
  return (
    <div class="buttons tune" data-busy={busy || undefined}>
      <button type="button" title={t("tune.help")} onClick={() => setSearching(busy ? undefined : study)}>
        {t(busy ? "export.cancel" : "tune.button")}
      </button>
      {busy && <progress aria-label={t("legend.computing")} />}
      <p class="aside" role="status">
        {!busy &&
          outcome?.about === about &&
          outcome.size === run.spec.step.size &&
          t(outcome.message.key, outcome.message.args)}
      </p>
    </div>
  );
}
