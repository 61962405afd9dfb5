import { useEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../platform/media";

const duration = 800;

/** Numbers on their way to a goal. When the goal changes they glide there if `glides` is set, and jump otherwise. */
export function useGlide(goal: number[], glides: boolean): { now: number[]; from: number[] } {
  const { current: trip } = useRef({ from: goal, now: goal, goal, began: 0 });
  const [, redraw] = useState({});
  if (String(goal) !== String(trip.goal)) {
    Object.assign(trip, { from: glides && !reducedMotion.peek() ? trip.now : goal, goal, began: performance.now() });
  }
  const share = (performance.now() - trip.began) / duration;
  if (share >= 1) trip.from = trip.goal;
  const eased = share * share * (3 - 2 * share);
  const isThere = trip.from === trip.goal;
  trip.now = isThere ? goal : trip.from.map((from, i) => from + eased * ((goal[i] as number) - from));
  useEffect(() => {
    if (isThere) return;
    const request = requestAnimationFrame(() => redraw({}));
    return () => cancelAnimationFrame(request);
  });
  return trip;
}
