import { effect, signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Contours } from "../engine/jobs";
import type { Area } from "../plot/Axes";
import { notice } from "../state/notice";
import { position, watched } from "../state/playback";
import type { Window } from "../state/scene";
import type { Study } from "../state/study";
import { frameOf } from "./frame";
import { openStage } from "./host";
import { Painter } from "./painter";

const pixelRatio = signal(devicePixelRatio);
(function followPixelRatio() {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followPixelRatio, { once: true });
})();

interface CanvasProps {
  study: Study;
  window: Window;
  contours: Contours | null;
  area: Area;
  unit: number;
}

/** The Ebitengine layer. It draws a frame when something it shows has changed, and at no other time. */
export function Canvas({ study, window, contours, area, unit }: CanvasProps) {
  const holder = useRef<HTMLDivElement>(null);
  const [painter, setPainter] = useState<Painter>();
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const mostAttempts = 5;
    const retry = () => setTimeout(() => setAttempt(Math.min(attempt + 1, mostAttempts)), 200);
    const opening = openStage(holder.current as HTMLElement, retry).catch((cause) => {
      notice.value = { key: "page.loadFailed", args: { cause: String(cause) } };
    });
    opening.then((host) => {
      if (host) setPainter(new Painter(host));
      if (host === null) notice.value = { key: "page.noWebGL" };
    });
    return () => {
      setPainter(undefined);
      opening.then((host) => host?.close());
    };
  }, [attempt]);

  // Whole device pixels, so that the browser has no need to resample the picture.
  const scale = unit * pixelRatio.value;
  const [left, top, width, height] = [area.left, area.top, area.width, area.height].map((length) =>
    Math.round(length * scale),
  ) as [number, number, number, number];

  const pending = useRef<(() => void) | null>(null);
  useLayoutEffect(() => {
    if (!painter) return;
    const stop = effect(() => {
      if (!watched.value) return;
      const frame = frameOf(study, position.value, window, scale);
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
  }, [painter, study, String(window), contours, scale, width, height]);

  const css = (pixels: number) => `${pixels / pixelRatio.value}px`;
  return (
    <div
      class="canvas"
      ref={holder}
      style={{ left: css(left), top: css(top), width: css(width), height: css(height) }}
    />
  );
}
