import { findLesson, isOwn, visitors } from "../state/library";
import { portable } from "../state/portable";
import { untouchedLesson } from "../state/route";
import type { Scene } from "../state/scene";
import { addressFields, type Fields } from "./link";

/** The fields of a link to the scene on screen. This browser knows the lessons of its courses by name, and others do not. */
export async function fieldsOf(scene: Scene, reader: "this browser" | "anyone"): Promise<Fields> {
  const [lesson, topic] = [untouchedLesson.value, findLesson(scene.lesson ?? "")];
  const travels = topic && (reader === "anyone" ? isOwn(topic.lesson) : visitors.value.includes(topic.lesson));
  if (!travels) return lesson ? { lesson } : addressFields(scene);
  return addressFields(portable(lesson ? { ...topic.variant.scene, lesson } : scene));
}
