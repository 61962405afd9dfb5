import { Select } from "../controls/Select";
import { runName } from "../scene/names";
import type { FocusSpec } from "../scene/scene";
import { focusOf } from "../scene/study";
import { t } from "../text/catalogue";
import type { PanelProps } from "./kind";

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
