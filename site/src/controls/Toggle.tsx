import type { PathTo } from "../scene/paths";
import { valueAt } from "../scene/paths";
import { useWorkspace } from "../workspace/context";

export function Check({ label, on, onChange }: { label: string; on: boolean; onChange(on: boolean): void }) {
  return (
    <label class="toggle">
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
      {label}
    </label>
  );
}

/** Switches the boolean at a path of the scene. */
export function Toggle({ path, label, chip }: { path: PathTo<boolean>; label: string; chip?: boolean }) {
  const { latest, set } = useWorkspace().store;
  const on = valueAt(latest.value, path) === true;
  return chip ? (
    <button type="button" class="chip" aria-pressed={on} onClick={() => set(path, !on)}>
      {label}
    </button>
  ) : (
    <Check label={label} on={on} onChange={(next) => set(path, next)} />
  );
}
