import { behaviourOf, describe, fieldsUnder } from "../controls/fields";
import { NumberField } from "../controls/NumberField";
import { Select } from "../controls/Select";
import { Check, Toggle } from "../controls/Toggle";
import type { Path } from "../scene/paths";
import { checkedPath, valueAt } from "../scene/paths";
import type { Study } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";

interface FieldProps {
  study: Study;
  path: Path;
  /** Takes the place of setting the field when it is switched on. */
  onSwitch?(value: number): void;
}

/** The control of one field, as the engine describes it. Its words are under the last part of its path. */
export function Field({ study, path, onSwitch }: FieldProps) {
  const { latest, set } = useWorkspace().store;
  // Which control it needs is known only from the engine's description.
  const own = checkedPath(path);
  const field = describe(study, path);
  const name = path.split(".").at(-1);
  if (!field || field.presence === "optional") return null;
  const label = t(`field.${name}`);
  if (field.type === "boolean") return <Toggle path={own} label={label} />;
  if (field.type === "choice") {
    return (
      <Select path={own} label={label} options={field.choices.map((choice) => [choice, t(`${name}.${choice}`)])} />
    );
  }
  const number = <NumberField paths={[own]} label={label} {...behaviourOf(study, path)} />;
  if (field.presence !== "switched") return number;
  const on = valueAt(latest.value, path) !== undefined;
  return (
    <>
      <Check
        label={t(`switch.${name}`)}
        on={on}
        onChange={() => (on ? set(path, undefined) : (onSwitch ?? ((value) => set(own, value)))(field.usual))}
      />
      {on && number}
    </>
  );
}

/** A control for each field of an object, but for those that have controls of their own. */
export function Fields({ study, path, except }: { study: Study; path: Path; except: string[] }) {
  return (
    <>
      {fieldsUnder(study, path)
        .filter(({ name }) => !except.includes(name))
        .map((field) => (
          <Field key={field.path} study={study} path={field.path} />
        ))}
    </>
  );
}
