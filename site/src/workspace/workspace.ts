// All of the page's state, in one object. Components get it from context, and other functions as their first argument.
import { effect } from "@preact/signals";
import type { Engine } from "../engine/engine";
import { createAddress } from "./address";
import { createDrafts } from "./drafts";
import { openStorage } from "./firstStorage";
import { createHistory } from "./history";
import type { Host } from "./host";
import { createLibrary } from "./library";
import { createLink } from "./link";
import { createNotices } from "./notices";
import { createOptions } from "./options";
import { createPlayback } from "./playback";
import { createPortable } from "./portable";
import { createProgress } from "./progress";
import { createQueries } from "./queries";
import { createReading } from "./reading";
import { createRefit } from "./refit";
import { followPlayhead } from "./replay";
import { createRoute } from "./route";
import { createScreen } from "./screen";
import { createShelf } from "./shelf";
import { createSleep } from "./sleep";
import { createSlice } from "./slice";
import { createStore } from "./store";
import { createStoredData } from "./storedData";
import { createStudies } from "./studies";
import { createTabMemory } from "./tabMemory";
import { createTasks } from "./tasks";
import { createTopic } from "./topic";
import { createTuning } from "./tuning";

/** Ties effects and listeners to a workspace, so that they end with it. */
export interface Life {
  signal: AbortSignal;
  effect(run: Parameters<typeof effect>[0]): void;
}

/** Each part is described in the file of its name, and uses only the parts above it. */
export interface Workspace {
  engine: Engine;
  host: Host;
  life: Life;
  notices: ReturnType<typeof createNotices>;
  queries: ReturnType<typeof createQueries>;
  options: ReturnType<typeof createOptions>;
  drafts: ReturnType<typeof createDrafts>;
  shelf: ReturnType<typeof createShelf>;
  library: ReturnType<typeof createLibrary>;
  progress: ReturnType<typeof createProgress>;
  /** Resolves once the shelf and the progress hold what is stored. */
  storageOpened: Promise<void>;
  studies: ReturnType<typeof createStudies>;
  refit: ReturnType<typeof createRefit>;
  portable: ReturnType<typeof createPortable>;
  store: ReturnType<typeof createStore>;
  route: ReturnType<typeof createRoute>;
  history: ReturnType<typeof createHistory>;
  topic: ReturnType<typeof createTopic>;
  reading: ReturnType<typeof createReading>;
  tasks: ReturnType<typeof createTasks>;
  playback: ReturnType<typeof createPlayback>;
  screen: ReturnType<typeof createScreen>;
  sleep: ReturnType<typeof createSleep>;
  slice: ReturnType<typeof createSlice>;
  tuning: ReturnType<typeof createTuning>;
  storedData: ReturnType<typeof createStoredData>;
  link: ReturnType<typeof createLink>;
  tabMemory: ReturnType<typeof createTabMemory>;
  address: ReturnType<typeof createAddress>;
  /** The state of the features above this folder. See `perWorkspace`. */
  features: Map<unknown, unknown>;
  dispose(): void;
}

/** Nothing is shown until `address.followAddress` is called, or a scene is loaded. */
export function createWorkspace(engine: Engine, host: Host): Workspace {
  const ending = new AbortController();
  const { signal } = ending;
  const life: Life = { signal, effect: (run) => signal.addEventListener("abort", effect(run)) };
  const workspace = { engine, host, life, features: new Map() } as Workspace;
  workspace.notices = createNotices(workspace);
  workspace.queries = createQueries(workspace);
  workspace.options = createOptions(workspace);
  workspace.drafts = createDrafts();
  workspace.shelf = createShelf(workspace);
  workspace.library = createLibrary(workspace);
  workspace.progress = createProgress(workspace);
  workspace.storageOpened = openStorage(workspace);
  workspace.studies = createStudies(workspace);
  workspace.refit = createRefit(workspace);
  workspace.portable = createPortable(workspace);
  workspace.store = createStore(workspace);
  workspace.route = createRoute(workspace);
  workspace.history = createHistory(workspace);
  workspace.topic = createTopic(workspace);
  workspace.reading = createReading(workspace);
  workspace.tasks = createTasks(workspace);
  workspace.playback = createPlayback(workspace);
  workspace.screen = createScreen(workspace);
  workspace.sleep = createSleep(workspace);
  workspace.slice = createSlice(workspace);
  workspace.tuning = createTuning(workspace);
  workspace.storedData = createStoredData(workspace);
  workspace.link = createLink(workspace);
  workspace.tabMemory = createTabMemory(workspace);
  workspace.address = createAddress(workspace);
  followPlayhead(workspace);
  workspace.dispose = () => {
    ending.abort();
    workspace.store.unload();
    engine.release();
  };
  return workspace;
}
