import { render } from "preact";
import { loadPageCourse } from "./course/courseFile";
import { Embed } from "./embed/Embed";
import { behaveAsGuest } from "./embed/guest";
import { createEngine } from "./engine/engine";
import { runScene } from "./engine/run";
import { pythonOf } from "./export/python";
import { loadPreview } from "./figure/Preview";
import { App } from "./page/App";
import { followLanguage, followTheme } from "./page/appearance";
import { installOffline } from "./page/offline";
import { followPresenting } from "./page/presenting";
import { listenForShortcuts } from "./page/shortcuts";
import { pause } from "./platform/wait";
import { Fault } from "./text/catalogue";
import { loadTypesetting } from "./text/Prose";
import { WorkspaceContext } from "./workspace/context";
import { browserHost } from "./workspace/host";
import { createWorkspace } from "./workspace/workspace";
import "katex/dist/katex.css";
import "./styles/base.css";
import "./styles/page.css";
import "./styles/figure.css";
import "./styles/cards.css";
import "./styles/proofs.css";
import "./styles/models.css";
import "./styles/controls.css";
import "./styles/workbench.css";
import "./styles/dialogs.css";
import "./styles/course.css";
import "./styles/phone.css";
import "./styles/modes.css";
import "./styles/parts.css";

const workspace = createWorkspace(createEngine(), browserHost());

// What boot.ts offers to scripts.
export const run = (scene: unknown) => runScene(workspace.engine, scene);

export const python = (scene: unknown) => pythonOf(workspace, scene);

export function scene() {
  const shown = workspace.store.shownScene();
  return shown && structuredClone(workspace.portable.portable(shown));
}

export async function show(candidate: unknown): Promise<void> {
  await started;
  const refusal = await workspace.store.loadNew(JSON.parse(JSON.stringify(candidate) ?? "null"));
  if (refusal) throw new Fault(refusal);
}

function Root() {
  return (
    <WorkspaceContext.Provider value={workspace}>
      {workspace.options.embedded.value ? <Embed /> : <App />}
    </WorkspaceContext.Provider>
  );
}

async function start(): Promise<void> {
  followTheme(workspace);
  // The first words wait for the browser's storage only if they are those of a stored course.
  const courses = Promise.all([
    loadPageCourse(workspace),
    workspace.options.options.value.course && workspace.storageOpened,
  ]);
  await Promise.all([followLanguage(workspace), courses]);
  await loadPreview(workspace);
  render(<Root />, document.getElementById("app") as HTMLElement);
  // Only once there is something to see does the rest begin to load.
  await pause();
  void loadTypesetting();
  followPresenting(workspace);
  listenForShortcuts(workspace);
  behaveAsGuest(workspace);
  installOffline(workspace);
  await workspace.address.followAddress();
}

const started = start();
