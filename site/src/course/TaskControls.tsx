// The controls of exactly those settings that a goal leaves free.

import { behaviourOf, describe } from "../controls/fields";
import { settingName } from "../controls/labels";
import { NumberField } from "../controls/NumberField";
import { pathOfFree } from "../scene/attempts";
import { getIn } from "../scene/json";
import { checkedPath, runPath } from "../scene/paths";
import type { Run, Study } from "../scene/study";
import { Field } from "../workbench/Fields";
import { MethodSettings } from "../workbench/MethodSettings";
import { HiddenLayers } from "../workbench/NetworkSettings";
import { ProblemSettings } from "../workbench/ProblemSettings";
import { StepSettings } from "../workbench/RunSettings";
import { Start } from "../workbench/Workbench";

function Control({ study, run, free }: { study: Study; run: Run; free: string }) {
  const path = checkedPath(pathOfFree(free, run.id));
  if (/^run\.step(\.kind)?$/.test(free)) {
    return (
      <>
        <StepSettings study={study} run={run} />
        {free === "run.step" && <Field study={study} path={`${runPath(run.spec)}.step.warmUp`} />}
      </>
    );
  }
  if (/^run\.method(\.(kind|rule|constants))?$/.test(free)) return <MethodSettings study={study} run={run} />;
  if (free === "start") return <Start study={study} />;
  if (free === "problem.hidden") return <HiddenLayers />;
  const { type, presence } = describe(study, path) ?? {};
  if (presence === "switched" || type === "choice" || type === "boolean") return <Field study={study} path={path} />;
  if (type === "number" || type === "whole" || typeof getIn(study.scene, path) === "number")
    return <NumberField paths={[path]} label={settingName(free)} {...behaviourOf(study, path)} marks={undefined} />;
  return free.startsWith("problem") ? <ProblemSettings study={study} /> : null;
}

export function TaskControls({ study, run, free }: { study: Study; run: Run; free: string[] }) {
  // The controls of a schedule or a method include those of its parts.
  const outermost = [...new Set(free)].filter((path) => !free.some((other) => path.startsWith(`${other}.`)));
  return (
    <div class="settings task-controls">
      {outermost.map((path) => (
        <Control key={path} study={study} run={run} free={path} />
      ))}
    </div>
  );
}
