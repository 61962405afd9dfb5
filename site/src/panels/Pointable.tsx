import { useRef } from "preact/hooks";
import { Press } from "../plot/touch";
import type { Size } from "../plot/useSize";
import type { Point } from "../scene/scene";
import type { Pointing } from "./kind";

/** Lies over a figure, and passes on clicks, taps and drags, but no swipe that scrolls. */
export function Pointable({ size, pointing }: { size: Size; pointing: Pointing }) {
  const held = useRef<{ press: Press; from: Point; begun: boolean }>(null);
  const pointOf = (event: PointerEvent): Point => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    return [
      ((event.clientX - box.left) / box.width) * size.width,
      ((event.clientY - box.top) / box.height) * size.height,
    ];
  };
  const begin = () => {
    if (!held.current || held.current.begun) return;
    held.current.begun = true;
    pointing.down?.(held.current.from);
  };
  return (
    <div
      class="pointable"
      style={{ cursor: pointing.cursor }}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        held.current = { press: new Press(event), from: pointOf(event), begun: false };
        if (held.current.press.intent === "drag") begin();
      }}
      onPointerMove={(event) => {
        if (!held.current?.press.drags(event)) return;
        begin();
        pointing.move?.(pointOf(event));
      }}
      onPointerUp={(event) => {
        if (held.current && held.current.press.intent !== "scroll") {
          begin();
          pointing.up?.(pointOf(event));
        }
        held.current = null;
      }}
      onPointerCancel={() => {
        held.current = null;
      }}
      onTouchMove={(event) => held.current?.begun && event.preventDefault()}
    />
  );
}
