// The only script that is not an asset. It unpacks the page, and stands in for it towards scripts meanwhile.
import { applyStyle, runScript } from "./assets";
import type * as main from "./main";
import { watchPolicy } from "./policy";

watchPolicy();

let loaded: typeof main | undefined;
const app = applyStyle("style").then(async () => {
  loaded = await runScript<typeof main>("app");
  return loaded;
});

/** See docs/scene-format.md. */
const sgdlab = {
  run: async (scene: unknown) => (await app).run(scene),
  show: async (scene: unknown) => (await app).show(scene),
  python: async (scene: unknown) => (await app).python(scene),
  scene: () => loaded?.scene(),
};
Object.assign(window, { sgdlab });

app.catch(() => document.getElementById("unsupported")?.removeAttribute("hidden"));
