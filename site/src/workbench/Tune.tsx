import { quantitySymbol } from "../panels/series";
import type { Run, Study } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { useWorkspace } from "../workspace/context";

export function Tune({ study, run }: { study: Study; run: Run }) {
  const { cancelTuning, tune, tuningOf } = useWorkspace().tuning;
  const { stopper, found, fault } = tuningOf(study, run) ?? {};
  const busy = stopper !== undefined;
  return (
    <div class="buttons tune" data-busy={busy || undefined}>
      <button type="button" title={t("tune.help")} onClick={() => (busy ? cancelTuning : tune)(run.id)}>
        {t(busy ? "export.cancel" : "tune.button")}
      </button>
      {busy && <progress aria-label={t("legend.computing")} />}
      <p class="aside" role="status">
        {found && t("tune.found", { ...found, gap: formatNumber(found.gap), quantity: quantitySymbol(study, "gap") })}
        {fault && t(fault.key, fault.args)}
      </p>
    </div>
  );
}
