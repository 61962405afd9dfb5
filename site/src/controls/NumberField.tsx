import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { StepMark } from "../engine/jobs";
import { notice } from "../state/notice";
import { valueAt, withValue } from "../state/scene";
import { draft, edit } from "../state/store";
import { t } from "../text/catalogue";
import { parseNumber } from "../text/numbers";
import { Marks } from "./Marks";
import { placeOf } from "./stops";

export interface NumberFieldProps {
  /** The fields of the scene that it sets, all to one value. */
  paths: string[];
  label: string;
  /** Stands after the label. */
  badge?: ComponentChildren;
  whole?: boolean;
  stops?: number[];
  marks?: StepMark[];
  /** Adds a last stop, "full". */
  full?: boolean;
  inline?: boolean;
}

/** A typed field and, with stops, a slider. Both show the scene's value and hold none of their own. */
export function NumberField({ paths, label, badge, whole = false, stops, marks, full, inline }: NumberFieldProps) {
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const value = valueAt(draft.value, paths[0] as string);
  const text = value === "full" ? t("control.full") : String(value ?? "");
  const change = (next: unknown) => edit((scene) => paths.reduce((sofar, path) => withValue(sofar, path, next), scene));

  // What is no number goes to the engine as it is, which refuses it by name.
  const commit = () => {
    setTyped(null);
    if (typed === null) return;
    const saysFull = full && ["full", t("control.full")].includes(typed.trim().toLowerCase());
    change(saysFull ? "full" : parseNumber(typed, whole));
  };

  const reach = stops && typeof value === "number" ? [value, ...stops] : stops;
  const track = reach && [...new Set([Math.min(...reach), ...(stops ?? []), Math.max(...reach)])];
  const place = track && (value === "full" ? track.length : placeOf(track, Number(value) || 0));
  return (
    <div class={inline ? "field inline" : "field"}>
      <label for={id}>
        {label}
        {badge}
      </label>
      <input
        id={id}
        type="text"
        inputMode={full ? "text" : "decimal"}
        autocomplete="off"
        spellcheck={false}
        value={typed ?? text}
        aria-invalid={notice.value?.key.startsWith("refuse.") && paths.includes(String(notice.value.args?.field))}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.key === "Enter") commit();
          if (event.key === "Escape") setTyped(null);
        }}
      />
      {track && (
        <input
          type="range"
          min={0}
          max={track.length - (full ? 0 : 1)}
          value={Math.round(place ?? 0)}
          aria-label={label}
          aria-valuetext={text}
          onInput={(event) => {
            setTyped(null);
            change(track[event.currentTarget.valueAsNumber] ?? "full");
          }}
        />
      )}
      {track && marks && <Marks marks={marks} stops={track} onPick={change} />}
    </div>
  );
}
