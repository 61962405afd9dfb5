// Ways to measure a page from within.
import type { Page } from "@playwright/test";
import { median } from "./rig";

/** Ebitengine binds WebGL's methods as it starts, so this runs before the page does. */
export function announceDrawing(): void {
  const { prototype } = WebGL2RenderingContext;
  const draw = prototype.drawElements;
  prototype.drawElements = function (...args) {
    draw.apply(this, args);
    dispatchEvent(new Event("drawn"));
  };
}

/** From a slider's input event to the end of the first stage frame that has the new scene. */
async function delayOfSlider(move: number): Promise<number> {
  const sliders = document.querySelectorAll<HTMLInputElement>(".lesson-controls [type=range]");
  const slider = sliders[move % sliders.length] as HTMLInputElement;
  const before = JSON.stringify(window.sgdlab.scene());
  const began = performance.now();
  slider.valueAsNumber += slider.valueAsNumber > 0 && Math.floor(move / sliders.length) % 2 === 0 ? -1 : 1;
  slider.dispatchEvent(new Event("input"));
  do await new Promise((resolve) => addEventListener("drawn", resolve, { once: true }));
  while (JSON.stringify(window.sgdlab.scene()) === before || document.querySelector(".stage[data-awaited]"));
  return performance.now() - began;
}

/** The median of twelve moves, of the lesson's sliders in turn. */
export async function medianDelay(page: Page, between: () => Promise<unknown>): Promise<number> {
  const delays: number[] = [];
  for (let move = 0; move < 12; move++) {
    await between();
    delays.push(await page.evaluate(delayOfSlider, move));
  }
  return median(delays);
}

/** The browser's own measure leaves out WebAssembly's memories, so the page and its workers keep theirs where they can be read. */
export function exposeMemories(): void {
  const hook = `globalThis.memories = [];
    WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
      apply: (start, _, args) => start(...args).then((instance) => (memories.push(instance.exports.mem), instance)),
    });`;
  new Function(hook)();
  window.Blob = new Proxy(Blob, {
    construct: (Plain, [parts, options]) =>
      new Plain(options?.type === "text/javascript" ? [hook, ...parts] : parts, options),
  });
}

export async function megabytesOf(page: Page): Promise<number> {
  const programs = "memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0)";
  const sizes = await Promise.all([
    page.evaluate<number>("performance.measureUserAgentSpecificMemory().then(({ bytes }) => bytes)"),
    page.evaluate<number>(programs),
    ...page.workers().map((worker) => worker.evaluate<number>(programs)),
  ]);
  return sizes.reduce((sum, size) => sum + size) / 1e6;
}
