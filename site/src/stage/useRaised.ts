import { useEffect, useState } from "preact/hooks";
import { reducedMotion } from "../platform/media";
import { useWorkspace } from "../workspace/context";

const duration = 650;

/** How far the map has been tilted into a surface, from 0 to 1. It glides there, unless a whole new scene has come. */
export function useRaised(wanted: boolean): number {
  const { visit } = useWorkspace().store;
  const goal = Number(wanted);
  const [{ share, during }, setState] = useState({ share: goal, during: visit.value });
  const jumps = during !== visit.value || reducedMotion.value;
  useEffect(() => {
    if (jumps) return setState({ share: goal, during: visit.peek() });
    if (share === goal) return;
    const began = performance.now();
    let request = requestAnimationFrame(function tick() {
      const moved = Math.min((performance.now() - began) / duration, Math.abs(goal - share));
      const isThere = moved === Math.abs(goal - share);
      setState({ share: isThere ? goal : share + Math.sign(goal - share) * moved, during });
      if (!isThere) request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [goal, visit.value]);
  return jumps ? goal : share * share * (3 - 2 * share);
}
