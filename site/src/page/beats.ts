// A clicker alone goes through a lesson: its picture, its prediction and its checks, each with its answer, and on to the next slide.

import { firstScreen, leadOf } from "../figure/views";
import type { Beat } from "../workspace/beat";
import { perWorkspace } from "../workspace/context";

export const beatsOf = perWorkspace((workspace) => {
  const { reached } = workspace.beat;
  const { askPrediction, closePrediction, runPrediction } = workspace.prediction;
  const { currentPlace, predicting, turnSlide } = workspace.route;
  const { enlarge } = workspace.screen;
  const { study, whenEdited } = workspace.store;
  const { onTopic, sourceLesson } = workspace.topic;

  function beatsHere(): Beat[] {
    const [current, topic] = [study.value, onTopic.value ? sourceLesson.value : undefined];
    const lead = current && leadOf(workspace, current, firstScreen(workspace, current));
    const hasTheorem = typeof lead === "number" && current?.scene.view.panels[lead]?.kind === "theorem";
    const asks = topic && topic.variant === topic.lesson.variants[0] ? topic.lesson : undefined;
    const kinds = [
      hasTheorem ? (["measured", "bound"] as const) : [],
      "picture" as const,
      asks?.predict ? (["predict", "predicted"] as const) : [],
    ].flat();
    return [
      ...kinds.map((kind) => ({ kind })),
      ...(asks?.checks ?? []).flatMap((_, check): Beat[] => [
        { kind: "check", check },
        { kind: "checked", check },
      ]),
    ];
  }

  /** A prediction may change which panel leads, so a slide keeps the beats that it began with. */
  let beats: Beat[] = [];

  async function arriveAt(index: number): Promise<void> {
    const [beat, lesson] = [beats[index] as Beat, sourceLesson.value?.lesson];
    reached.value = { place: currentPlace.value, index, beat };
    if (!lesson) return;
    if (beat.kind === "predict" || beat.kind === "check") enlarge(undefined);
    if (beat.kind === "predict") await askPrediction(lesson);
    else if (beat.kind === "predicted") await runPrediction(lesson);
    else if (predicting.value) await closePrediction(lesson);
  }

  async function turn(by: number): Promise<void> {
    await whenEdited();
    const from = reached.value?.place === currentPlace.value ? reached.value.index : 0;
    if (from === 0) beats = beatsHere();
    if (beats[from + by]) return arriveAt(from + by);
    if (!(await turnSlide(by))) return;
    reached.value = null;
    // Going back lands on the last beat of the slide before, so that one press undoes an accidental press forward.
    if (by < 0) {
      beats = beatsHere();
      await arriveAt(beats.length - 1);
    }
  }

  let turning = Promise.resolve();

  /** Quick presses all count, in order. */
  function turnBeat(by: number): void {
    turning = turning.then(() => turn(by));
  }

  return { turnBeat };
});
