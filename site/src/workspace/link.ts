// A scene as fields of a URL fragment. docs/slides.md describes them; links of every version must keep opening.

import { fromUint8Array, toUint8Array } from "js-base64";
import type { Scene } from "../scene/scene";
import { Fault } from "../text/catalogue";
import { isOwn, nameOf, sceneOf } from "./library";
import type { Workspace } from "./workspace";

const version = "1";
/** Rows that would make a link longer go to the browser's storage. */
const longestWritten = 8000;
/** Keeps what a link can unpack to within the size of a scene. */
const longestRead = 60_000;

export type Fields = Record<string, string>;

export const through = async (bytes: BlobPart, stream: GenericTransformStream): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer());

const pack = async (json: string): Promise<string> =>
  `${version}.${fromUint8Array(await through(json, new CompressionStream("deflate")), true)}`;

/** The scene as a link's `scene` field, or nothing if it is too long for that. */
export async function linkFields(scene: Scene): Promise<Fields | undefined> {
  const { x, csv } = scene.problem.data ?? {};
  const size = ((x ?? csv) as { length: number } | undefined)?.length ?? 0;
  if (size > 20 * longestWritten) return undefined;
  const packed = await pack(JSON.stringify(scene));
  return packed.length <= longestWritten ? { scene: packed } : undefined;
}

/** Slashes and commas are left as they are, as people write them. */
export const fragmentOf = (fields: Record<string, string | undefined>): string =>
  Object.entries(fields)
    .flatMap(([name, value]) =>
      value === undefined ? [] : `${name}=${encodeURIComponent(value).replace(/%2[FC]/g, decodeURIComponent)}`,
    )
    .join("&");

export function createLink(workspace: Pick<Workspace, "library" | "portable" | "route" | "storedData" | "studies">) {
  const { findLesson, visitors } = workspace.library;
  const { portable } = workspace.portable;
  const { untouchedLesson } = workspace.route;
  const { storeData, withStoredData } = workspace.storedData;
  const { parseScene } = workspace.studies;

  async function unpack(text: string): Promise<Scene> {
    const [given = "", payload = ""] = text.split(".");
    if (/^\d+$/.test(given) && Number(given) > Number(version)) throw new Fault({ key: "link.newer" });
    try {
      if (given !== version || text.length > longestRead) throw new RangeError();
      // The stream ends in a checksum, so a cut or altered link fails here.
      const bytes = await through(toUint8Array(payload) as Uint8Array<ArrayBuffer>, new DecompressionStream("deflate"));
      return (await parseScene(new TextDecoder().decode(bytes))) as Scene;
    } catch (error) {
      throw error instanceof Fault ? error : new Fault({ key: "link.damaged" });
    }
  }

  /** Fields that bring the scene back in this browser. Data too large for them goes to its storage. */
  async function addressFields(scene: Scene): Promise<Fields> {
    const whole = await linkFields(scene);
    if (whole) return whole;
    const { x, csv } = scene.problem.data ?? {};
    const light = x || csv ? await storeData(scene) : { scene };
    const packed = await pack(JSON.stringify(light.scene));
    // An own lesson may hold more than a link can.
    if (packed.length > longestRead) throw new RangeError();
    return { scene: packed, ...("data" in light && { data: light.data as string }) };
  }

  const sceneOfLink = async (fragment: URLSearchParams): Promise<Scene> =>
    withStoredData({ scene: await unpack(fragment.get("scene") ?? ""), data: fragment.get("data") ?? undefined });

  /**
   * The fields of a link to the scene on screen. This browser knows the lessons of its courses by name, and others do not.
   * It also holds the attempt at a task, so the address names only the task.
   */
  async function fieldsOf(scene: Scene, reader: "this browser" | "anyone"): Promise<Fields> {
    const topic = findLesson(scene.lesson ?? "");
    if (!topic) return addressFields(scene);
    const task = reader === "this browser" ? topic.task?.id : undefined;
    const isShipped = task || untouchedLesson.value;
    const travels = reader === "anyone" ? isOwn(topic.lesson) : visitors.value.includes(topic.lesson);
    const lesson = topic.part ? topic.lesson.key : nameOf(topic.lesson, topic.variant);
    const shown = isShipped ? { ...sceneOf(topic), lesson: scene.lesson } : scene;
    const fields =
      isShipped && !travels
        ? { lesson }
        : await addressFields(travels || reader === "anyone" ? portable(shown) : shown);
    return task ? { ...fields, task } : fields;
  }

  return { addressFields, sceneOfLink, fieldsOf };
}
