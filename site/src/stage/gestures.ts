import { useMemo } from "preact/hooks";
import { Press } from "../plot/touch";
import type { Point } from "../scene/scene";
import type { Study } from "../scene/study";
import { useWorkspace } from "../workspace/context";
import type { Workspace } from "../workspace/workspace";
import { fitView, moveStart, zoom } from "./actions";
import { panned, type Viewport } from "./camera";

export const arrows: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const middle = (points: Point[]): Point =>
  [0, 1].map((j) => points.reduce((sum, point) => sum + (point[j] as number), 0) / points.length) as Point;

export const gap = ([a, b]: Point[]): number => (a && b ? Math.hypot(a[0] - b[0], a[1] - b[1]) : 1);

export function zoomByWheel(workspace: Workspace, study: Study, event: WheelEvent, centre?: Point): void {
  const { embedded } = workspace.options;
  // In someone else's page the wheel scrolls that page.
  if (embedded.value && !event.ctrlKey) return;
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
  zoom(workspace, study, Math.exp(-pixels * (event.ctrlKey ? 0.006 : 0.002)), centre);
}

/** Zooms or fits for those keys. It returns an arrow's direction, true for any other key that it took, or else false. */
export function takeKey(workspace: Workspace, study: Study, event: KeyboardEvent): Point | boolean {
  const arrow = arrows[event.key];
  const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[event.key];
  if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || factor || event.key === "0")) return false;
  event.preventDefault();
  event.stopPropagation();
  if (factor) zoom(workspace, study, factor);
  else if (!arrow) fitView(workspace, study);
  return arrow ?? true;
}

/** A press on the start's ring, and how many pixels off its centre it landed. */
interface Grip {
  press: Press;
  offset: Point;
}

/** Handlers for an element that covers the plotting area: drag the start, pan, pinch, wheel, keys and hover. */
export function useGestures(study: Study, viewport: Viewport, onHover: (at: Point | null) => void) {
  const workspace = useWorkspace();
  const { camera, visit } = workspace.store;
  // A drag that began on another scene is forgotten. This one may even be hidden, and have no size to measure by.
  const drag = useMemo(() => ({ pointers: new Map<number, Point>(), grip: null as Grip | null }), [visit.value]);
  const { area, window, x, y } = viewport;

  // Measured against the element's box, so that no zoom or CSS scaling around it matters.
  const pixelOf = (event: MouseEvent): Point => {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    return [
      area.left + ((event.clientX - box.left) / box.width) * area.width,
      area.top + ((event.clientY - box.top) / box.height) * area.height,
    ];
  };
  const inPlane = ([px, py]: Point): Point => [x.invert(px), y.invert(py)];

  const pan = (pixels: Point) => {
    const [[u0, u1], [v0, v1]] = camera.value;
    camera.value = panned(camera.value, [
      (-pixels[0] / area.width) * ((window[0][1] - window[0][0]) / (u1 - u0)),
      (pixels[1] / area.height) * ((window[1][1] - window[1][0]) / (v1 - v0)),
    ]);
  };

  const release = (event: PointerEvent) => {
    drag.pointers.delete(event.pointerId);
    drag.grip = null;
  };

  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      const pixel = pixelOf(event);
      const [u, v] = study.outline.start;
      const onStart = (event.target as Element).closest(".start") && drag.pointers.size === 0;
      drag.grip = onStart ? { press: new Press(event), offset: [x(u) - pixel[0], y(v) - pixel[1]] } : null;
      drag.pointers.set(event.pointerId, pixel);
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      onHover(onStart ? null : inPlane(pixel));
    },
    onPointerMove(event: PointerEvent) {
      const pixel = pixelOf(event);
      const dragging = drag.pointers.has(event.pointerId);
      onHover(dragging || event.target !== event.currentTarget ? null : inPlane(pixel));
      if (!dragging) return;
      const grip = drag.grip?.press.drags(event) && drag.grip;
      if (event.pointerType !== "mouse" && !grip && drag.pointers.size < 2) {
        // One finger scrolls the page, unless it sets off sideways from the ring. Two move the map.
        drag.pointers.set(event.pointerId, pixel);
        return;
      }
      if (grip) {
        const margin = 12;
        const px = Math.min(Math.max(pixel[0] + grip.offset[0], area.left + margin), area.left + area.width - margin);
        const py = Math.min(Math.max(pixel[1] + grip.offset[1], area.top + margin), area.top + area.height - margin);
        return moveStart(workspace, study, viewport, inPlane([px, py]));
      }
      const before = [...drag.pointers.values()];
      const after = [...drag.pointers.set(event.pointerId, pixel).values()];
      const [from, to] = [middle(before), middle(after)];
      if (gap(before) > 0 && gap(after) > 0) zoom(workspace, study, gap(after) / gap(before), inPlane(from));
      pan([to[0] - from[0], to[1] - from[1]]);
    },
    onPointerUp: release,
    onPointerCancel(event: PointerEvent) {
      release(event);
      onHover(null);
    },
    onTouchMove(event: TouchEvent) {
      const isOurs = event.touches.length > 1 || drag.grip?.press.intent === "drag";
      if (isOurs && event.cancelable) event.preventDefault();
    },
    onPointerLeave(event: PointerEvent) {
      if (event.pointerType !== "touch") onHover(null);
    },
    onBlur: () => onHover(null),
    onWheel: (event: WheelEvent) => zoomByWheel(workspace, study, event, inPlane(pixelOf(event))),
    onKeyDown(event: KeyboardEvent) {
      const taken = takeKey(workspace, study, event);
      if (!taken) return;
      const arrow = taken === true ? undefined : taken;
      const [u, v] = study.outline.start;
      const stride = event.shiftKey ? 2 : 12;
      if (arrow && (event.target as Element).closest(".start")) {
        return moveStart(workspace, study, viewport, inPlane([x(u) + stride * arrow[0], y(v) - stride * arrow[1]]));
      }
      if (arrow) pan([-3 * stride * arrow[0], 3 * stride * arrow[1]]);
      onHover(middle([0, 1].map((end) => camera.value.map((side) => side[end]) as Point)));
    },
  };
}
