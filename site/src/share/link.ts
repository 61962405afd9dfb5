// A scene as fields of a URL fragment. docs/slides.md describes them; links of every version must keep opening.
import { get, set } from "idb-keyval";
import { fromUint8Array, toUint8Array } from "js-base64";
import { type Scene, withValue } from "../state/scene";
import { Fault } from "../text/catalogue";
import { parseScene } from "./sceneText";

const version = "1";
/** Mail programs and office suites cut longer addresses. */
const longestWritten = 8000;
/** Keeps what a link can unpack to within the size of a scene. */
const longestRead = 60_000;

export type Fields = Record<string, string>;

export const through = async (bytes: BlobPart, stream: GenericTransformStream): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer());

const pack = async (json: string): Promise<string> =>
  `${version}.${fromUint8Array(await through(json, new CompressionStream("deflate")), true)}`;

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

const bulkFields = ["x", "y", "csv"];

/** The rows that were last put into or taken from the browser's storage. */
let stored: { id: string; bulk: Record<string, unknown> } | undefined;

/** The scene as a link's `scene` field, or nothing if it is too long for that. */
export async function linkFields(scene: Scene): Promise<Fields | undefined> {
  const { x, csv } = scene.problem.data ?? {};
  const size = ((x ?? csv) as { length: number } | undefined)?.length ?? 0;
  if (size > 20 * longestWritten) return undefined;
  const packed = await pack(JSON.stringify(scene));
  return packed.length <= longestWritten ? { scene: packed } : undefined;
}

/** Fields that bring the scene back in this browser. Data too large for them goes to its storage. */
export async function addressFields(scene: Scene): Promise<Fields> {
  const whole = await linkFields(scene);
  if (whole) return whole;
  const { data } = scene.problem;
  const bulk = Object.fromEntries(bulkFields.flatMap((name) => (data?.[name] ? [[name, data[name]]] : [])));
  if (!stored || bulkFields.some((name) => stored?.bulk[name] !== bulk[name])) {
    const id = fromUint8Array(crypto.getRandomValues(new Uint8Array(9)), true);
    await set(`sgdlab-data-${id}`, bulk);
    stored = { id, bulk };
  }
  const light = Object.keys(bulk).reduce((sofar, name) => withValue(sofar, `problem.data.${name}`, undefined), scene);
  return { scene: await pack(JSON.stringify(light)), data: stored.id };
}

export async function sceneOfLink(fragment: URLSearchParams): Promise<Scene> {
  const scene = await unpack(fragment.get("scene") ?? "");
  const id = fragment.get("data");
  if (id === null) return scene;
  const fetchBulk = async () => get<Record<string, unknown>>(`sgdlab-data-${id}`);
  const bulk = stored?.id === id ? stored.bulk : await fetchBulk().catch(() => undefined);
  if (!bulk) throw new Fault({ key: "link.dataElsewhere" });
  stored = { id, bulk };
  return Object.entries(bulk).reduce((sofar, [name, value]) => withValue(sofar, `problem.data.${name}`, value), scene);
}

/** Slashes and commas are left as they are, as people write them. */
export const fragmentOf = (fields: Record<string, string | undefined>): string =>
  Object.entries(fields)
    .flatMap(([name, value]) =>
      value === undefined ? [] : `${name}=${encodeURIComponent(value).replace(/%2[FC]/g, decodeURIComponent)}`,
    )
    .join("&");
