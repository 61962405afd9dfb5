import { fromUint8Array } from "js-base64";
import { assetNames, assetText, inlineAsset, isPreview, pageOf, readAsset } from "../assets";
import { notice } from "../state/notice";
import type { Options } from "../state/options";
import type { Scene } from "../state/scene";
import { study } from "../state/store";
import { Fault } from "../text/catalogue";
import { downloaded } from "./DownloadHint";
import { fragmentOf, through } from "./link";
import { loadSaved } from "./saved";
import { parseScene } from "./sceneText";

/** A name for what is saved of the scene. A scene's own text never goes into it unchecked. */
export const fileName = ({ lesson }: Scene, ending: string): string =>
  `sgdlab-${lesson?.replace(/[^a-z0-9]+/gi, "-") || "scene"}${ending}`;

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  downloaded.value = true;
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Shows the scene that a text holds, or says why not. */
export async function openSceneText(text: string): Promise<boolean> {
  try {
    return (await loadSaved(await parseScene(text))) === null;
  } catch (error) {
    notice.value =
      error instanceof Fault ? error : { key: "refuse.sceneText", args: { cause: (error as Error).message } };
    return false;
  }
}

/** Refuses a file that no scene could hold, before it is read. */
export function fitsAScene({ name, size }: File): boolean {
  const max = study.value?.outline.maxMegabytes ?? 0;
  if (size > max * 1e6) notice.value = { key: "refuse.bytes", args: { field: name, size: Math.ceil(size / 1e6), max } };
  return size <= max * 1e6;
}

export const openSceneFile = async (file: File): Promise<boolean> =>
  fitsAScene(file) && openSceneText(await file.text());

/** The whole product as one HTML file, put together from this page's own assets. It opens on the given scene. */
export async function singleFile(opening?: { scene: Scene; options: Options & { at?: string } }): Promise<Blob> {
  const names = assetNames().filter((name) => name !== "scene" && !isPreview(name));
  const holders = await Promise.all(names.map(async (name) => inlineAsset(name, await assetText(name))));
  let shell = await (await readAsset("shell")).text();
  if (opening) {
    const packed = await through(JSON.stringify(opening.scene), new CompressionStream("gzip"));
    holders.push(inlineAsset("scene", fromUint8Array(packed)));
    shell = shell.replace(
      "<html",
      () => `<html data-fragment="${fragmentOf(opening.options).replaceAll("&", "&amp;")}"`,
    );
  }
  return new Blob([pageOf(shell, holders)], { type: "text/html" });
}
