import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** A short name for a JSON value, which differs for any other. */
export const digest = (value: unknown, length = 16): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(value) ?? ""))).slice(0, length);
