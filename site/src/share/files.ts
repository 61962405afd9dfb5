import { fromUint8Array } from "js-base64";
import { assetNames, assetText, inlineAsset, isSiteOnly, pageOf, readAsset, unpacked } from "../platform/assets";
import type { Course } from "../scene/documents";
import type { Scene } from "../scene/scene";
import { Fault } from "../text/catalogue";
import { fragmentOf, through } from "../workspace/link";
import type { Workspace } from "../workspace/workspace";
import { downloadedOf } from "./DownloadHint";
import { sceneText } from "./sceneText";

/** A name for what is saved of the scene. A scene's own text never goes into it unchecked. */
export const fileName = ({ lesson }: Scene, ending: string): string =>
  `sgdlab-${lesson?.replace(/\/.+\/(part|answer)\//, "-").replace(/[^a-z0-9]+/gi, "-") || "scene"}${ending}`;

export function download(workspace: Workspace, name: string, content: Blob): void {
  const downloaded = downloadedOf(workspace);
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  downloaded.value = true;
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Refuses a file of more megabytes, before it is read. */
export function refuseOver({ name, size }: File, max: number): void {
  if (size > max * 1e6)
    throw new Fault({
      key: "refuse.bytes",
      args: { field: name.split("/").at(-1) as string, size: Math.ceil(size / 1e5) / 10, max },
    });
}

/** The text of a file that has to be UTF-8. Any other encoding would garble its names. */
export async function textWithin(file: File, max: number): Promise<string> {
  refuseOver(file, max);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Fault({ key: "file.notUtf8" });
  }
}

/** The JSON of the course or the scene that an HTML file was saved with, if it is one of ours and has one. */
export async function savedWith(file: File, asset: "course" | "scene", max: number): Promise<string | undefined> {
  const largestPage = 100;
  refuseOver(file, largestPage);
  const packed = new RegExp(`id="asset-${asset}"[^>]*>([\\w+/=]+)<`).exec(await file.text())?.[1];
  if (!packed) return undefined;
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > max * 1e6) throw new RangeError();
      stream.enqueue(chunk);
    },
  });
  try {
    return await new Response(unpacked(packed).pipeThrough(limit)).text();
  } catch {
    throw new Fault({ key: "file.damagedPage" });
  }
}

/** Shows the scene that a text holds, or says why not. */
export async function openSceneText(
  workspace: Workspace,
  text: string,
  show: (scene: unknown) => Promise<Fault | null>,
): Promise<boolean> {
  const { tell } = workspace.notices;
  const { parseScene } = workspace.studies;
  try {
    return (await show(await parseScene(text))) === null;
  } catch (error) {
    tell(error instanceof Fault ? error : { key: "refuse.sceneText", args: { cause: (error as Error).message } });
    return false;
  }
}

/** Refuses a file that no scene could hold, before it is read. */
export function fitsAScene(workspace: Workspace, { name, size }: File): boolean {
  const { tell } = workspace.notices;
  const { study } = workspace.store;
  const max = study.value?.outline.maxMegabytes ?? 0;
  if (size > max * 1e6) tell({ key: "refuse.bytes", args: { field: name, size: Math.ceil(size / 1e6), max } });
  return size <= max * 1e6;
}

export const openSceneFile = async (workspace: Workspace, file: File): Promise<boolean> => {
  const { loadSaved } = workspace.route;
  return fitsAScene(workspace, file) && openSceneText(workspace, await textWithin(file, Infinity), loadSaved);
};

type Opening = { scene: Scene; options: Record<string, string | undefined> } | { course: Course };

/** The whole product as one HTML file, put together from this page's own assets. It opens on the given scene or course. */
export async function singleFile(workspace: Workspace, opening?: Opening): Promise<Blob> {
  const { portable } = workspace.portable;
  const names = assetNames().filter((name) => name !== "scene" && name !== "course" && !isSiteOnly(name));
  const holders = await Promise.all(names.map(async (name) => inlineAsset(name, await assetText(name))));
  const hold = async (name: string, content: unknown) =>
    holders.push(
      inlineAsset(name, fromUint8Array(await through(JSON.stringify(content), new CompressionStream("gzip")))),
    );
  let shell = await (await readAsset("shell")).text();
  if (opening && "course" in opening) await hold("course", opening.course);
  else if (opening) {
    await hold("scene", portable(opening.scene));
    shell = shell.replace(
      "<html",
      () => `<html data-fragment="${fragmentOf(opening.options).replaceAll("&", "&amp;")}"`,
    );
  }
  return new Blob([pageOf(shell, holders)], { type: "text/html" });
}

export const jsonFile = (content: unknown): Blob => new Blob([sceneText(content)], { type: "application/json" });
