import { useState } from "preact/hooks";
import { Swatch } from "../plot/marks";
import type { ControlSpec } from "../scene/documents";
import { getIn } from "../scene/json";
import { checkedPath, runPath } from "../scene/paths";
import type { Run, Study } from "../scene/study";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";
import { useWorkspace } from "../workspace/context";
import { behaviourOf } from "./fields";
import { settingName } from "./labels";
import { NumberField } from "./NumberField";

/** A control's own runs. Once those are all removed, it takes over the ones that no other control sets. */
function runsOf({ runs }: Study, { field, styles = [] }: ControlSpec, all: ControlSpec[]): Run[] {
  const settable = runs.filter((run) => getIn(run.spec, field) !== undefined);
  if (runs.some((run) => styles.includes(run.id))) return settable.filter((run) => styles.includes(run.id));
  const free = settable.filter((run) => !all.some((other) => other.field === field && other.styles?.includes(run.id)));
  const sampled = free.filter((run) => run.spec.batch !== "full");
  return field === "batch" && sampled.length > 0 ? sampled : free;
}

function Control({ study, spec, all }: { study: Study; spec: ControlSpec; all: ControlSpec[] }) {
  const { isHidden } = useWorkspace().screen;
  const { field, styles, tied = [] } = spec;
  const named = styles ? runsOf(study, spec, all) : [];
  // A run that was given another value in the workbench leaves this control, so that the value shown holds for all its runs.
  const runs = named.filter((run) => getIn(run.spec, field) === getIn(named[0]?.spec, field));
  // A run that another slider has moved stays with this control.
  const isFollower = (run: Run) => all.some((other) => other.tied?.includes(field) && other.styles?.includes(run.id));
  const paths = styles
    ? named.filter((run) => runs.includes(run) || isFollower(run)).map((run) => `${runPath(run.spec)}.${field}`)
    : [field];
  if (paths.length === 0 || getIn(study.scene, paths[0] as string) === undefined) return null;
  const drawn = (run: Run) => !isHidden(run.id);
  const isForSome = styles && runs.filter(drawn).length < study.runs.filter(drawn).length;
  const badge = isForSome && runs.filter(drawn).map((run) => <Swatch key={run.index} runId={run.id} />);
  const followers = (path: string) => tied.map((other) => checkedPath(path.slice(0, -field.length) + other));
  const label = textOf(spec.label) || settingName(field);
  return (
    <NumberField
      paths={paths.map(checkedPath)}
      followers={followers}
      label={label}
      badge={badge}
      {...behaviourOf(study, paths[0] as string, spec)}
    />
  );
}

interface LessonControlsProps {
  study: Study;
  controls: ControlSpec[];
  /** Shows only so many at a time, with a button that brings the next. */
  atATime?: number;
}

export function LessonControls({ study, controls, atATime = controls.length }: LessonControlsProps) {
  const [turned, setTurned] = useState({ controls, turns: 0 });
  const turns = turned.controls === controls ? turned.turns : 0;
  const count = Math.ceil(controls.length / atATime);
  const index = turns % count;
  return (
    <div class="lesson-controls">
      {controls.map(
        (spec, i) =>
          Math.floor(i / atATime) === index && (
            <Control key={`${i} ${spec.field}`} study={study} spec={spec} all={controls} />
          ),
      )}
      {count > 1 && (
        <button
          type="button"
          class="next-slider"
          aria-label={t("figure.nextSlider", { index: index + 1, count })}
          onClick={() => setTurned({ controls, turns: turns + 1 })}
        >
          {index + 1}/{count} ›
        </button>
      )}
    </div>
  );
}
