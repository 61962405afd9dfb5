import { contains, type Point } from "../scene/scene";
import type { Study } from "../scene/study";
import { usualOrbit } from "../workspace/store";
import type { Workspace } from "../workspace/workspace";
import { type Viewport, zoomed } from "./camera";

export function zoom(workspace: Workspace, { outline }: Study, factor: number, centre?: Point): void {
  const { camera } = workspace.store;
  camera.value = zoomed(camera.value, outline.home, factor, centre);
}

/** Goes back to the lesson's window if that still shows everything, or else to the engine's. */
export function fitView(workspace: Workspace, { outline }: Study): void {
  const { camera, orbit } = workspace.store;
  const { onTopic, sourceLesson } = workspace.topic;
  const planned = onTopic.value ? sourceLesson.value?.variant.scene.view?.window : undefined;
  const landmarks = [outline.start, ...outline.minima.map((minimum) => minimum.at)];
  orbit.value = usualOrbit;
  camera.value = planned && landmarks.every((at) => contains(planned, at)) ? planned : outline.home;
}

/** Moves the start within the plane; given a viewport, to no more digits than one of its pixels tells apart. */
export function moveStart(
  workspace: Workspace,
  { scene, outline }: Study,
  viewport: Viewport | null,
  [u, v]: Point,
): void {
  const { set } = workspace.store;
  const pixel = viewport ? (viewport.window[0][1] - viewport.window[0][0]) / viewport.area.width : 1e-14;
  const decimals = Math.ceil(-Math.log10(pixel / 4));
  const { plane, start } = outline;
  const moved = (scene.start as number[]).map(
    (value, j) => value + (u - start[0]) * (plane.u[j] as number) + (v - start[1]) * (plane.v[j] as number),
  );
  void set(
    "start",
    moved.map((value) => Number(value.toFixed(Math.min(Math.max(decimals, 0), 100)))),
    { drag: "start" },
  );
}
