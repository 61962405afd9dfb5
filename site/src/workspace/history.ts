// Undo and Redo. Every edit is a step, and so is every scene that takes the place of the user's work. Going to another lesson is not a step.

import { computed, signal } from "@preact/signals";
import type { Scene } from "../scene/scene";
import type { Message } from "../text/message";
import { isEdit, type Load, type Shown } from "./changes";
import type { Workspace } from "./workspace";

/** What a place of the course holds. Without a scene, that is its lesson as it ships. */
interface State {
  place: string;
  scene?: Scene;
}

interface Step {
  before: State;
  after: State;
  drag?: string;
  press?: number;
  time: number;
}

const mostSteps = 100;
/** After a rest of so many milliseconds, moving the same slider by keys again is another step. */
const keyRest = 1200;

export function createHistory(workspace: Pick<Workspace, "drafts" | "host" | "life" | "notices" | "route" | "store">) {
  const { host, life } = workspace;
  const { forgetDrafts } = workspace.drafts;
  const { notice, tell } = workspace.notices;
  const { kept, lessonAsShipped, openLesson, placeOf, untouchedLesson } = workspace.route;
  const { loadInTurn, onShown, shownScene, study, whenEdited } = workspace.store;

  const past = signal<Step[]>([]);
  const future = signal<Step[]>([]);

  const canUndo = computed(() => past.value.length > 0 || Boolean(notice.value?.undo));
  const canRedo = computed(() => future.value.length > 0);

  /** The step that the latest change made, if it made one. */
  let latestStep: Step | undefined;

  /** Counts the presses of the pointer. `press` is the latest, unless a key was pressed after it. */
  let presses = 0;
  let press: number | undefined;
  host.on("pointerdown", () => (press = ++presses), life.signal);
  host.on("keydown", () => (press = undefined), life.signal);

  function stateOnScreen(): State {
    const scene = shownScene() as Scene;
    return { place: placeOf(scene), scene: untouchedLesson.value ? undefined : scene };
  }

  function add(before: State, drag?: string): void {
    const [last, now] = [past.value.at(-1), { after: stateOnScreen(), press, time: performance.now() }];
    const isOneGesture = last && last.press === press && (press !== undefined || now.time - last.time < keyRest);
    const goesOn = drag && isOneGesture && last.drag === drag && future.value.length === 0;
    latestStep = goesOn && last.after.place === before.place ? Object.assign(last, now) : { before, drag, ...now };
    if (latestStep !== last) past.value = [...past.value.slice(1 - mostSteps), latestStep];
    future.value = [];
  }

  /** The state that a change has replaced, or nothing if no work was changed. `kept` does not hold the change yet. */
  function replacedBy({ change, previous, isSame }: Shown): State | undefined {
    if (!previous || isSame) return undefined;
    const stateAt = (place: string): State => ({ place, scene: kept.get(place) });
    const [left, { place, scene }] = [stateAt(placeOf(previous.scene)), stateOnScreen()];
    if (isEdit(change)) return left;
    const work = kept.get(place);
    if (change.isRestored || change.scene === work) return undefined;
    return work ? stateAt(place) : scene && left;
  }

  /** Tells of the latest change, with a button that takes it back. Says nothing if that change replaced no work. */
  function offerUndo(message: Message): void {
    const step = latestStep;
    if (step) tell({ ...message, undo: { holds: () => past.value.at(-1) === step, act: undoStep } });
  }

  onShown((shown) => {
    const before = replacedBy(shown);
    latestStep = undefined;
    if (before) add(before, isEdit(shown.change) ? shown.change.drag : undefined);
    if (shown.losses.length > 0)
      (before ? offerUndo : tell)({ key: "page.refitted", args: { notes: shown.losses.join(" ") } });
  });

  function restoring({ place, scene }: State, onRestored: (hasMoved: boolean) => void): Load {
    const load = scene ? { scene } : lessonAsShipped(place);
    const isHere = study.value !== null && placeOf(study.value.scene) === place;
    const onShown = () => {
      if ("onShown" in load) load.onShown?.();
      onRestored(!isHere);
    };
    return { ...load, at: Infinity, isRestored: true, staysInVisit: isHere, onShown };
  }

  /** Moves the last step of one list to the other, and shows its state at that end. It waits for the edits before it. */
  function travel(from: typeof past, to: typeof past, end: "before" | "after"): void {
    void loadInTurn(() => {
      const step = from.value.at(-1);
      const move = (hasMoved: boolean) => {
        if (hasMoved && step?.before.place === step?.after.place && end === "before") tell({ key: "page.undoneHere" });
        [from.value, to.value] = [from.value.slice(0, -1), [...to.value, step as Step]];
      };
      return step && restoring(step[end], move);
    });
  }

  const undoStep = (): void => travel(past, future, "before");
  /** What a notice offers to undo is the latest change, and may be one of a course and not of a scene. */
  const undo = (): void => (notice.value?.undo?.act ?? undoStep)();
  const redo = (): void => travel(future, past, "after");

  /** Brings the lesson back as it ships. */
  async function resetLesson(place: string): Promise<void> {
    await whenEdited();
    forgetDrafts(place);
    if (!(await openLesson(place))) offerUndo({ key: "page.wasReset" });
  }

  function forgetHistory(): void {
    [past.value, future.value] = [[], []];
  }

  return { canUndo, canRedo, offerUndo, undo, redo, resetLesson, forgetHistory };
}
