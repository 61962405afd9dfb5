// A prediction is asked over the lesson's own settings, and leaves nothing behind.

import { withChanges } from "../scene/json";
import type { Scene } from "../scene/scene";
import type { Study } from "../scene/study";
import type { Listed } from "./library";
import type { Workspace } from "./workspace";

export function createPrediction(workspace: Pick<Workspace, "history" | "notices" | "route" | "store" | "topic">) {
  const { offerUndo, recordLeaving } = workspace.history;
  const { tell } = workspace.notices;
  const { kept, openLesson, predicting, predictionVisit, untouchedLesson, visitPlace } = workspace.route;
  const { load, shownScene, study, visit, whenEdited, whenShown } = workspace.store;
  const { lessonChanged } = workspace.topic;

  /** The study that the prediction itself has shown last. If another is on screen, the user has edited it. */
  let asked: Study | null = null;

  function markVisit(): void {
    asked = study.value;
    predictionVisit.value = visit.value;
  }

  /** The same scene, tilted as the one on screen is. */
  function tiltedAlike(scene: Scene): Scene {
    const { surface, heights, orbit } = (shownScene() as Scene).view;
    return surface ? { ...scene, view: { ...scene.view, surface, heights, orbit } } : scene;
  }

  async function askPrediction({ key: id, variants: [{ scene }] }: Listed): Promise<void> {
    await whenEdited();
    if (untouchedLesson.value) return markVisit();
    // On the way back from the answer, the changes on screen are the prediction's and not the user's.
    const [wasChanged, tilted] = [lessonChanged.value && !predicting.value, tiltedAlike(scene)];
    const refusal = await (tilted === scene
      ? openLesson(id, undefined, markVisit)
      : load({ ...tilted, lesson: id }, undefined, markVisit));
    if (!refusal && wasChanged) tell({ key: "page.restored" });
  }

  /** The experiment runs only once an answer is chosen. */
  async function runPrediction({ key: id, variants: [{ scene: before }], predict }: Listed): Promise<void> {
    if (!predict) return;
    const changes = Object.entries(predict.changes).map(([path, value]) => ({ path, value }));
    const after = withChanges(tiltedAlike(before), changes);
    const runs = [...after.runs, ...before.runs.filter((_, index) => index === predict.compare)];
    await load({ ...after, runs, lesson: id }, undefined, markVisit);
  }

  async function closePrediction({ key: id }: Listed): Promise<void> {
    await whenEdited();
    // An answer's experiment may still be loading, and would open the prediction again.
    await whenShown();
    const edited = study.value === asked ? undefined : shownScene();
    if (untouchedLesson.value && !kept.has(id)) predictionVisit.value = -1;
    else await visitPlace(id);
    if (!edited) return;
    recordLeaving(edited);
    offerUndo({ key: "page.predictionClosed" });
  }

  return { askPrediction, runPrediction, closePrediction };
}
