import { useRef } from "preact/hooks";
import { Press } from "../plot/touch";

interface SliderProps {
  max: number;
  value: number;
  step?: "any";
  label: string;
  valueText: string;
  onChange(value: number): void;
  onKeyDown?(event: KeyboardEvent): void;
}

/** How far from the thumb's middle a finger still has hold of it, in pixels. */
const thumbReach = 28;

/**
 * A range input from 0 to `max`. Browsers move one as soon as a finger lands on it, so its changes
 * are held back until the touch proves to be a tap, or a drag of the thumb.
 */
export function Slider({ max, value, step, label, valueText, onChange, onKeyDown }: SliderProps) {
  const touch = useRef<{ press: Press; onThumb: boolean; heldBack?: number }>(null);
  return (
    <input
      type="range"
      min={0}
      max={max}
      step={step}
      value={value}
      aria-label={label}
      aria-valuetext={valueText}
      onPointerDown={(event) => {
        const { left, width } = event.currentTarget.getBoundingClientRect();
        const onThumb = Math.abs(event.clientX - left - (width * value) / max) < thumbReach;
        touch.current = event.pointerType === "mouse" ? null : { press: new Press(event), onThumb };
      }}
      onPointerMove={(event) => touch.current?.press.drags(event)}
      onPointerCancel={() => touch.current?.press.scrolls()}
      onPointerUp={() => {
        if (touch.current?.press.intent !== "unknown") return;
        if (touch.current.heldBack !== undefined) onChange(touch.current.heldBack);
        touch.current = null;
      }}
      onTouchEnd={() => setTimeout(() => (touch.current = null))}
      onInput={({ currentTarget: input }) => {
        const own = touch.current;
        if (!own || (own.onThumb && own.press.intent === "drag")) return onChange(input.valueAsNumber);
        own.heldBack = input.valueAsNumber;
        input.valueAsNumber = value;
      }}
      onKeyDown={onKeyDown}
    />
  );
}
