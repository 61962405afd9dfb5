import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { StepMark } from "../generated/engine";
import { notice } from "../state/notice";
import { enginePath, valueAt, withChanges } from "../state/scene";
import { edit, latest } from "../state/store";
import { t } from "../text/catalogue";
import { parseNumber } from "../text/numbers";
import { Marks } from "./Marks";
import { Slider } from "./Slider";
import { placeOf } from "./stops";
import { useDraft } from "./useDraft";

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
  /** The value that the field has while it is left empty, if it may be. */
  automatic?: number;
  inline?: boolean;
}

/** A typed field and, with stops, a slider. Both show the scene's value and hold none of their own. */
export function NumberField(props: NumberFieldProps) {
  const { paths, label, badge, whole = false, stops, marks, full, automatic, inline } = props;
  const id = useId();
  const path = paths[0] as string;
  const value = valueAt(latest.value, path);
  const text = value === "full" ? t("control.full") : String(value ?? "");
  const change = (next: unknown) =>
    edit(
      (scene) =>
        withChanges(
          scene,
          paths.map((each) => ({ path: each, value: next })),
        ),
      { key: String(paths) },
    );
  const box = useDraft({
    id: String(paths),
    saved: text,
    // What is no number goes to the engine as it is, which refuses it by name.
    apply(typed) {
      if (automatic !== undefined && typed.trim() === "") return change(undefined);
      const saysFull = full && ["full", t("control.full")].includes(typed.trim().toLowerCase());
      return change(saysFull ? "full" : parseNumber(typed, whole));
    },
  });
  const refused = notice.value?.key.startsWith("refuse.") ? notice.value.args?.field : undefined;

  const covered = stops && typeof value === "number" ? [value, ...stops] : stops;
  const track = covered && [...new Set([Math.min(...covered), ...(stops ?? []), Math.max(...covered)])];
  const place = track && (value === "full" ? track.length : placeOf(track, Number(value) || 0));
  return (
    <div class={inline ? "field inline" : "field"}>
      <label for={id}>
        {label}
        {badge}
      </label>
      <input
        {...box}
        id={id}
        data-path={path}
        placeholder={automatic?.toString()}
        inputMode={full ? "text" : "decimal"}
        aria-invalid={paths.some((each) => enginePath(latest.value, each) === refused)}
      />
      {track && (
        <Slider
          max={track.length - (full ? 0 : 1)}
          value={Math.round(place ?? 0)}
          label={label}
          valueText={text}
          onChange={(stop) => change(track[stop] ?? "full")}
        />
      )}
      {track && marks && <Marks marks={marks} stops={track} onPick={change} />}
    </div>
  );
}
