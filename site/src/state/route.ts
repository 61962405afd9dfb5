import { computed, signal } from "@preact/signals";
import type { Fault } from "../text/catalogue";
import { findLesson, frontPage, onTopic, sceneOf } from "./lessons";
import { notice } from "./notice";
import { readFragment } from "./options";
import type { Scene, Window } from "./scene";
import { camera, load, shownScene, study } from "./store";
import type { Study } from "./study";

const fragment = readFragment();

/** The lesson whose words to show until the engine is ready. */
export const requestedLesson = fragment.has("scene") ? "" : (fragment.get("lesson") ?? frontPage);

const opened = signal<{ study: Study | null; camera: Window } | null>(null);

/** The name of the lesson on screen, so long as nothing in it has been changed. */
export const untouchedLesson = computed(() =>
  opened.value?.study === study.value && opened.value?.camera === camera.value ? study.value?.scene.lesson : undefined,
);

export async function openLesson(name: string, at?: number): Promise<Fault | null> {
  const lesson = [name, name.split("/")[0] as string].find(findLesson) ?? frontPage;
  const refusal = await load({ ...sceneOf(lesson), lesson }, at, () => {
    opened.value = { study: study.value, camera: camera.value };
  });
  if (lesson !== name && !refusal)
    notice.value = {
      key: lesson === frontPage ? "page.unknownLesson" : "embed.noLesson",
      args: { id: name.slice(0, 60) },
    };
  return refusal;
}

const edited = new Map<string, Scene>();

/** Goes to a lesson as it was left, so that leafing through the course loses no edit. */
export function visitLesson(name: string): void {
  const scene = shownScene();
  if (scene?.lesson && onTopic.value && !untouchedLesson.value) edited.set(scene.lesson, scene);
  else edited.delete(scene?.lesson ?? "");
  const kept = edited.get(name);
  void (kept ? load(kept) : openLesson(name));
}
