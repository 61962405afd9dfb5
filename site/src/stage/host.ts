// Runs wasm/stage in an element. Ebitengine expects to own the page: it restyles html and body, takes every key
// and wheel, polls for frames for ever and reloads on losing its context. So it is given a stand-in page, which has
// just what its ui_js.go asks for, and never sees the real one.
import { signal } from "@preact/signals";
import { programModule } from "../engine/programs";
import type { Cloud, Contours, Frame, Net, Relief, Trail } from "../generated/stage";
import { startGo } from "../platform/go";

interface StageProgram {
  setContours(contours: Contours | null): void;
  setRelief(relief: Relief | null): void;
  setNets(nets: Net[]): void;
  setTrail(trail: Trail): void;
  addCloud(cloud: Cloud): void;
  setFrame(frame: Frame): void;
}

export interface StageHost extends Omit<StageProgram, "setFrame"> {
  /** Draws one frame on a canvas of so many device pixels. Nothing is drawn otherwise. */
  draw(frame: Frame, width: number, height: number): void;
  /** The frame just drawn, as a PNG. */
  picture(): string;
  close(): void;
}

export const lacksWebGL = signal(false);

const ignore = () => {};

/** Resolves to null where there is no WebGL2. `onLost` is called if the stage stops working. */
export async function openStage(
  parent: HTMLElement,
  onLost: () => void,
  forPictures = false,
): Promise<StageHost | null> {
  const canvas = document.createElement("canvas");
  const module = await programModule("stage");
  const gl = canvas.getContext("webgl2", { stencil: true, antialias: false, preserveDrawingBuffer: forPictures });
  lacksWebGL.value = !gl;
  if (!gl) return null;
  let closed = false;
  const lost = () => closed || onLost();
  canvas.addEventListener("webglcontextlost", lost);

  let nextFrame: (() => void) | undefined;
  let frameWanted = false;
  const runFrame = () => {
    const callback = nextFrame;
    frameWanted = !callback;
    nextFrame = undefined;
    callback?.();
  };

  const body = { clientWidth: 16, clientHeight: 16, style: {}, appendChild: ignore };
  const element = { style: {}, setAttribute: ignore, addEventListener: ignore, getContext: () => gl };
  const program = {} as StageProgram;
  const go = await startGo(module, {
    host: program,
    window: { addEventListener: ignore },
    navigator: { getGamepads: () => null },
    screen: window.screen,
    Document: { prototype: Object.defineProperty({}, "hidden", { get: () => false }) },
    document: {
      body,
      head: body,
      documentElement: element,
      createElement: () => element,
      addEventListener: ignore,
      hasFocus: () => true,
    },
    requestAnimationFrame(callback: () => void) {
      nextFrame = callback;
      if (frameWanted) queueMicrotask(runFrame);
    },
  });
  go.ended.then(lost, lost);
  parent.append(canvas);

  return {
    ...program,
    draw(frame, width, height) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      Object.assign(body, { clientWidth: width, clientHeight: height });
      program.setFrame(frame);
      runFrame();
    },
    picture: () => canvas.toDataURL(),
    close() {
      closed = true;
      go.release();
      canvas.remove();
      gl.getExtension("WEBGL_lose_context")?.loseContext();
    },
  };
}
