// The scene is the only state. Changes wait in one queue, and each is put to the engine; a refused one changes nothing.
import { batch, computed, signal } from "@preact/signals";
import { halted } from "../engine/halt";
import { asFault, Fault } from "../text/catalogue";
import { nextFrame, until, within } from "../wait";
import { commitDraft } from "./drafts";
import { lossesOf } from "./losses";
import { type Notice, notice } from "./notice";
import { adopted } from "./portable";
import { type Overhaul, openEdited } from "./refit";
import { contains, type Point, type Scene, type Window, withValue } from "./scene";
import { isNetwork, openOutlined, outlineOf, reopened, type Study } from "./study";

/** What is on screen. */
export const study = signal<Study | null>(null);
/** What the panels show. After an edit of the runs it follows a frame or two later, so that no path waits for a chart. */
export const charted = signal<Study | null>(null);
/** The scene's view.window, kept apart because it changes at every frame of a drag. */
export const camera = signal<Window>([
  [0, 1],
  [0, 1],
]);
/** The same for view.orbit: the turn and the tilt of the surface, in degrees. */
export const usualOrbit: Point = [-20, 56];
export const orbit = signal(usualOrbit);
/** Counts the whole scenes that have been shown. An edit belongs to the visit during which it was made. */
export const visit = signal(0);
/** The latest change to any path, as a new object each time: playback follows it. */
export const lastChange = signal<Arrival | null>(null);
export const checking = signal(false);

export const progress = computed(() => {
  const runs = study.value?.runs ?? [];
  return runs.reduce((sum, run) => sum + run.results.progress.value, 0) / Math.max(runs.length, 1);
});

/** The scene on screen, whole. */
export const shownScene = (): Scene | undefined =>
  study.value
    ? withValue(
        withValue(study.value.scene, "view.window", camera.value),
        "view.orbit",
        orbit.value === usualOrbit ? undefined : orbit.value,
      )
    : undefined;

/** What the playhead does when a change is shown. Without either, it goes to the end. */
interface Arrival {
  replay?: boolean;
  at?: number;
}

interface EditOptions extends Arrival {
  /** Edits with the same key set the same thing outright, so of those that wait in a row only the last is made. */
  key?: string;
  /** Set for an edit that replaces the problem. It says what was lost, and offers Undo. */
  overhaul?: Overhaul;
}

interface Edit extends EditOptions {
  /** Must be pure: it is also applied ahead of its turn, for the controls. */
  apply(latest: Scene): Scene;
  visit: number;
}

interface Load extends Arrival {
  scene: unknown;
  /** Set for a scene that was written for this release, and so is not upgraded. */
  isNew?: boolean;
  /** Called within the update that shows it. */
  onShown?(): void;
}

type Change = (Edit | Load) & { answer(refusal: Fault | null): void };

const isEdit = (change: Change): change is Change & Edit => "apply" in change;

/** The first is being checked. */
const queue = signal<Change[]>([]);

const pendingEdits = computed(() => queue.value.filter(isEdit).filter((change) => change.visit === visit.value));

/** What the controls show: the scene on screen, after the edits that the engine has yet to accept. */
export const latest = computed(
  () => study.value && pendingEdits.value.reduce((scene, { apply }) => apply(scene), study.value.scene),
);

/** So long may the old picture stay while the new one is computed, which saves a flicker. */
const patience = 80;
/** Under a drag the paths follow every change, and the panels at least this often. */
const chartEvery = 200;

let chartedAt = 0;

/** Whether the map can stay still under an edit of the problem. */
function stillFrames(previous: Study | null, { outline, problemId }: Study): boolean {
  const landmarks = [outline.start, ...outline.minima.map(({ at }) => at)];
  const bothMaps = previous?.outline.plane.kind === "map" && outline.plane.kind === "map";
  return previous?.problemId === problemId || (bothMaps && landmarks.every((at) => contains(camera.value, at)));
}

/** The study that waits for its first paths before it is shown. */
export const upcoming = signal<Study | null>(null);

const curvesOf = ({ runs }: Study) => runs.map(({ results }) => results.firstCurve);

async function publish(next: Study, change: Change, told?: Notice): Promise<void> {
  const previous = study.value;
  const panelsStay =
    isEdit(change) && previous?.problemId === next.problemId && previous.scene.view === next.scene.view;
  if (queue.value.length <= 2) {
    upcoming.value = next;
    await within(
      patience,
      ...next.runs.map(({ results }) => results.firstPath),
      ...(panelsStay || isNetwork(next) ? [] : curvesOf(next)),
    );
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
    if (told) notice.value = told;
    if (isEdit(change)) return;
    visit.value++;
    change.onShown?.();
  });
}

/** Returns the function that brings a scene back. */
export const undoer = (scene: Scene | undefined) => () => void load(scene, Infinity);

async function carryOut(change: Change): Promise<void> {
  const previous = study.value;
  const superseded = isEdit(change)
    ? change.visit !== visit.value || !previous
    : queue.value.slice(1).some((later) => !isEdit(later));
  if (superseded) throw new Fault({ key: "page.superseded" });
  if (!isEdit(change)) {
    const scene = await adopted(change.scene);
    const { notes, ...outlined } = change.isNew ? { ...(await outlineOf(scene)), notes: [] } : await reopened(scene);
    const told = notes.reduce<Notice | undefined>((cause, note) => ({ ...note, cause }), undefined);
    return publish(openOutlined(outlined, previous), change, told);
  }
  const wanted = change.apply((previous as Study).scene);
  const next = await openEdited(wanted, previous as Study, change.overhaul);
  const notes = lossesOf(previous as Study, wanted, next, Boolean(change.overhaul)).join(" ");
  await publish(
    next,
    change,
    notes ? { key: "page.refitted", args: { notes }, undo: undoer(shownScene()) } : undefined,
  );
}

async function updatePanels(): Promise<void> {
  if (!study.value || charted.value === study.value) return;
  const overdue = performance.now() - chartedAt > chartEvery;
  const ready = within(patience, nextFrame(), ...curvesOf(study.value));
  await (overdue ? ready : Promise.race([ready, until(() => queue.value.length > 0)]));
  if (queue.value.length > 0 && !overdue) return;
  charted.value = study.value;
  chartedAt = performance.now();
}

async function workOffQueue(): Promise<void> {
  checking.value = true;
  for (let change = queue.value[0]; change; change = queue.value[0]) {
    underWay = change;
    try {
      await carryOut(change);
      change.answer(null);
    } catch (error) {
      const fault = asFault(error);
      queue.value = queue.value.filter((other) => other !== change);
      // A control's own field is named as it is labelled, and one in a file as it is written there.
      if (fault.key !== "page.superseded")
        notice.value = { key: fault.key, args: fault.args, ofControl: isEdit(change) };
      change.answer(fault);
    }
    await updatePanels();
  }
  checking.value = false;
}

let underWay: Change | undefined;
let lastKey: string | undefined;

function propose(proposal: Edit | Load): Promise<Fault | null> {
  const key = "key" in proposal ? proposal.key : undefined;
  // The offer to undo what a drag began with lasts through that drag.
  if (!key || key !== lastKey || !notice.peek()?.undo) notice.value = null;
  lastKey = key;
  return new Promise((answer) => {
    const last = queue.peek().at(-1);
    const replaces = key && last && last !== underWay && isEdit(last) && last.key === key;
    if (replaces) last.answer(null);
    queue.value = [...queue.peek().slice(0, replaces ? -1 : undefined), { ...proposal, answer }];
    if (!checking.peek()) void workOffQueue();
  });
}

/** Shows another scene, from its start or resting at a position. Resolves to null, or to why it was refused. */
export function load(scene: unknown, at?: number, onShown?: () => void): Promise<Fault | null> {
  commitDraft();
  return propose({ scene, replay: true, at, onShown });
}

/** Shows a scene that a script gives or the user types. Unlike a saved one, it is refused for any mistake. */
export function loadNew(scene: unknown): Promise<Fault | null> {
  commitDraft();
  return propose({ scene, replay: true, isNew: true });
}

/** Applies a change to the scene on screen, after those before it. Resolves as `load` does. */
export const edit = (apply: Edit["apply"], options: EditOptions = {}): Promise<Fault | null> =>
  propose({ ...options, apply, visit: visit.peek() });

export const set = (path: string, value: unknown, options?: EditOptions): Promise<Fault | null> =>
  edit((scene) => withValue(scene, path, value), { key: path, ...options });

/** Computes again what was stopped. */
export function resume(): void {
  if (halted.value) void edit((scene) => scene);
}

/** Shows nothing, and lets go of all results. */
export function unload(): void {
  for (const run of study.value?.runs ?? []) run.results.cancel();
  batch(() => {
    study.value = null;
    charted.value = null;
  });
}

export const whenShown = (): Promise<void> => until(() => study.value && !checking.value);

/** Resolves once all that was typed or set so far is on screen, or refused. */
export function whenEdited(): Promise<void> {
  commitDraft();
  return until(() => pendingEdits.value.length === 0);
}
