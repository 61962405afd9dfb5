import { useMemo } from "preact/hooks";
import { Press } from "../plot/touch";
import type { Point } from "../scene/scene";
import type { Study } from "../scene/study";
import { useWorkspace } from "../workspace/context";
import type { Workspace } from "../workspace/workspace";
import { zoom } from "./actions";
import { gap, takeKey, zoomByWheel } from "./gestures";

const [degreesPerPixel, degreesPerKey, steepest] = [0.4, 6, 85];

function turnBy(workspace: Workspace, across: number, up: number): void {
  const { orbit } = workspace.store;
  const [turn, tilt] = orbit.value;
  const rounded = (angle: number) => Math.round(10 * angle) / 10;
  orbit.value = [rounded(((turn + across + 540) % 360) - 180), rounded(Math.min(Math.max(tilt + up, 0), steepest))];
}

/** Handlers for the surface. A finger orbits once it has set off sideways, so that a swipe still scrolls. Two zoom. */
export function useOrbiting(study: Study) {
  const workspace = useWorkspace();
  // A drag that began on another scene is forgotten.
  const held = useMemo(() => new Map<number, { press: Press; at: Point }>(), [workspace.store.visit.value]);
  const release = ({ pointerId }: PointerEvent) => held.delete(pointerId);
  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      held.set(event.pointerId, { press: new Press(event), at: [event.clientX, event.clientY] });
    },
    onPointerMove(event: PointerEvent) {
      const own = held.get(event.pointerId);
      if (!own) return;
      const spread = () => gap([...held.values()].map(({ at }) => at));
      const [[x, y], before] = [own.at, spread()];
      own.at = [event.clientX, event.clientY];
      if (held.size > 1) zoom(workspace, study, spread() / before || 1);
      else if (own.press.drags(event))
        turnBy(workspace, degreesPerPixel * (event.clientX - x), degreesPerPixel * (y - event.clientY));
    },
    onPointerUp: release,
    onPointerCancel: release,
    onTouchMove(event: TouchEvent) {
      const isOurs = held.size > 1 || [...held.values()].some(({ press }) => press.intent === "drag");
      if (isOurs && event.cancelable) event.preventDefault();
    },
    onWheel: (event: WheelEvent) => zoomByWheel(workspace, study, event),
    onKeyDown(event: KeyboardEvent) {
      const arrow = takeKey(workspace, study, event);
      if (Array.isArray(arrow)) turnBy(workspace, degreesPerKey * arrow[0], degreesPerKey * arrow[1]);
    },
  };
}
