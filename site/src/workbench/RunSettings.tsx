import { range } from "d3-array";
import { useRef } from "preact/hooks";
import { sliderFor } from "../controls/fields";
import { IconButton } from "../controls/IconButton";
import { NumberField } from "../controls/NumberField";
import { Select } from "../controls/Select";
import { useDraft } from "../controls/useDraft";
import { UpdateRule } from "../panels/update";
import { Swatch } from "../plot/marks";
import { runName } from "../state/names";
import { type RunSpec, runPath, type Scene, valueAt, withUpdate } from "../state/scene";
import { edit, latest, set } from "../state/store";
import type { Run, Study } from "../state/study";
import { hasText, t } from "../text/catalogue";
import { Line } from "../text/Prose";
import { Fields } from "./ProblemSettings";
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

const newSize = ({ outline }: Study): number => Number((0.5 / (outline.constants.Lmax?.value || 5)).toPrecision(1));

/** A line search belongs to plain gradient descent, and is left behind with it. */
const withMethod = (run: RunSpec, kind: string): RunSpec => ({
  ...run,
  method: { kind },
  step: run.step.kind === "backtracking" ? { ...run.step, kind: "constant" } : run.step,
});

function RunCard({ study, run }: { study: Study; run: Run }) {
  const { index, spec } = run;
  const path = runPath(spec);
  const { choices, maxRuns } = study.outline;
  const { size, kind, ...otherStepFields } = spec.step;
  const { style } = spec;
  const editRun = (update: (run: RunSpec) => RunSpec) => edit((scene) => withUpdate(scene, path, update));
  const nameBox = useDraft({
    id: `${path}.label`,
    saved: String(valueAt(latest.value, `${path}.label`) ?? ""),
    apply: (text) => set(`${path}.label`, text.trim()),
  });
  const name = runName(study, spec);
  // The PL schedule has no size; the one before it comes back after it.
  const lastSize = useRef(newSize(study));
  lastSize.current = size ?? lastSize.current;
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
          disabled={study.runs.length >= maxRuns}
          onClick={() => edit((scene) => withCopy(scene, path))}
        />
        <IconButton
          icon="close"
          label={t("run.remove")}
          disabled={study.runs.length === 1}
          onClick={() => edit((scene) => ({ ...scene, runs: scene.runs.filter((other) => other.style !== style) }))}
        />
      </div>
      <Select
        path={`${path}.method.kind`}
        label={t("field.method")}
        options={choices.method.map((choice) => [choice, t(choice === "sgd" ? "method.sgd" : `name.${choice}`)])}
        onChange={(next) => editRun((before) => withMethod(before, String(next)))}
      />
      <UpdateRule method={spec.method.kind} />
      {hasText(`method.${spec.method.kind}.help`) && (
        <p class="aside">
          <Line text={t(`method.${spec.method.kind}.help`)} />
        </p>
      )}
      <Fields study={study} path={`${path}.method`} object={spec.method} />
      {spec.method.kind === "svrg" && !("period" in spec.method) && (
        <NumberField paths={[`${path}.method.period`]} label={t("field.period")} whole />
      )}
      <Select
        path={`${path}.step.kind`}
        label={t("field.schedule")}
        options={choices.step
          .filter((choice) => choice !== "backtracking" || (spec.batch === "full" && spec.method.kind === "sgd"))
          .map((choice) => [choice, t(`schedule.${choice}`)])}
        onChange={(next) =>
          editRun((before) => ({
            ...before,
            step: { kind: String(next), size: next === "pl" ? undefined : (before.step.size ?? lastSize.current) },
          }))
        }
      />
      {size !== undefined && (
        <NumberField paths={[`${path}.step.size`]} label={t("field.size")} {...sliderFor(study, "step.size", index)} />
      )}
      {size !== undefined && <Tune study={study} run={run} />}
      <Fields study={study} path={`${path}.step`} object={otherStepFields} />
      <NumberField paths={[`${path}.batch`]} label={t("field.batch")} {...sliderFor(study, "batch", index)} />
      {spec.batch !== "full" && (
        <Select
          path={`${path}.sampling`}
          label={t("field.sampling")}
          options={choices.sampling.map((choice) => [choice, t(`sampling.${choice}`)])}
        />
      )}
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
            step: { kind: "constant", size: newSize(study) },
            batch: study.scene.runs.at(-1)?.batch ?? 1,
          })
        }
      >
        {t("run.add")}
      </button>
    </>
  );
}
