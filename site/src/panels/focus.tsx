import { Select } from "../controls/Select";
import { runName } from "../scene/names";
import type { FocusSpec } from "../scene/scene";
import { focusOf, type Study } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import type { PanelProps } from "./kind";

/** The study for a panel that cannot always do with the visible runs. Where it cannot, it gets the hidden ones too. */
export function useEnough(visible: Study, isEnough: boolean): Study {
  const { charted } = useWorkspace().store;
  return isEnough ? visible : (charted.value ?? visible);
}

/** The same for a panel that varies its run's step size, which a line search does not have. */
export const useSized = (visible: Study, spec: FocusSpec): Study =>
  useEnough(visible, focusOf(visible, spec).outline.panels.includes("step-map"));

export function FocusSelect({ study, spec, path }: PanelProps<FocusSpec>) {
  if (study.runs.length === 1) return null;
  return (
    <Select
      path={`${path}.run`}
      value={focusOf(study, spec).id}
      label={t("panel.run")}
      options={study.runs.map((run) => [run.id, runName(study, run)])}
      bare
    />
  );
}

/** A header of a title and the choice of run. */
export const titled = (title: string) => (props: PanelProps<FocusSpec>) => (
  <>
    <h2>{t(title)}</h2>
    <FocusSelect {...props} />
  </>
);
