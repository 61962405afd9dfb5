import type { ComponentChildren } from "preact";
import { useContext, useId } from "preact/hooks";
import type { StepMark } from "../generated/engine";
import { Plain } from "../plot/plain";
import { withChanges } from "../scene/json";
import type { CheckedPath, Path, PathTo } from "../scene/paths";
import { enginePath, valueAt } from "../scene/paths";
import type { Scene } from "../scene/scene";
import { t } from "../text/catalogue";
import { formatNumber, parseNumber } from "../text/numbers";
import { useWorkspace } from "../workspace/context";
import { Marks } from "./Marks";
import { Slider } from "./Slider";
import { placeOf } from "./stops";
import { useDraft } from "./useDraft";

export interface NumberFieldProps {
  /** The fields of the scene that it sets, all to one value. */
  paths: PathTo<number>[];
  /** The fields that keep their ratio to one of those. */
  followers?(path: string): CheckedPath[];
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

function changesOf(scene: Scene, path: Path, value: unknown, followers: Path[], terms = 1) {
  const amount = (setting: unknown) => (setting === "full" ? terms : Number(setting));
  const factor = amount(value) / amount(valueAt(scene, path));
  const scaled = (other: Path) => {
    const next = Number((amount(valueAt(scene, other)) * factor).toPrecision(10));
    return { path: other, value: /(batch|steps|epochs)$/.test(other) ? Math.max(Math.round(next), 1) : next };
  };
  return [{ path, value }, ...(factor > 0 && Number.isFinite(factor) ? followers.map(scaled) : [])];
}

/** A typed field and, with stops, a slider. Both show the scene's value and hold none of their own. */
export function NumberField(props: NumberFieldProps) {
  const workspace = useWorkspace();
  const { notice } = workspace.notices;
  const { edit, latest, study } = workspace.store;
  const { paths, followers = () => [], label, badge, whole = false, stops, marks, full, automatic, inline } = props;
  const id = useId();
  const isPlain = useContext(Plain);
  const path = paths[0] as Path;
  const value = valueAt(latest.value, path);
  const text = value === "full" ? t("control.full") : String(value ?? "");
  const change = (next: unknown, drag?: string) => {
    const terms = study.peek()?.outline.terms;
    const changes = (scene: Scene) => paths.flatMap((each) => changesOf(scene, each, next, followers(each), terms));
    return edit((scene) => withChanges(scene, changes(scene)), { drag });
  };
  const box = useDraft({
    id: String(paths),
    saved: text,
    // Text that is not a number goes to the engine unchanged, so that the refusal can name the field.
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
      {isPlain && track ? (
        <output id={id} aria-live="off">
          {typeof value === "number" ? formatNumber(value, 4) : text}
        </output>
      ) : (
        <input
          {...box}
          id={id}
          data-path={path}
          placeholder={automatic?.toString()}
          inputMode={full ? "text" : "decimal"}
          aria-invalid={paths.some((each) => enginePath(latest.value, each) === refused)}
        />
      )}
      {track && (
        <Slider
          max={track.length - (full ? 0 : 1)}
          value={Math.round(place ?? 0)}
          label={label}
          valueText={text}
          onChange={(stop) => change(track[stop] ?? "full", String(paths))}
        />
      )}
      {track && marks && <Marks marks={marks} stops={track} onPick={isPlain ? undefined : (size) => change(size)} />}
    </div>
  );
}
