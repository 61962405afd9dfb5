import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Asset } from "./assets";

const params = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 };

/** Returns an asset's text. Brotli takes ten seconds, so its last result is kept. */
export async function pack({ name, content, brotli }: Asset): Promise<string> {
  if (!brotli) return (await promisify(gzip)(content, { level: 9, memLevel: 9 })).toString("base64");
  const folder = `.tools/packed/${name}`;
  const kept = `${folder}/${createHash("sha256").update(content).update(JSON.stringify(params)).digest("hex")}`;
  if (!existsSync(kept)) {
    const bytes = await promisify(brotliCompress)(content, { params });
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    writeFileSync(kept, bytes);
  }
  return readFileSync(kept, "base64");
}
