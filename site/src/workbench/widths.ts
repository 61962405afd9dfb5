import { parseNumber } from "../text/numbers";

/** A number up to this could count layers. Nobody writes "16x16" for sixteen of them. */
const fewLayers = 4;

/**
 * Reads the widths of hidden layers: "16, 16", "16x16", or "2x32" for two layers of 32. What is no number comes back as
 * it is. Returns nothing for a product such as "32x2", which could be two layers of 32, or one of 32 and one of 2.
 */
export function parseWidths(typed: string): (number | string)[] | undefined {
  const text = typed.normalize("NFKC").toLowerCase();
  const widths = (text.match(/[^\s,;、xх×*[\]()–-]+/g) ?? []).map((width) => parseNumber(width, true));
  const [count, width] = widths;
  if (widths.length !== 2 || !/[xх×*]/.test(text) || typeof count !== "number" || typeof width !== "number")
    return widths;
  if (Math.min(count, width) > fewLayers || (count === 2 && width === 2)) return widths;
  return Number.isInteger(count) && count > 0 && width > fewLayers ? new Array(count).fill(width) : undefined;
}
