import { useEffect, useState } from "preact/hooks";
import type { Study } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";

/** Work that ends sooner gets no Stop button, which would only flicker. */
const longWork = 1500;

function StopButton() {
  const { halt } = useWorkspace().queries;
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), longWork);
    return () => clearTimeout(timer);
  }, []);
  return isLong ? (
    <button type="button" class="chip stop" onClick={halt}>
      {t("legend.stop")}
    </button>
  ) : null;
}

/** How many repeats every run has so far. */
export const repeatsDone = ({ runs }: Study): number =>
  Math.min(...runs.map(({ results }) => results.summary.value?.repeats ?? 0));

function Stopped({ study }: { study: Study }) {
  const { resume } = useWorkspace().store;
  const [{ scene }, done] = [study, repeatsDone(study)];
  return (
    <span class="status stopped" role="status">
      {t(done < scene.repeats ? "legend.stoppedAt" : "legend.stopped", { done, repeats: scene.repeats })}
      <button type="button" class="chip" onClick={resume}>
        {t("legend.resume")}
      </button>
    </span>
  );
}

/** How many repeats the figure shows, or how far its computing has come. */
export function Status({ study }: { study: Study }) {
  const workspace = useWorkspace();
  const { halted, jobsUnderWay } = workspace.queries;
  const { checking, progress } = workspace.store;
  if (halted.value && !checking.value) return <Stopped study={study} />;
  const busy = progress.value < 1 || checking.value;
  const { repeats, view } = study.scene;
  const sampled = Math.max(...study.runs.map((run) => run.outline.sampled));
  const hasBands = view.panels.some(({ kind, below }) => kind === "chart" && !below);
  const key = sampled < repeats ? "legend.repeatsSampled" : hasBands ? "legend.repeatsBand" : "legend.repeats";
  // The text keeps its room while hidden, so that the figure does not jump under a drag.
  return (
    <span class="status" data-busy={busy || undefined} data-refining={jobsUnderWay.value > 0 || undefined}>
      {(busy || jobsUnderWay.value > 0) && <StopButton />}
      <span>{sampled > 1 && t(key, { repeats, sampled })}</span>
      {busy && <progress value={progress.value} aria-label={t("legend.computing")} />}
    </span>
  );
}
