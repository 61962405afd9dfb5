import { Swatch } from "../plot/marks";
import type { ControlSpec } from "../state/lessons";
import { valueAt } from "../state/scene";
import type { Study } from "../state/study";
import { t } from "../text/catalogue";
import { sliderFor } from "./fields";
import { NumberField } from "./NumberField";

function Control({ study, spec }: { study: Study; spec: ControlSpec }) {
  const { field, styles, label } = spec;
  const named = study.runs.filter((run) => styles?.includes(run.spec.style) && valueAt(run.spec, field) !== undefined);
  // A run that the workbench has set apart is no longer this control's, so the value shown is true of all it marks.
  const runs = named.filter((run) => valueAt(run.spec, field) === valueAt(named[0]?.spec, field));
  const paths = styles ? runs.map((run) => `runs[${run.index}].${field}`) : [field];
  if (paths.length === 0 || valueAt(study.scene, paths[0] as string) === undefined) return null;
  const badge =
    styles && runs.length < study.runs.length && runs.map((run) => <Swatch key={run.index} style={run.spec.style} />);
  return (
    <NumberField paths={paths} label={t(label)} badge={badge} {...sliderFor(study, field, runs[0]?.index ?? 0, spec)} />
  );
}

export function LessonControls({ study, controls }: { study: Study; controls: ControlSpec[] }) {
  return (
    <div class="lesson-controls">
      {controls.map((spec) => (
        <Control key={spec.label} study={study} spec={spec} />
      ))}
    </div>
  );
}
