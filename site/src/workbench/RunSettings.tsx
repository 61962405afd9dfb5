import { range } from "d3-array";
import { useRef } from "preact/hooks";
import { describe } from "../controls/fields";
import { IconButton } from "../controls/IconButton";
import { RemoveButton } from "../controls/RemoveButton";
import { Select } from "../controls/Select";
import { useDraft } from "../controls/useDraft";
import { additions } from "../generated/scene";
import { Swatch } from "../plot/marks";
import { runName } from "../scene/names";
import type { RunPath } from "../scene/paths";
import { runPath, valueAt, withUpdate, withValue } from "../scene/paths";
import type { StepSpec, Unfilled } from "../scene/scene";
import { idOf, type RunSpec, type Scene } from "../scene/scene";
import { isNetwork, type Run, type Study } from "../scene/study";
import { withPanels } from "../scene/suits";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import type { Workspace } from "../workspace/workspace";
import { Field, Fields } from "./Fields";
import { MethodSettings } from "./MethodSettings";
import { withoutLineSearch } from "./steps";
import { Tune } from "./Tune";

/** The engine gives a run without an id the first free one. */
const addRun = (workspace: Workspace, run: Unfilled<RunSpec>) => {
  const { edit } = workspace.store;
  return edit((scene) => ({ ...scene, runs: [...scene.runs, run] }));
};

/** A named run's copy is numbered: "mine 2". */
function withCopy(scene: Scene, path: RunPath): Unfilled<Scene> {
  const run = valueAt(scene, path);
  if (!run) return scene;
  const stem = [...run.label.replace(/ \d+$/, "")].slice(0, 56).join("");
  const names = range(2, scene.runs.length + 3).map((number) => `${stem} ${number}`);
  const label = run.label && names.find((name) => scene.runs.every((other) => other.label !== name));
  const { style, ...settings } = run;
  return { ...scene, runs: [...scene.runs, { ...settings, label }] };
}

export function StepSettings({ study, run, tunable }: { study: Study; run: Run; tunable?: boolean }) {
  const { edit } = useWorkspace().store;
  const path = `${runPath(run.spec)}.step` as const;
  const { size } = run.spec.step;
  // The PL schedule has no size; the one before it comes back after it.
  const lastSize = useRef(study.outline.safeStep);
  lastSize.current = size ?? lastSize.current;
  const withKind = (kind: string, { size = lastSize.current, warmUp }: StepSpec) =>
    ({
      kind,
      size: kind === "pl" ? undefined : size,
      warmUp: kind === "backtracking" ? undefined : warmUp,
    }) as Unfilled<StepSpec>;
  return (
    <>
      <Select
        path={`${path}.kind`}
        label={t("field.schedule")}
        options={describe(study, `${path}.kind`)?.choices.map((kind) => [kind, t(`schedule.${kind}`)]) ?? []}
        onChange={(kind) => edit((scene) => withUpdate(scene, path, (step) => withKind(kind, step)))}
      />
      <Field study={study} path={`${path}.size`} />
      {tunable && size !== undefined && <Tune study={study} run={run} />}
      <Fields study={study} path={path} except={["kind", "size", "warmUp"]} />
    </>
  );
}

/** What can be switched on for any method. */
function Additions({ study, run }: { study: Study; run: Run }) {
  const { edit } = useWorkspace().store;
  const path = runPath(run.spec);
  const add = (name: (typeof additions)[number], value: number) =>
    edit((scene) => withValue(withUpdate(scene, path, withoutLineSearch), `${path}.${name}`, value));
  // The average is of no use unseen.
  const average = (from: number) =>
    edit((scene) => {
      const { panels } = scene.view;
      const isShown = panels.some((spec) => spec.kind === "chart" && spec.y === "averagedGap");
      const more = isShown ? [] : [{ kind: "chart", y: "averagedGap" } as const];
      return withValue(withValue(scene, `${path}.averageFrom`, from), "view.panels", withPanels(study, panels, more));
    });
  return (
    <div class="additions">
      <Field study={study} path={`${path}.step.warmUp`} />
      {additions.map((name) => (
        <Field key={name} study={study} path={`${path}.${name}`} onSwitch={(value) => add(name, value)} />
      ))}
      <Field study={study} path={`${path}.averageFrom`} onSwitch={average} />
    </div>
  );
}

function RunCard({ study, run }: { study: Study; run: Run }) {
  const { edit, latest, set } = useWorkspace().store;
  const { spec } = run;
  const path = runPath(spec);
  const nameBox = useDraft({
    id: `${path}.label`,
    saved: String(valueAt(latest.value, `${path}.label`) ?? ""),
    apply: (text) => set(`${path}.label`, text.trim()),
  });
  const name = runName(study, run);
  return (
    <fieldset class="run-card" aria-label={name}>
      <div class="card-head">
        <Swatch runId={run.id} />
        <input {...nameBox} data-path={`${path}.label`} aria-label={t("field.label")} placeholder={name} />
        <IconButton
          icon="copy"
          label={t("run.copy")}
          disabled={study.runs.length >= study.outline.maxRuns}
          onClick={() => edit((scene) => withCopy(scene, path))}
        />
        <RemoveButton
          label={t("run.remove")}
          disabled={study.runs.length === 1}
          onClick={() => edit((scene) => ({ ...scene, runs: scene.runs.filter((other) => idOf(other) !== run.id) }))}
        />
      </div>
      <MethodSettings study={study} run={run} />
      <StepSettings study={study} run={run} tunable />
      <Field study={study} path={`${path}.batch`} />
      {spec.batch !== "full" && <Field study={study} path={`${path}.sampling`} />}
      {(isNetwork(study) || spec.seedOffset !== undefined) && <Field study={study} path={`${path}.seedOffset`} />}
      <Additions study={study} run={run} />
    </fieldset>
  );
}

export function RunSettings({ study }: { study: Study }) {
  const workspace = useWorkspace();
  return (
    <>
      {study.runs.map((run) => (
        <RunCard key={run.id} study={study} run={run} />
      ))}
      <button
        type="button"
        disabled={study.runs.length >= study.outline.maxRuns}
        onClick={() =>
          addRun(workspace, {
            method: { kind: "sgd" },
            step: { kind: "constant", size: study.outline.safeStep },
            batch: study.scene.runs.at(-1)?.batch ?? 1,
          })
        }
      >
        {t("run.add")}
      </button>
    </>
  );
}
