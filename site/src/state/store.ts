// The scene is the only state. Every change is put to the engine first; a refused one changes nothing.
import { batch, computed, signal } from "@preact/signals";
import { halted } from "../engine/halt";
import { asFault, Fault } from "../text/catalogue";
import { nextFrame, until, within } from "../wait";
import { notice } from "./notice";
import { refit } from "./refit";
import { type Point, type Scene, type Window, withValue } from "./scene";
import { openStudy, type Study } from "./study";

/** What is on screen. */
export const study = signal<Study | null>(null);
/** What the panels show. After an edit of the runs it follows a frame or two later, so that no path waits for a chart. */
export const charted = signal<Study | null>(null);
/** What the controls show: the study's scene, or one that the engine is about to accept or refuse. */
export const draft = signal<Scene | null>(null);
/** The scene's view.window, kept apart because it changes at every frame of a drag. */
export const camera = signal<Window>([
  [0, 1],
  [0, 1],
]);
/** The latest change to any path, as a new object each time: playback follows it. */
export const lastChange = signal<Pick<Change, "replay" | "at"> | null>(null);
export const checking = signal(false);

export const progress = computed(() => {
  const runs = study.value?.runs ?? [];
  return runs.reduce((sum, run) => sum + run.results.progress.value, 0) / Math.max(runs.length, 1);
});

/** The scene on screen, whole. */
export const shownScene = (): Scene | undefined =>
  study.value ? withValue(study.value.scene, "view.window", camera.value) : undefined;

interface Change {
  scene: unknown;
  /** A whole new scene, and not an edit of the one on screen. */
  whole: boolean;
  replay: boolean;
  /** Where the playhead is to rest. */
  at?: number;
  /** Called within the update that shows it. */
  onShown?(): void;
  answer?(fault: Fault | null): void;
}

/** So long may the old picture stay while the new one is computed, which saves a flicker. */
const patience = 80;
/** Under a drag the paths follow every change, and the panels at least this often. */
const chartEvery = 200;

const waiting = signal<Change | undefined>(undefined);
let chartedAt = 0;

export const contains = (window: Window, point: Point): boolean =>
  window.every(([low, high], j) => (point[j] as number) >= low && (point[j] as number) <= high);

interface Opened {
  next: Study;
  /** Says which settings had to be bent to fit a new problem. */
  notes: string[];
}

async function open(change: Change): Promise<Opened> {
  const notes: string[] = [];
  for (let scene = change.scene; ; ) {
    try {
      return { next: await openStudy(scene, study.value), notes };
    } catch (error) {
      const fault = asFault(error);
      const problemEdited = !change.whole && (scene as Scene).problem !== study.value?.scene.problem;
      const refitted = problemEdited && refit(scene as Scene, fault);
      if (!refitted || notes.includes(refitted.note)) throw fault;
      scene = refitted.scene;
      notes.push(refitted.note);
    }
  }
}

/** Whether the map can stay still under an edit of the problem. */
function stillFrames(previous: Study | null, { outline, problemId }: Study): boolean {
  const landmarks = [outline.start, ...outline.minima.map(({ at }) => at)];
  const bothMaps = previous?.outline.plane.kind === "map" && outline.plane.kind === "map";
  return previous?.problemId === problemId || (bothMaps && landmarks.every((at) => contains(camera.value, at)));
}

const curvesOf = ({ runs }: Study) => runs.map(({ results }) => results.firstCurve);

async function publish({ next, notes }: Opened, change: Change): Promise<void> {
  const previous = study.value;
  const panelsStay = !change.whole && previous?.problemId === next.problemId && previous.scene.view === next.scene.view;
  await within(patience, ...next.runs.map(({ results }) => results.firstPath), ...(panelsStay ? [] : curvesOf(next)));
  const { window } = next.scene.view;
  const isOld = (run: Study["runs"][number]) => previous?.runs.some((old) => old.results === run.results);
  next.scene = withValue(next.scene, "view.window", undefined);
  batch(() => {
    if (window || change.whole || !stillFrames(previous, next)) camera.value = window ?? next.outline.home;
    study.value = next;
    halted.value = false;
    if (!panelsStay) charted.value = next;
    if (!waiting.value || change.whole) draft.value = next.scene;
    if (change.replay || !next.runs.every(isOld)) lastChange.value = { replay: change.replay, at: change.at };
    if (notes.length > 0) notice.value = { key: "page.refitted", args: { notes: notes.join(" ") } };
    change.onShown?.();
  });
}

async function updatePanels(): Promise<void> {
  if (!study.value || charted.value === study.value) return;
  const overdue = performance.now() - chartedAt > chartEvery;
  const ready = within(patience, nextFrame(), ...curvesOf(study.value));
  await (overdue ? ready : Promise.race([ready, until(() => waiting.value)]));
  if (waiting.value && !overdue) return;
  charted.value = study.value;
  chartedAt = performance.now();
}

/** One change is checked at a time, and only the latest waits, so a drag never builds up a queue. */
async function propose(change: Change): Promise<void> {
  notice.value = null;
  waiting.peek()?.answer?.(new Fault({ key: "page.superseded" }));
  waiting.value = change;
  if (checking.value) return;
  checking.value = true;
  while (waiting.value) {
    const current: Change = waiting.value;
    waiting.value = undefined;
    try {
      await publish(await open(current), current);
      current.answer?.(null);
    } catch (error) {
      const fault = asFault(error);
      notice.value = fault;
      if (!waiting.value) draft.value = study.value?.scene ?? null;
      current.answer?.(fault);
    }
    await updatePanels();
  }
  checking.value = false;
}

/** Shows another scene, from its start or resting at a position. Resolves to null, or to why it was refused. */
export const load = (scene: unknown, at?: number, onShown?: () => void): Promise<Fault | null> =>
  new Promise((answer) => void propose({ scene, whole: true, replay: true, at, onShown, answer }));

export function edit(change: (scene: Scene) => Scene, { replay = false } = {}): void {
  if (!draft.value) return;
  draft.value = change(draft.value);
  void propose({ scene: draft.value, whole: false, replay });
}

export const set = (path: string, value: unknown): void => edit((scene) => withValue(scene, path, value));

/** Computes again what was stopped. */
export function resume(): void {
  if (halted.value) edit((scene) => scene);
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
