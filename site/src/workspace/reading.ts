// Going through the parts of a lesson, and from a part to its whole figure and back.

import { computed, untracked } from "@preact/signals";
import { partsOf } from "../scene/parts";
import type { Scene } from "../scene/scene";
import { isOwn, type Listed, type PartTopic, placeName, sceneOf, type Topic, topicOfPart } from "./library";
import { ownPlace } from "./route";
import type { Workspace } from "./workspace";

const labelsOf = ({ runs }: Scene): string => runs.map(({ label }) => label).join("\n");

export function createReading(
  workspace: Pick<Workspace, "library" | "life" | "options" | "route" | "store" | "topic">,
) {
  const { findLesson, firstPartOf } = workspace.library;
  const { presenting } = workspace.options;
  const { currentPlace, exploring, hasOwnScene, listed, openLesson, readPlace, untouchedLesson } = workspace.route;
  const { checking, study } = workspace.store;
  const { sourceLesson } = workspace.topic;

  // A built-in lesson names its runs in the reader's language, so it is opened again when that changes.
  workspace.life.effect(() => {
    const [topic, shown] = [sourceLesson.value, study.value?.scene];
    if (!topic || !shown || isOwn(topic.lesson) || checking.value || untouchedLesson.value !== currentPlace.value)
      return;
    if (labelsOf(sceneOf(topic)) !== labelsOf(shown)) untracked(() => void openLesson(placeName(topic)));
  });

  const ifRead = (topic?: Topic) => (topic?.part && !exploring.value ? (topic as PartTopic) : undefined);

  /** The part whose scene is on screen, while it is being read. */
  const partShown = computed(() => ifRead(sourceLesson.value)?.part);

  /** The part that is being read. From one part to the next, its words are shown at once, and its scene a moment later. */
  const beingRead = computed(() => {
    const wanted = partShown.value || !study.value ? ifRead(findLesson(currentPlace.value)) : undefined;
    return wanted ?? ifRead(sourceLesson.value);
  });

  /** Where Next stops in a lesson. A talk also stops at the answer to each check, and leaves the homework out. */
  const stopsOf = (lesson: Listed): string[] =>
    partsOf(lesson)
      .filter(({ task }) => !task || !presenting.value)
      .flatMap((part) => {
        const hasAnswer = part.predict || (part.check && presenting.value);
        return (hasAnswer ? [false, true] : [false]).map((answered) => placeName(topicOfPart(lesson, part, answered)));
      });

  /** The place that Next or Back leads to. From a whole figure, Next leads to the first part about it. */
  function neighbourPart(by: 1 | -1): string | undefined {
    const here = findLesson(currentPlace.value);
    const index = listed.value.findIndex(({ key }) => key === here?.lesson.key);
    const around = listed.value.slice(Math.max(index - 1, 0), index + 2);
    const stops = [...(index <= 0 && hasOwnScene.value ? [ownPlace] : []), ...around.flatMap(stopsOf)];
    if (!here) return by > 0 ? stops.find((stop) => stop !== ownPlace) : undefined;
    const nearest = [
      placeName(here),
      placeName({ ...here, answered: false }),
      firstPartOf(`${here.lesson.key}/${here.variant.id}`),
      firstPartOf(here.lesson.key),
    ].find((place) => stops.includes(place));
    return stops[stops.indexOf(nearest ?? "") + (here.part || by < 0 ? by : 0)];
  }

  function turnPart(by: 1 | -1): void {
    const next = neighbourPart(by);
    if (next !== undefined) void readPlace(next);
  }

  /** Leads from a whole figure back to its part, or else to the nearest one. */
  async function backToLesson(): Promise<void> {
    const here = findLesson(currentPlace.value);
    if (here?.part) exploring.value = false;
    else if (here) {
      const { lesson, variant, task } = here;
      const parts = partsOf(lesson);
      const part = parts.find((one) => (task ? one.task === task : one.variant === variant)) ?? parts[0];
      if (part) await readPlace(placeName(topicOfPart(lesson, part)));
    }
  }

  return { beingRead, partShown, neighbourPart, turnPart, backToLesson };
}
