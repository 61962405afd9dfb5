// Turns the plate, which is the figure as the export dialog lays it out, into files.

import { runScript } from "../platform/assets";
import { pause } from "../platform/wait";
import { isNetwork } from "../scene/study";
import { Fault } from "../text/catalogue";
import type { Workspace } from "../workspace/workspace";
import type * as encoders from "./encoders";
import { plateSize } from "./Plate";
import { svgText } from "./svgText";

export interface Task {
  plate: SVGSVGElement;
  signal: AbortSignal;
  onProgress(share: number): void;
}

/** Waits until every repeat is in and the plate has all its parts. */
export async function complete(workspace: Workspace, { signal, onProgress }: Omit<Task, "plate">): Promise<void> {
  const { halt, halted, jobsUnderWay } = workspace.queries;
  const { checking, progress, resume } = workspace.store;
  if (halted.value) signal.addEventListener("abort", () => progress.value < 1 && halt());
  resume();
  do {
    onProgress(progress.value < 1 ? progress.value : 0);
    await pause(120);
    signal.throwIfAborted();
  } while (checking.value || progress.value < 1 || jobsUnderWay.value > 0);
}

export const svgOf = async ({ plate }: Task): Promise<Blob> => new Blob([svgText(plate)], { type: "image/svg+xml" });

function canvasOf(width: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), {
    width,
    height: (width * plateSize.height) / plateSize.width,
  });
}

async function paint(plate: SVGSVGElement, canvas: HTMLCanvasElement): Promise<CanvasRenderingContext2D> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svgText(plate))}`;
  await image.decode();
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}

export async function pngOf({ plate }: Task): Promise<Blob> {
  const canvas = canvasOf(3840);
  await paint(plate, canvas);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
}

const formats = { gif: { width: 960, rate: 12.5 }, video: { width: 1920, rate: 25 } };

/** Moves the playhead through the timeline one frame at a time, however long each takes to draw. */
export async function animationOf(
  workspace: Workspace,
  task: Task,
  format: keyof typeof formats,
  seconds: number,
): Promise<Blob> {
  const { filming, fraction, scrub } = workspace.playback;
  const { study } = workspace.store;
  const { width, rate } = formats[format];
  const canvas = canvasOf(width);
  const before = fraction.value;
  const paintAt = async (share: number) => {
    scrub(share);
    await pause(0);
    // A network's predictions and a surface are made for each frame, and asked for once that is drawn.
    if (study.value && (isNetwork(study.value) || study.value.scene.view.surface))
      await complete(workspace, { ...task, onProgress: () => {} });
    return paint(task.plate, canvas);
  };
  let encoder: encoders.Encoder | undefined;
  filming.value = true;
  try {
    const library = await runScript<typeof encoders>("encoders");
    encoder = await library[format](await paintAt(1), rate);
    if (!encoder) throw new Fault({ key: "export.noVideo" });
    const count = Math.round(seconds * rate);
    for (let frame = 0; frame < count; frame++) {
      task.signal.throwIfAborted();
      await paintAt(frame / (count - 1));
      // The last picture stays for a second, so that a loop has a rest.
      await encoder.add(frame / rate, frame === count - 1 ? 1 : 1 / rate);
      task.onProgress(frame / count);
    }
    return await encoder.finish();
  } catch (error) {
    await encoder?.cancel?.();
    throw error;
  } finally {
    scrub(before);
    filming.value = false;
  }
}
