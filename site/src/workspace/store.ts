// The scene on screen, and the queue of changes to it. The engine checks each in turn, and a refused one changes nothing.

import { batch, computed, signal } from "@preact/signals";
import { until, within } from "../platform/wait";
import { lossesOf } from "../scene/losses";
import { type Path, type ValueAt, withValue } from "../scene/paths";
import { contains, type Point, type Scene, type Unfilled, type Window } from "../scene/scene";
import { isNetwork, type Study } from "../scene/study";
import { asFault, Fault } from "../text/catalogue";
import { type Arrival, type Change, type Edit, type EditOptions, isEdit, type Load, type Shown } from "./changes";
import type { Workspace } from "./workspace";

export const usualOrbit: Point = [-20, 56];

/** For so many milliseconds the old picture may stay while the new one is computed, which saves a flicker. */
const patience = 80;
/** During a drag the paths follow every change, and the panels at least this often. */
const chartEvery = 200;

/** An edit, a scene to load, or a function that gives one when its turn has come. */
type Queued = { change: Change | (() => Load | undefined); answer(refusal: Fault | null): void };

const curvesOf = ({ runs }: Study) => runs.map(({ results }) => results.firstCurve);

export function createStore(
  workspace: Pick<Workspace, "drafts" | "host" | "life" | "notices" | "portable" | "queries" | "refit" | "studies">,
) {
  const { host, life } = workspace;
  const { commitDraft } = workspace.drafts;
  const { clear, notice, tell } = workspace.notices;
  const { adopted } = workspace.portable;
  const { halted } = workspace.queries;
  const { openEdited } = workspace.refit;
  const { openOutlined, outlineOf, reopened } = workspace.studies;

  /** What is on screen. */
  const study = signal<Study | null>(null);
  /** What the panels show. After an edit of the runs it follows a frame or two later, so that no path waits for a chart. */
  const charted = signal<Study | null>(null);
  /** The study that waits for its first paths before it is shown. */
  const upcoming = signal<Study | null>(null);
  /** The scene's view.window, kept apart because it changes at every frame of a drag. */
  const camera = signal<Window>([
    [0, 1],
    [0, 1],
  ]);
  /** The same for view.orbit: the turn and the tilt of the surface, in degrees. */
  const orbit = signal(usualOrbit);
  /** Counts the whole scenes that have been shown. An edit is dropped if another scene is shown before its turn. */
  const visit = signal(0);
  /** The latest change to any path, as a new object each time, for playback to follow. */
  const lastChange = signal<Arrival | null>(null);
  /** Set while any change waits. */
  const checking = signal(false);

  /** The changes that wait, in order. The first is being checked. */
  const queue = signal<Queued[]>([]);
  const listeners = new Set<(shown: Shown) => void>();
  let underWay: Queued | undefined;
  let lastDrag: string | undefined;
  let chartedAt = 0;

  const pendingEdits = computed(() =>
    queue.value
      .map(({ change }) => change)
      .filter((change): change is Edit => isEdit(change) && change.visit === visit.value),
  );

  /** What the controls show: the scene on screen, after the edits that the engine has yet to accept. */
  const latest = computed(
    () => study.value && pendingEdits.value.reduce((scene, { apply }) => apply(scene) as Scene, study.value.scene),
  );

  /** The share of the repeats that is computed. */
  const progress = computed(() => {
    const runs = study.value?.runs ?? [];
    return runs.reduce((sum, run) => sum + run.results.progress.value, 0) / Math.max(runs.length, 1);
  });

  /** The scene on screen, with its camera. */
  function shownScene(): Scene | undefined {
    if (!study.value) return undefined;
    const framed = withValue(study.value.scene, "view.window", camera.value);
    return withValue(framed, "view.orbit", orbit.value === usualOrbit ? undefined : orbit.value);
  }

  /** Has a function called within each update that shows a change. */
  function onShown(listener: (shown: Shown) => void): void {
    listeners.add(listener);
  }

  /** Whether the map can stay still under an edit of the problem. */
  function stillFrames(previous: Study | null, { outline, problemId }: Study): boolean {
    const landmarks = [outline.start, ...outline.minima.map(({ at }) => at)];
    const bothMaps = previous?.outline.plane.kind === "map" && outline.plane.kind === "map";
    return previous?.problemId === problemId || (bothMaps && landmarks.every((at) => contains(camera.value, at)));
  }

  async function publish(next: Study, shown: Shown): Promise<void> {
    const { change, previous } = shown;
    const panelsStay =
      isEdit(change) && previous?.problemId === next.problemId && previous.scene.view === next.scene.view;
    if (queue.value.length <= 2) {
      upcoming.value = next;
      const paths = next.runs.map(({ results }) => results.firstPath);
      await within(patience, ...paths, ...(panelsStay || isNetwork(next) ? [] : curvesOf(next)));
    }
    if (life.signal.aborted) {
      for (const { results } of next.runs) results.cancel();
      throw new Fault({ key: "page.superseded" });
    }
    const { window, orbit: angles } = next.scene.view;
    const isOld = (run: Study["runs"][number]) => previous?.runs.some((old) => old.results === run.results);
    const { replay, at } = change;
    next.scene = withValue(withValue(next.scene, "view.window", undefined), "view.orbit", undefined);
    batch(() => {
      if (window || !isEdit(change) || !stillFrames(previous, next)) camera.value = window ?? next.outline.home;
      if (angles || !isEdit(change)) orbit.value = angles ?? usualOrbit;
      [study.value, upcoming.value] = [next, null];
      halted.value = false;
      queue.value = queue.value.slice(1);
      if (!panelsStay) charted.value = next;
      if (replay || at !== undefined || !next.runs.every(isOld)) lastChange.value = { replay, at };
      if (!isEdit(change) && !change.staysInVisit) visit.value++;
      if (!isEdit(change)) change.onShown?.();
      for (const listener of listeners) listener(shown);
    });
  }

  async function applyEdit(change: Edit): Promise<void> {
    const previous = study.value;
    if (!previous || change.visit !== visit.value) throw new Fault({ key: "page.superseded" });
    const wanted = change.apply(previous.scene) as Scene;
    const next = await openEdited(wanted, previous, change);
    const losses = lossesOf(previous, wanted, next, Boolean(change.overhaul));
    await publish(next, { change, previous, losses, isSame: wanted === previous.scene });
  }

  async function applyLoad(change: Load): Promise<void> {
    const [previous, scene] = [study.value, await adopted(change.scene)];
    const { notes, ...outlined } = change.isNew ? { ...(await outlineOf(scene)), notes: [] } : await reopened(scene);
    await publish(openOutlined(outlined, previous), { change, previous, losses: [], isSame: false });
    if (notes.length > 0) tell(notes.reduce((cause, note) => ({ ...note, cause })));
  }

  async function carryOut({ change }: Queued): Promise<void> {
    if (isEdit(change)) return applyEdit(change);
    if (typeof change !== "function") {
      const isOvertaken = queue.value.slice(1).some((later) => "scene" in later.change);
      if (isOvertaken) throw new Fault({ key: "page.superseded" });
      return applyLoad(change);
    }
    const chosen = change();
    if (chosen) return applyLoad(chosen);
    queue.value = queue.value.slice(1);
  }

  async function updatePanels(): Promise<void> {
    if (!study.value || charted.value === study.value) return;
    const overdue = performance.now() - chartedAt > chartEvery;
    const ready = within(patience, host.nextFrame(), ...curvesOf(study.value));
    await (overdue ? ready : Promise.race([ready, until(() => queue.value.length > 0)]));
    if (queue.value.length > 0 && !overdue) return;
    charted.value = study.value;
    chartedAt = performance.now();
  }

  async function workOffQueue(): Promise<void> {
    checking.value = true;
    for (let first = queue.value[0]; first; first = queue.value[0]) {
      underWay = first;
      try {
        await carryOut(first);
        first.answer(null);
      } catch (error) {
        const fault = asFault(error);
        queue.value = queue.value.filter((other) => other !== first);
        // A control's own field is named as it is labelled, and one in a file as it is written there.
        if (fault.key !== "page.superseded")
          tell({ key: fault.key, args: fault.args, ofControl: isEdit(first.change) });
        first.answer(fault);
      }
      await updatePanels();
    }
    checking.value = false;
  }

  function propose(change: Queued["change"]): Promise<Fault | null> {
    const drag = isEdit(change) ? change.drag : undefined;
    // The offer to undo what a drag began with lasts through that drag.
    if (!drag || drag !== lastDrag || !notice.peek()?.undo) clear();
    lastDrag = drag;
    return new Promise((answer) => {
      const last = queue.peek().at(-1);
      const replaces = drag && last && last !== underWay && isEdit(last.change) && last.change.drag === drag;
      if (replaces) last.answer(null);
      queue.value = [...queue.peek().slice(0, replaces ? -1 : undefined), { change, answer }];
      if (!checking.peek()) void workOffQueue();
    });
  }

  /** Shows another scene, from its start or resting at a position. Resolves to null, or to why it was refused. */
  function load(scene: unknown, at?: number, onShown?: () => void): Promise<Fault | null> {
    commitDraft();
    return propose({ scene, replay: true, at, onShown });
  }

  /** Shows a scene that a script gives or the user types. Unlike a saved one, it is refused for any mistake. */
  function loadNew(scene: unknown): Promise<Fault | null> {
    commitDraft();
    return propose({ scene, replay: true, isNew: true });
  }

  /** Shows a scene that is chosen only once the changes before it are made. No later scene overtakes it. */
  function loadInTurn(choose: () => Load | undefined): Promise<Fault | null> {
    commitDraft();
    return propose(choose);
  }

  /** Applies a change to the scene on screen, after those before it. Resolves as `load` does. */
  const edit = (apply: Edit["apply"], options: EditOptions = {}): Promise<Fault | null> =>
    propose({ ...options, apply, visit: visit.peek() });

  const set = <P extends Path>(
    path: P,
    value: Unfilled<ValueAt<P>> | undefined,
    options?: EditOptions,
  ): Promise<Fault | null> => edit((scene) => withValue(scene, path, value), options);

  /** Computes again what was stopped. */
  function resume(): void {
    if (halted.value) void edit((scene) => scene);
  }

  /** Shows nothing, and lets go of all results. */
  function unload(): void {
    for (const run of study.value?.runs ?? []) run.results.cancel();
    batch(() => {
      study.value = null;
      charted.value = null;
    });
  }

  const whenShown = (): Promise<void> => until(() => study.value && !checking.value);

  /** Resolves once all that was typed, set or undone so far is on screen, or refused. */
  function whenEdited(): Promise<void> {
    commitDraft();
    return until(
      () => pendingEdits.value.length === 0 && queue.value.every(({ change }) => typeof change !== "function"),
    );
  }

  return {
    study,
    charted,
    upcoming,
    camera,
    orbit,
    visit,
    lastChange,
    checking,
    latest,
    progress,
    shownScene,
    onShown,
    load,
    loadNew,
    loadInTurn,
    edit,
    set,
    resume,
    unload,
    whenShown,
    whenEdited,
  };
}
