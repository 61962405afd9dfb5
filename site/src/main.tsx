import { render } from "preact";
import { loadPageCourse } from "./course/courseFile";
import { Embed } from "./embed/Embed";
import { behaveAsGuest } from "./embed/guest";
import { App } from "./page/App";
import { installOffline } from "./page/offline";
import { loadPreview } from "./page/Preview";
import { followPresenting } from "./page/presenting";
import { listenForShortcuts } from "./page/shortcuts";
import { followAddress } from "./share/address";
import { commitBeforeActions } from "./state/drafts";
import { embedded } from "./state/options";
import { portable } from "./state/portable";
import { loadNew, shownScene } from "./state/store";
import { Fault } from "./text/catalogue";
import { followLanguage } from "./text/language";
import { loadTypesetting } from "./text/Prose";
import { pause } from "./wait";
import "katex/dist/katex.css";
import "./styles/base.css";
import "./styles/page.css";
import "./styles/figure.css";
import "./styles/cards.css";
import "./styles/controls.css";
import "./styles/workbench.css";
import "./styles/dialogs.css";
import "./styles/course.css";
import "./styles/phone.css";
import "./styles/modes.css";

// What boot.ts offers to scripts.
export { runScene as run } from "./engine/run";

export { pythonOf as python } from "./export/python";

export function scene() {
  const shown = shownScene();
  return shown && structuredClone(portable(shown));
}

export async function show(candidate: unknown): Promise<void> {
  await started;
  const refusal = await loadNew(JSON.parse(JSON.stringify(candidate) ?? "null"));
  if (refusal) throw new Fault(refusal);
}

function Root() {
  return embedded.value ? <Embed /> : <App />;
}

const started = Promise.all([followLanguage(), loadPageCourse().then(loadPreview)]).then(async () => {
  render(<Root />, document.getElementById("app") as HTMLElement);
  // Only once there is something to see does the rest begin to load.
  await pause();
  void loadTypesetting();
  commitBeforeActions();
  followPresenting();
  listenForShortcuts();
  behaveAsGuest();
  installOffline();
  await followAddress();
});
