// The lesson that the scene on screen came from.
import { computed } from "@preact/signals";
import { findLesson } from "./library";
import { study } from "./store";

const origin = computed(() => study.value?.scene.lesson ?? "");
export const sourceLesson = computed(() => findLesson(origin.value));

/** A lesson whose own links change the formula is about more than one. */
const setsFormulas = computed(() => {
  const { lesson, variant } = sourceLesson.value ?? {};
  const texts = [lesson?.lead, lesson?.body, lesson?.checks, lesson?.tasks, variant?.lead, variant?.body];
  return /set:.*problem\.terms/.test(JSON.stringify(texts));
});

/** Whether that lesson's words still describe the problem on screen. */
export const onTopic = computed(() => {
  const [planned, shown] = [sourceLesson.value?.variant.scene.problem, study.value?.scene.problem];
  const sameTable = ["csv", "dataset"].every((name) => planned?.data?.[name] === shown?.data?.[name]);
  const sameFormula = String(planned?.terms) === String(shown?.terms) || setsFormulas.value;
  return planned?.kind === shown?.kind && sameFormula && sameTable;
});
