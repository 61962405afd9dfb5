// Rows too many for an address are kept in the browser's storage, under a key made from their content.

import { sha256 } from "@noble/hashes/sha2.js";
import { fromUint8Array } from "js-base64";
import { withChanges } from "../scene/json";
import type { Scene } from "../scene/scene";
import { Fault } from "../text/catalogue";
import type { Workspace } from "./workspace";

type Bulk = Record<string, unknown>;

const bulkFields = ["x", "y", "csv"] as const;

const keyOf = (id: string): string => `sgdlab-data-${id}`;

const bulkOf = ({ problem: { data } }: Scene): Bulk =>
  Object.fromEntries(bulkFields.flatMap((name) => (data?.[name] ? [[name, data[name]]] : [])));

const withBulk = (scene: Scene, bulk: Bulk): Scene =>
  withChanges(
    scene,
    bulkFields.map((name) => ({ path: `problem.data.${name}`, value: bulk[name] })),
  );

/** A scene without its rows, and the id that they are stored under. */
export interface Lightened {
  scene: Scene;
  data?: string;
}

export function createStoredData(workspace: Pick<Workspace, "host">) {
  const { host } = workspace;

  /** The rows that were last stored or fetched. Hashing them again at every edit would be slow. */
  let recent: { id: string; bulk: Bulk } | undefined;
  /** The ids of the data of scenes that are still in use. */
  const ids = new WeakMap<object, string>();

  function knownId(scene: Scene): string | undefined {
    const bulk = bulkOf(scene);
    const isRecent = bulkFields.every((name) => recent?.bulk[name] === bulk[name]);
    return isRecent ? recent?.id : ids.get(scene.problem.data ?? {});
  }

  /** Takes the rows out of a scene, if they have been stored. */
  function lightened(scene: Scene): Lightened {
    const data = knownId(scene);
    return data ? { scene: withBulk(scene, {}), data } : { scene };
  }

  /** Stores a scene's rows, unless they are there. The user may have cleared the storage since last time. */
  async function storeData(scene: Scene): Promise<Lightened> {
    const bulk = bulkOf(scene);
    const id =
      knownId(scene) ?? fromUint8Array(sha256(new TextEncoder().encode(JSON.stringify(bulk))).slice(0, 12), true);
    if (!(await host.database.keys()).includes(keyOf(id))) await host.database.set(keyOf(id), bulk);
    recent = { id, bulk };
    ids.set(scene.problem.data as object, id);
    return lightened(scene);
  }

  async function withStoredData({ scene, data: id }: Lightened): Promise<Scene> {
    if (id === undefined) return scene;
    const fetchBulk = async () => (await host.database.get(keyOf(id))) as Bulk | undefined;
    const bulk = recent?.id === id ? recent.bulk : await fetchBulk().catch(() => undefined);
    if (!bulk) throw new Fault({ key: "link.dataElsewhere" });
    recent = { id, bulk };
    const whole = withBulk(scene, bulk);
    ids.set(whole.problem.data as object, id);
    return whole;
  }

  return { lightened, storeData, withStoredData };
}
