import { describe } from "../controls/fields";
import { labelOf, settingName } from "../controls/labels";
import { Check } from "../controls/Toggle";
import type { ControlSpec } from "../scene/documents";
import { getIn } from "../scene/json";
import { runName } from "../scene/names";
import type { Point } from "../scene/scene";
import type { Study } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { authoringOf } from "./authoring";
import { append, Cards, inLesson, NumberInput, TextField, toggled } from "./inputs";

/** Every number of the scene that could have a slider. */
const numbersOf = ({ outline, scene }: Study): string[] =>
  outline.fields
    .filter(({ path, type }) => (type === "number" || type === "whole") && getIn(scene, path) !== undefined)
    .map(({ path }) => path)
    .concat(scene.runs.map((_, i) => `runs[${i}].batch`))
    .filter((path, i, all) => all.indexOf(path) === i && !/^(version|view\.window)|style$/.test(path));

/** The engine's own range if it has one, or else one around the value. */
function rangeOf(study: Study, path: string): Point {
  const { slider, type } = describe(study, path) ?? {};
  const value = Number(getIn(study.scene, path));
  if (slider && !path.endsWith("step.size")) return [slider.low, slider.high];
  if (value <= 0) return value < 0 ? [2 * value, -2 * value] : [0, 1];
  const round = (end: number) => Number(end.toPrecision(1));
  return [type === "whole" ? Math.ceil(value / 10) : round(value / 30), round(value * 10)];
}

function pinned(study: Study, path: string): ControlSpec {
  const [, index, field = path] = /^runs\[(\d+)\]\.(.+)/.exec(path) ?? [];
  const run = study.scene.runs[Number(index)];
  return { field, styles: run && [run.style], range: rangeOf(study, path) };
}

function nameOfSetting(study: Study, path: string): string {
  const { field, styles } = pinned(study, path);
  const run = study.runs.length > 1 && study.runs.find(({ id }) => styles?.includes(id));
  return run ? `${settingName(field)}: ${runName(study, run)}` : labelOf(path);
}

function Ties({
  study,
  path,
  control: { field, styles = [], tied },
}: {
  study: Study;
  path: string;
  control: ControlSpec;
}) {
  const { write } = authoringOf(useWorkspace());
  const runs = study.runs.filter(({ spec }) => getIn(spec, field) !== undefined);
  const others = ["step.size", "batch"].filter((other) => other !== field && ["step.size", "batch"].includes(field));
  return (
    <>
      {runs.length > 1 &&
        runs.map((run) => (
          <Check
            key={run.id}
            label={runName(study, run)}
            on={styles.includes(run.id)}
            onChange={(on) =>
              write(`${path}.styles`, on || styles.length > 1 ? toggled(styles, run.id, on) : [...styles])
            }
          />
        ))}
      {others.map((other) => (
        <Check
          key={other}
          label={t("editor.tie", { setting: settingName(other) })}
          on={tied?.includes(other) ?? false}
          onChange={(on) => write(`${path}.tied`, on ? [other] : undefined)}
        />
      ))}
    </>
  );
}

export function SliderEditor({ study, path: list, max }: { study: Study; path: string; max: number }) {
  const workspace = useWorkspace();
  return (
    <>
      <Cards<ControlSpec> path={list} title={({ field }) => settingName(field)}>
        {(path, control) => (
          <>
            <TextField path={`${path}.label`} label={t("editor.label")} hint={settingName(control.field)} />
            <NumberInput path={`${path}.range[0]`} label={t("editor.from")} />
            <NumberInput path={`${path}.range[1]`} label={t("editor.to")} />
            {control.styles && <Ties study={study} path={path} control={control} />}
          </>
        )}
      </Cards>
      <select
        aria-label={t("editor.pin")}
        value=""
        disabled={(inLesson<ControlSpec[]>(workspace, list)?.length ?? 0) >= max}
        onChange={({ currentTarget: { value } }) => append(workspace, list, pinned(study, value))}
      >
        <option value="" disabled>
          {t("editor.pin")}
        </option>
        {numbersOf(study).map((path) => (
          <option key={path} value={path}>
            {nameOfSetting(study, path)}
          </option>
        ))}
      </select>
    </>
  );
}
