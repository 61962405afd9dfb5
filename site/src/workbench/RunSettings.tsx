import { range } from "d3-array";
import { useRef } from "preact/hooks";
import { describe } from "../controls/fields";
import { IconButton } from "../controls/IconButton";
import { Select } from "../controls/Select";
import { useDraft } from "../controls/useDraft";
import { Swatch } from "../plot/marks";
import { runName } from "../state/names";
import { type PanelSpec, type RunSpec, runPath, type Scene, valueAt, withUpdate, withValue } from "../state/scene";
import { edit, latest, set } from "../state/store";
import { isNetwork, type Run, type Study } from "../state/study";
import { withPanels } from "../state/suits";
import { t } from "../text/catalogue";
import { Field, Fields } from "./Fields";
import { MethodSettings } from "./MethodSettings";
import { safeSize, withoutLineSearch } from "./steps";
import { Tune } from "./Tune";

/** The engine gives a run without a style the first free one. */
const addRun = (run: Pick<RunSpec, "method" | "step" | "batch">) =>
  edit((scene) => ({ ...scene, runs: [...scene.runs, run as RunSpec] }));

/** A named run's copy is numbered: "mine 2". */
function withCopy(scene: Scene, path: string): Scene {
  const run = valueAt(scene, path) as RunSpec | undefined;
  if (!run) return scene;
  const stem = [...run.label.replace(/ \d+$/, "")].slice(0, 56).join("");
  const names = range(2, scene.runs.length + 3).map((number) => `${stem} ${number}`);
  const label = run.label && names.find((name) => scene.runs.every((other) => other.label !== name));
  const { style, ...settings } = run;
  return { ...scene, runs: [...scene.runs, { ...settings, label } as RunSpec] };
}

function StepSettings({ study, run }: { study: Study; run: Run }) {
  const path = `${runPath(run.spec)}.step`;
  const { size } = run.spec.step;
  // The PL schedule has no size; the one before it comes back after it.
  const lastSize = useRef(safeSize(study));
  lastSize.current = size ?? lastSize.current;
  const withKind = (kind: string, { size = lastSize.current, warmUp }: RunSpec["step"]): RunSpec["step"] => ({
    kind,
    size: kind === "pl" ? undefined : size,
    warmUp: kind === "backtracking" ? undefined : warmUp,
  });
  return (
    <>
      <Select
        path={`${path}.kind`}
        label={t("field.schedule")}
        options={describe(study, `${path}.kind`)?.choices.map((kind) => [kind, t(`schedule.${kind}`)]) ?? []}
        onChange={(kind) =>
          edit((scene) => withUpdate<RunSpec["step"]>(scene, path, (step) => withKind(String(kind), step)))
        }
      />
      <Field study={study} path={`${path}.size`} />
      {size !== undefined && <Tune study={study} run={run} />}
      <Fields study={study} path={path} except={["kind", "size", "warmUp"]} />
    </>
  );
}

/** What can be switched on for any method. */
function Additions({ study, run }: { study: Study; run: Run }) {
  const path = runPath(run.spec);
  const add = (name: string, value: number) =>
    edit((scene) => withUpdate<RunSpec>(scene, path, (old) => withValue(withoutLineSearch(old), name, value)));
  // The average is of no use unseen.
  const average = (from: number) =>
    edit((scene) => {
      const { panels } = scene.view;
      const isShown = panels.some((spec) => spec.kind === "chart" && spec.y === "averagedGap");
      const more = isShown ? [] : [{ kind: "chart", y: "averagedGap" } as PanelSpec];
      return withValue(withValue(scene, `${path}.averageFrom`, from), "view.panels", withPanels(study, panels, more));
    });
  return (
    <div class="additions">
      <Field study={study} path={`${path}.step.warmUp`} />
      {study.outline.additions.map((name) => (
        <Field key={name} study={study} path={`${path}.${name}`} onSwitch={(value) => add(name, value)} />
      ))}
      <Field study={study} path={`${path}.averageFrom`} onSwitch={average} />
    </div>
  );
}

function RunCard({ study, run }: { study: Study; run: Run }) {
  const { spec } = run;
  const { style } = spec;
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
        <Swatch style={style} />
        <input
          {...nameBox}
          data-path={`${path}.label`}
          aria-label={t("field.label")}
          placeholder={name}
          maxLength={60}
        />
        <IconButton
          icon="copy"
          label={t("run.copy")}
          disabled={study.runs.length >= study.outline.maxRuns}
          onClick={() => edit((scene) => withCopy(scene, path))}
        />
        <IconButton
          icon="close"
          label={t("run.remove")}
          disabled={study.runs.length === 1}
          onClick={() => edit((scene) => ({ ...scene, runs: scene.runs.filter((other) => other.style !== style) }))}
        />
      </div>
      <MethodSettings study={study} run={run} />
      <StepSettings study={study} run={run} />
      <Field study={study} path={`${path}.batch`} />
      {spec.batch !== "full" && <Field study={study} path={`${path}.sampling`} />}
      {(isNetwork(study) || spec.seedOffset !== undefined) && <Field study={study} path={`${path}.seedOffset`} />}
      <Additions study={study} run={run} />
    </fieldset>
  );
}

export function RunSettings({ study }: { study: Study }) {
  return (
    <>
      {study.runs.map((run) => (
        <RunCard key={run.spec.style} study={study} run={run} />
      ))}
      <button
        type="button"
        disabled={study.runs.length >= study.outline.maxRuns}
        onClick={() =>
          addRun({
            method: { kind: "sgd" },
            step: { kind: "constant", size: safeSize(study) },
            batch: study.scene.runs.at(-1)?.batch ?? 1,
          })
        }
      >
        {t("run.add")}
      </button>
    </>
  );
}
