import type { Path, PathTo } from "../scene/paths";
import { checkedPath, valueAt } from "../scene/paths";
import { useWorkspace } from "../workspace/context";

type SelectProps<Value> = {
  label: string;
  options: (readonly [value: Value, text: string])[];
  /** What to show as chosen, where that is not the value at the path. */
  value?: Value;
  /** Shows no label, and reads as part of a heading. */
  bare?: boolean;
} & ({ path: PathTo<NoInfer<Value>>; onChange?: undefined } | { path: Path; onChange(value: Value): unknown });

/** Chooses the value at a path of the scene. */
export function Select<const Value extends string | number>(props: SelectProps<Value>) {
  const { latest, set } = useWorkspace().store;
  const { label, options, value, bare } = props;
  const path = checkedPath(props.path);
  const onChange = props.onChange ?? ((next: Value) => set(path, next));
  const select = (
    <select
      class={bare ? "bare" : undefined}
      aria-label={label}
      data-path={value === undefined ? path : undefined}
      value={String(value ?? valueAt(latest.value, path))}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.[0] as Value)}
    >
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
  return bare ? (
    select
  ) : (
    // biome-ignore lint/a11y/noLabelWithoutControl: the select is inside.
    <label class="field">
      <span>{label}</span>
      {select}
    </label>
  );
}
