// Within the page a scene names its lesson. Outside it, a scene holds a lesson that is not built in, whole.

import { digest } from "../platform/digest";
import type { FirstLesson } from "../scene/essays";
import { inOrder } from "../scene/json";
import { upgradedLesson } from "../scene/migrations";
import type { Scene } from "../scene/scene";
import { Fault } from "../text/catalogue";
import { documentOf, isOwn, nameOf } from "./library";
import type { Workspace } from "./workspace";

/** A lesson in a scene may leave out its id, and its variants if that scene is its only one. */
function completed({ controls, ...lesson }: Partial<FirstLesson> & { controls?: unknown }, scene: object): FirstLesson {
  const variants = lesson.variants ? { controls } : { variants: [{ id: "main", scene, controls }] };
  return { id: `lesson-${digest(lesson.title, 8)}`, ...lesson, ...variants } as FirstLesson;
}

export function createPortable(workspace: Pick<Workspace, "library" | "queries">) {
  const { findLesson, lessons, visitors } = workspace.library;
  const { ask } = workspace.queries;

  function portable(scene: Scene): Scene {
    const topic = findLesson(scene.lesson ?? "");
    if (!topic) return scene;
    if (!isOwn(topic.lesson)) return { ...scene, lesson: nameOf(topic.lesson, topic.variant) };
    return { ...scene, lesson: documentOf(topic.lesson) as never, variant: topic.variant.id };
  }

  /** The lesson that is known already and is the same as this one. */
  const twinOf = (lesson: FirstLesson) =>
    [...lessons.value.filter(isOwn), ...visitors.value].find(
      (other) =>
        other.id === lesson.id && JSON.stringify(documentOf(other), inOrder) === JSON.stringify(lesson, inOrder),
    );

  /** Has the engine check a lesson that a scene holds, and returns the scene with that lesson's name in its place. */
  async function adopted(candidate: unknown): Promise<unknown> {
    const { lesson: given, variant, ...scene } = (candidate ?? {}) as Record<string, unknown>;
    if (given?.constructor !== Object) return candidate;
    const lesson = completed(given, scene);
    // One that is being written may be unfinished, and must still open in the browser that holds it.
    let listed = twinOf(lesson);
    if (!listed) {
      await ask({ job: "checkLesson", args: { text: JSON.stringify(lesson) } });
      listed = twinOf(upgradedLesson(lesson));
    }
    if (!listed) {
      listed = { ...upgradedLesson(lesson), key: `${lesson.id}.${digest(lesson, 8)}` };
      visitors.value = [...visitors.value, listed];
    }
    const name = variant === undefined || variant === lesson.variants[0].id ? listed.key : `${listed.key}/${variant}`;
    if (!findLesson(name)) throw new Fault({ key: "embed.noLesson", args: { id: String(variant).slice(0, 60) } });
    return { ...scene, lesson: name };
  }

  return { portable, adopted };
}
