import { effect, signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Contours } from "../generated/engine";
import type { Area } from "../plot/Axes";
import { position, watched } from "../state/playback";
import type { Window } from "../state/scene";
import type { Study } from "../state/study";
import { frameOf } from "./frame";
import { usePainter } from "./usePainter";

const pixelRatio = signal(devicePixelRatio);
(function followPixelRatio() {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followPixelRatio, { once: true });
})();

/** Whether the window has changed within the last moment. */
function useMoving(window: Window): boolean {
  const [resting, setResting] = useState(String(window));
  useEffect(() => {
    const timer = setTimeout(() => setResting(String(window)), 150);
    return () => clearTimeout(timer);
  }, [String(window)]);
  return resting !== String(window);
}

interface CanvasProps {
  study: Study;
  window: Window;
  contours: Contours | null;
  area: Area;
  unit: number;
  onMissing(missing: boolean): void;
}

/** The Ebitengine layer. It draws a frame when something it shows has changed, and at no other time. */
export function Canvas({ study, window, contours, area, unit, onMissing }: CanvasProps) {
  const holder = useRef<HTMLDivElement>(null);
  const painter = usePainter(holder, onMissing);

  // Whole device pixels, so that the browser has no need to resample the picture.
  const scale = unit * pixelRatio.value;
  const [left, top, width, height] = [area.left, area.top, area.width, area.height].map((length) =>
    Math.round(length * scale),
  ) as [number, number, number, number];

  const moving = useMoving(window);
  const pending = useRef<(() => void) | null>(null);
  useLayoutEffect(() => {
    if (!painter) return;
    const stop = effect(() => {
      if (!watched.value) return;
      const frame = { ...frameOf(study, position.value, window, scale), moving };
      if (study.scene.view.cloud) for (const run of study.runs) run.results.cloud.value;
      if (!pending.current) {
        requestAnimationFrame(() => {
          const paint = pending.current;
          pending.current = null;
          paint?.();
        });
      }
      pending.current = () => painter.paint(study, contours, frame, width, height);
    });
    return () => {
      stop();
      pending.current &&= () => {};
    };
  }, [painter, study, String(window), moving, contours, scale, width, height]);

  const css = (pixels: number) => `${pixels / pixelRatio.value}px`;
  return (
    <div
      class="canvas"
      ref={holder}
      style={{ left: css(left), top: css(top), width: css(width), height: css(height) }}
    />
  );
}
