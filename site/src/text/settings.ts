// Links that change the scene: [raise the batch](set:runs[0].batch=8).
import { code } from "./formulas";

/** Where the bracket stands that closes a link, in the rest of its line. */
function endOf(rest: string): number | undefined {
  let depth = 0;
  for (const { 0: sign, index } of rest.matchAll(/\\.|=\s*"(?:\\.|[^"\\])*"|[()]/g)) {
    if (sign === "(") depth++;
    if (sign === ")" && --depth < 0) return index;
  }
  return undefined;
}

const escaped = (address: string): string =>
  address
    // A link's title, as Markdown writes it.
    .replace(/(?<![=\s])\s+"[^"]*"$/, "")
    .replace(/\\([!-/:-@[-`{-~])/g, "$1")
    .replace(/[ \t()\\$|`*<>]/g, (sign) => `%${sign.charCodeAt(0).toString(16).padStart(2, "0")}`);

/** Escapes the addresses of a text's set: links, as Markdown would end one at a space and read its signs. */
export function escapeSettings(text: string): string {
  const openings = new RegExp(String.raw`${code}|(?<link>\]\(set:)`, "gms");
  let [done, from] = ["", 0];
  for (const { groups, index } of text.matchAll(openings)) {
    if (!groups?.link || index < from) continue;
    const start = index + groups.link.length;
    const end = start + (endOf(text.slice(start).split("\n", 1)[0] as string) ?? 0);
    done += text.slice(from, start) + escaped(text.slice(start, end));
    from = end;
  }
  return done + text.slice(from);
}

/** A per cent sign that is no escape, as in "50%", stays. */
export const decoded = (text: string): string =>
  text.replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });

function settingOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** What an address after "set:" changes. An & joins two changes only before a path and its =, and outside quotes. */
export function changesOf(address: string): { path: string; value: unknown }[] {
  const change = /([^&=]+)=((?:%20)*"(?:\\.|[^"\\])*"(?:%20)*(?=&|$)|.*?(?=&+(?:[\w.[\]#% ]+=|$)|$))/g;
  return Array.from(address.matchAll(change), ([, path = "", value = ""]) => ({
    path: decoded(path).trim(),
    value: settingOf(decoded(value).trim()),
  }));
}
