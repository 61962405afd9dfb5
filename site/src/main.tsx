import { render } from "preact";
import { runScene } from "./engine/run";
import { App } from "./page/App";
import { listenForShortcuts } from "./page/shortcuts";
import { programModule } from "./programs";
import { followAddress } from "./state/route";
import { load, shownScene } from "./state/store";
import { Fault } from "./text/catalogue";
import "katex/dist/katex.css";
import "./styles/base.css";
import "./styles/page.css";
import "./styles/figure.css";
import "./styles/cards.css";
import "./styles/controls.css";
import "./styles/workbench.css";

/** For scripts: see docs/scene-format.md. */
const sgdlab = {
  run: runScene,
  scene: () => structuredClone(shownScene()),
  async show(scene: unknown): Promise<void> {
    const refusal = await load(JSON.parse(JSON.stringify(scene) ?? "null"));
    if (refusal) throw new Fault(refusal);
  },
};
Object.assign(window, { sgdlab });

followAddress();
listenForShortcuts();
render(<App />, document.getElementById("app") as HTMLElement);

// The stage loads behind the engine, which the page needs first. Whoever needs a program reports its failure.
programModule("engine")
  .then(() => programModule("stage"))
  .catch(() => {});
