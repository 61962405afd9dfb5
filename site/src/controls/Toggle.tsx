import { valueAt } from "../state/scene";
import { draft, set } from "../state/store";

/** Switches the boolean at a path of the scene. */
export function Toggle({ path, label, chip }: { path: string; label: string; chip?: boolean }) {
  const on = valueAt(draft.value, path) === true;
  return chip ? (
    <button type="button" class="chip" aria-pressed={on} onClick={() => set(path, !on)}>
      {label}
    </button>
  ) : (
    <label class="toggle">
      <input type="checkbox" checked={on} onChange={() => set(path, !on)} />
      {label}
    </label>
  );
}
