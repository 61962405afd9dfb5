// The only script that is not an asset. It unpacks the page, and stands in for it towards scripts meanwhile.

import type * as main from "./main";
import { applyStyle, runScript } from "./platform/assets";
import { watchPolicy } from "./platform/policy";

watchPolicy();

let loaded: typeof main | undefined;

async function start(): Promise<typeof main> {
  // Before Safari 17.2, WebKit's optimising compiler can corrupt vectors (bug 258302), which no quick test shows. Every browser
  // on iOS is WebKit, whatever it calls itself, so we look for a method that came in that release, in Chrome 99 and in Firefox 113.
  if (!("reset" in CanvasRenderingContext2D.prototype)) throw new Error("SGD Lab needs a newer browser.");
  await applyStyle("style");
  loaded = await runScript<typeof main>("app");
  return loaded;
}
const app = start();

/** See docs/scene-format.md. */
const sgdlab = {
  run: async (scene: unknown) => (await app).run(scene),
  show: async (scene: unknown) => (await app).show(scene),
  python: async (scene: unknown) => (await app).python(scene),
  scene: () => loaded?.scene(),
};
Object.assign(window, { sgdlab });

app.catch(() => document.getElementById("unsupported")?.removeAttribute("hidden"));
