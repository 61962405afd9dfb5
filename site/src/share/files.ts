import { fromUint8Array } from "js-base64";
import { assetNames, assetText, inlineAsset, isSiteOnly, pageOf, readAsset } from "../assets";
import type { Course } from "../state/documents";
import { notice } from "../state/notice";
import type { Options } from "../state/options";
import { portable } from "../state/portable";
import type { Scene } from "../state/scene";
import { type loadNew, study } from "../state/store";
import { Fault } from "../text/catalogue";
import { downloaded } from "./DownloadHint";
import { fragmentOf, through } from "./link";
import { loadSaved } from "./saved";
import { parseScene, sceneText } from "./sceneText";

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
export async function openSceneText(text: string, show: typeof loadNew): Promise<boolean> {
  try {
    return (await show(await parseScene(text))) === null;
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
  fitsAScene(file) && openSceneText(await file.text(), loadSaved);

type Opening = { scene: Scene; options: Options & { at?: string; enlarge?: string } } | { course: Course };

/** The whole product as one HTML file, put together from this page's own assets. It opens on the given scene or course. */
export async function singleFile(opening?: Opening): Promise<Blob> {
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
