import { useRef } from "preact/hooks";
import type { Window } from "../scene/scene";
import type { Study } from "../scene/study";
import { useWorkspace } from "../workspace/context";
import { useGlide } from "./useGlide";

const windowOf = (ends: number[]) => [ends.slice(0, 2), ends.slice(2)] as Window;

/**
 * The camera's window, and how far the map is raised into a surface, from 0 to 1. Both glide from part to part over one
 * landscape. `swept` holds every window on the way, so that one set of contours serves the whole glide.
 */
export function useShot(study: Study, isRaised: boolean, isPlain: boolean) {
  const { camera, visit } = useWorkspace().store;
  const last = useRef({ study, visit: visit.value });
  const before = last.current;
  last.current = { study, visit: visit.value };
  const goesOn = isPlain && before.study.problemId === study.problemId;
  const [raised = 0] = useGlide([Number(isRaised)], goesOn || before.visit === visit.value).now;
  const goal = camera.value.flat();
  // A drag or a zoom leaves the scene as it is, and must not lag.
  const { now, from } = useGlide(goal, goesOn && before.study.scene !== study.scene);
  const swept = goal.map((end, i) => (i % 2 ? Math.max : Math.min)(end, from[i] as number));
  return { raised, window: windowOf(now), swept: windowOf(swept) };
}
