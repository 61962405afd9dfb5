import { findLesson } from "../state/library";
import { adopted } from "../state/portable";
import { openLesson } from "../state/route";
import type { Scene } from "../state/scene";
import { load } from "../state/store";
import type { Fault } from "../text/catalogue";

/** Shows a scene from a link or a file. */
export async function loadSaved(saved: unknown, at?: number): Promise<Fault | null> {
  const scene = await adopted(saved);
  const { lesson, ...settings } = (scene ?? {}) as Scene;
  const topic = scene === saved ? undefined : findLesson(lesson ?? "");
  if (lesson && JSON.stringify(topic?.variant.scene) === JSON.stringify(settings)) return openLesson(lesson, at);
  return load(scene, at);
}
