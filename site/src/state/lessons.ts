// The lesson that the scene on screen came from.
import { computed } from "@preact/signals";
import { findLesson } from "./library";
import { study } from "./store";

const origin = computed(() => study.value?.scene.lesson ?? "");
export const sourceLesson = computed(() => findLesson(origin.value));

/** Whether that lesson's words still describe the problem on screen. */
export const onTopic = computed(() => {
  const [planned, shown] = [sourceLesson.value?.variant.scene.problem, study.value?.scene.problem];
  const sameTable = ["csv", "dataset"].every((name) => planned?.data?.[name] === shown?.data?.[name]);
  return planned?.kind === shown?.kind && String(planned?.terms) === String(shown?.terms) && sameTable;
});
