import { findLesson } from "../state/library";
import { notice } from "../state/notice";
import { adopted } from "../state/portable";
import { openLesson } from "../state/route";
import { type Scene, withValue } from "../state/scene";
import { load } from "../state/store";
import type { Fault } from "../text/catalogue";

/** Shows a scene from a link or a file. One that was saved with a row of totals among its data opens without that row. */
export async function loadSaved(saved: unknown, at?: number): Promise<Fault | null> {
  const scene = await adopted(saved);
  const { lesson, ...settings } = (scene ?? {}) as Scene;
  const topic = scene === saved ? undefined : findLesson(lesson ?? "");
  if (lesson && JSON.stringify(topic?.variant.scene) === JSON.stringify(settings)) return openLesson(lesson, at);
  const refusal = await load(scene, at);
  if (refusal?.key !== "table.total" && refusal?.key !== "table.sums") return refusal;
  const again = await load(withValue(scene, "problem.data.dropRows", true), at);
  if (!again) notice.value = { key: "page.totalDropped", args: refusal.args };
  return again;
}
