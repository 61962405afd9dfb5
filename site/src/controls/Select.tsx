import { valueAt } from "../state/scene";
import { latest, set } from "../state/store";

export type Option = [value: string | number, text: string];

interface SelectProps {
  path: string;
  label: string;
  options: Option[];
  /** What to show as chosen, where that is not the value at the path. */
  value?: Option[0];
  /** Shows no label, and reads as part of a heading. */
  bare?: boolean;
  onChange?(value: Option[0]): unknown;
}

/** Chooses the value at a path of the scene. */
export function Select({ path, label, options, value, bare, onChange = (next) => set(path, next) }: SelectProps) {
  const select = (
    <select
      class={bare ? "bare" : undefined}
      aria-label={label}
      data-path={value === undefined ? path : undefined}
      value={String(value ?? valueAt(latest.value, path))}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.[0] as Option[0])}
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
