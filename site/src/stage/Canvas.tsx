import { effect, signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Study } from "../scene/study";
import { useWorkspace } from "../workspace/context";
import type { Viewport } from "./camera";
import { frameOf } from "./frame";
import type { Land } from "./painter";
import { usePainter } from "./usePainter";

const pixelRatio = signal(devicePixelRatio);
(function followPixelRatio() {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followPixelRatio, { once: true });
})();

/** Whether a view has changed within the last moment. */
function useMoving(view: string): boolean {
  const [resting, setResting] = useState(view);
  useEffect(() => {
    const timer = setTimeout(() => setResting(view), 150);
    return () => clearTimeout(timer);
  }, [view]);
  return resting !== view;
}

interface CanvasProps {
  study: Study;
  land: Land;
  viewport: Viewport;
  unit: number;
  onMissing(missing: boolean): void;
}

/** The Ebitengine layer. It draws a frame when something it shows has changed, and at no other time. */
export function Canvas({ study, land, viewport, unit, onMissing }: CanvasProps) {
  const { position, watched } = useWorkspace().playback;
  const { area, window, pose } = viewport;
  const holder = useRef<HTMLDivElement>(null);
  const painter = usePainter(holder, onMissing);

  // Whole device pixels, so that the browser has no need to resample the picture.
  const scale = unit * pixelRatio.value;
  const [left, top, width, height] = [area.left, area.top, area.width, area.height].map((length) =>
    Math.round(length * scale),
  ) as [number, number, number, number];

  const view = JSON.stringify([window, pose]);
  const moving = useMoving(view);
  const pending = useRef<(() => void) | null>(null);
  useLayoutEffect(() => {
    if (!painter) return;
    const stop = effect(() => {
      if (!watched.value) return;
      const frame = { ...frameOf(study, position.value, viewport, scale), moving };
      if (study.scene.view.cloud) for (const run of study.runs) run.results.cloud.value;
      if (!pending.current) {
        requestAnimationFrame(() => {
          const paint = pending.current;
          pending.current = null;
          paint?.();
        });
      }
      pending.current = () => painter.paint(study, land, frame, width, height);
    });
    return () => {
      stop();
      pending.current &&= () => {};
    };
  }, [painter, study, view, moving, land, scale, width, height]);

  const css = (pixels: number) => `${pixels / pixelRatio.value}px`;
  return (
    <div
      class="canvas"
      ref={holder}
      style={{ left: css(left), top: css(top), width: css(width), height: css(height) }}
    />
  );
}
