// A workspace without a browser: a fake engine, a fake store and address, and a clock that the test moves.
import { setMaxListeners } from "node:events";
import { signal } from "@preact/signals";
import { haltFault } from "../src/engine/halt";
import { withChanges } from "../src/scene/json";
import { Fault } from "../src/text/catalogue";
import { createWorkspace } from "../src/workspace/workspace";

// Each effect of a workspace listens for its end, which Node would take for a leak.
setMaxListeners(0);

export const sceneWith = (more) => ({
  version: 1,
  problem: { kind: "two-wells" },
  start: [0, 0],
  steps: 10,
  runs: [0, 1, 2].map((style) => ({
    style,
    method: { kind: "sgd" },
    step: { kind: "constant", size: 0.5 },
    label: `run ${style}`,
    batch: 1,
  })),
  view: { race: "step", speed: 1, panels: [] },
  ...more,
});

function outlineOf({ settings }) {
  const { steps, runs } = JSON.parse(settings);
  if (!(steps > 0)) throw new Fault({ key: "link.damaged" });
  const outlineOfRun = (run) => {
    const fingerprint = JSON.stringify([steps, run]);
    return { steps, trailSteps: [0, steps], panels: [], fingerprints: { picture: fingerprint, run: fingerprint } };
  };
  const home = [
    [-1, 1],
    [-1, 1],
  ];
  const runOutlines = runs.map(outlineOfRun);
  return { defaults: [], constants: {}, plane: { kind: "map" }, minima: [], start: [0, 0], home, runs: runOutlines };
}

const inScene = (attempt) =>
  Object.entries(JSON.parse(attempt)).map(([path, value]) => ({ path: path.replace(/^run\./, "runs[0]."), value }));

const answers = {
  setUpTask: (_, { attempt }) => JSON.stringify(inScene(attempt)),
  // The value of an attempt is its step size times the number of steps.
  judge({ settings }, { task, attempt }) {
    const { steps, runs } = withChanges(JSON.parse(settings), inScene(attempt));
    const value = steps * runs[0].step.size;
    return { passed: value <= JSON.parse(task).goal.target, value, exceeded: [] };
  },
  outline: outlineOf,
  reopen: (source) => ({ changes: "null", notes: [], outline: outlineOf(source) }),
  trail: () => ({ iterates: [] }),
};

/** Accepts any scene with a positive number of steps, and echoes the arguments of a job that it does not know. */
export function fakeEngine(delay = () => 5) {
  const [calls, underWay] = [[], new Set()];
  const call = (source, job, args, { signal } = {}) =>
    new Promise((resolve, reject) => {
      calls.push({ job, args, signal });
      underWay.add(reject);
      signal?.addEventListener("abort", () => reject(signal.reason));
      setTimeout(() => resolve(Promise.resolve().then(() => answers[job]?.(source, args) ?? args)), delay(job));
    });
  return {
    calls,
    call,
    repeat: (source, job, run, _, signal) => call(source, job, { run }, { signal }),
    inSlot: (work) => work(),
    halt() {
      for (const reject of underWay) reject(haltFault());
    },
    release() {},
    lastCrash: signal(null),
  };
}

function fakeStore() {
  const texts = new Map();
  return {
    read: (key) => (texts.has(key) ? JSON.parse(texts.get(key)) : undefined),
    write(key, json) {
      if (json === undefined) texts.delete(key);
      else texts.set(key, json);
      return true;
    },
    keys: (prefix) => [...texts.keys()].filter((key) => key.startsWith(prefix)),
  };
}

/** The storage of one browser, which its tabs share. Values are copied, as IndexedDB copies them. */
export function fakeBrowser() {
  const [values, tabs] = [new Map(), []];
  const database = {
    isFull: false,
    get: async (key) => structuredClone(values.get(key)),
    set: (key, value) => database.update(key, () => value),
    async update(key, change) {
      await undefined;
      const next = structuredClone(change(structuredClone(values.get(key))));
      if (database.isFull) throw new Error("QuotaExceededError");
      values.set(key, next);
    },
    keys: async () => [...values.keys()],
  };
  return { local: fakeStore(), database, tabs };
}

export function fakeHost(fragment = "", { local, database, tabs } = fakeBrowser()) {
  const events = new EventTarget();
  let [entries, current] = [[{ fragment }], 0];
  const fire = (event) => events.dispatchEvent(new Event(event));
  tabs.push(fire);
  return {
    local,
    session: fakeStore(),
    database,
    announce() {
      for (const other of tabs) if (other !== fire) setTimeout(() => other("stored"), 50);
    },
    address: {
      fragment: () => entries[current].fragment,
      isSeen: () => entries[current].isSeen,
      replace(fragment = entries[current].fragment) {
        entries[current] = { fragment, isSeen: true };
      },
      push(fragment) {
        entries = [...entries.slice(0, ++current), { fragment, isSeen: true }];
      },
    },
    savedFragment: "",
    savedScene: async () => undefined,
    isReturn: () => true,
    reducesMotion: () => true,
    nextFrame: () => new Promise((resolve) => setTimeout(resolve, 16)),
    on: (event, listener, signal) => events.addEventListener(event, () => listener(), { signal }),
    fire,
    /** Back is −1, and Forward is 1. Returns whether there was such an entry. As in a browser, the event comes later. */
    go(by) {
      if (!entries[current + by]) return false;
      current += by;
      setTimeout(() => fire("hashchange"), 1);
      return true;
    },
  };
}

/** Stops the clock for the length of a test, and returns a function that lets so many milliseconds pass. */
export function fakeClock(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const { CompressionStream, DecompressionStream } = globalThis;
  performance.now = Date.now;
  // Real compression runs on other threads, and so would finish at another moment in each run.
  Object.assign(globalThis, { CompressionStream: Copying, DecompressionStream: Copying });
  t.after(() => {
    delete performance.now;
    Object.assign(globalThis, { CompressionStream, DecompressionStream });
  });
  return async (milliseconds = 2000) => {
    for (let left = milliseconds; left > 0; left -= 10) {
      await new Promise(setImmediate);
      t.mock.timers.tick(Math.min(left, 10));
    }
    await new Promise(setImmediate);
  };
}

function Copying() {
  return new TransformStream();
}

export const lessonIds = ["narrow-wide", "second", "third"];

const bareLessons = () => lessonIds.map((id) => ({ id, key: id, variants: [{ id: "main", scene: sceneWith() }] }));

/** A workspace that has begun to open its address. Unless it is given others, it knows three lessons that have no parts. */
export function openWorkspace(host = fakeHost(), engine = fakeEngine(), lessons = bareLessons()) {
  const workspace = createWorkspace(engine, host);
  workspace.library.builtIn.value = lessons;
  void workspace.address.followAddress();
  return workspace;
}

/** The Park–Miller generator. Returns a function that draws a whole number below its argument. */
export function seeded(seed) {
  let state = (seed * 1000003) % 2147483647;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}
