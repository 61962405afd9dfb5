// Everything but the small boot script travels as an asset: base64 of gzip, or of Brotli for the two programs. The single
// file holds each in an element. The site loads most by script tags, which unlike fetch also work from disk and in a
// sandboxed frame.

/** The element that holds an asset's text, or lists the addresses of its parts. */
export const holderOf = (name: string): HTMLElement | null => document.getElementById(`asset-${name}`);

export const assetNames = (): string[] =>
  Array.from(document.querySelectorAll('[id^="asset-"]'), ({ id }) => id.replace("asset-", ""));

/** The previews of later variants only bridge a wait for the network, so the single file does not hold them. */
export const isSiteOnly = (name: string): boolean => /^preview\..+\./.test(name);

/** The HTML of an asset that a page holds itself. */
export const inlineAsset = (name: string, text: string): string =>
  `<script type="text/plain" id="asset-${name}">${text}<\u002fscript>`;

/** Puts assets into the page's template. */
export const pageOf = (shell: string, holders: string[]): string =>
  shell.replace(/<!-{2} assets -->/, () => holders.join("\n"));

function loadPart(url: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: url });
    script.addEventListener("load", () => resolve(script.dataset.part ?? ""));
    script.addEventListener("error", () => reject(new Error(url)));
    document.head.append(script);
    script.remove();
  });
}

/** Returns an asset's base64 text, and calls `advance` with each share of it that arrives. */
export async function assetText(name: string, advance = (_share: number) => {}): Promise<string> {
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  const urls = holderOf(name)?.dataset.parts?.split(" ");
  if (!urls) {
    advance(1);
    return holderOf(name)?.textContent ?? "";
  }
  const parts = urls.map((url) => loadPart(url).finally(() => advance(1 / urls.length)));
  return (await Promise.all(parts)).join("");
}

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export const unpacked = (base64: string): ReadableStream<Uint8Array> =>
  new Blob([bytesOf(base64)]).stream().pipeThrough(new DecompressionStream("gzip"));

export const readAsset = async (name: string): Promise<Response> => new Response(unpacked(await assetText(name)));

export async function applyStyle(name: string): Promise<void> {
  const textContent = await (await readAsset(name)).text();
  document.head.append(Object.assign(document.createElement("style"), { textContent }));
}

const scriptExports = new Map<string, unknown>();

/** Runs a bundled script unless it has run before, and returns what it exports. */
export async function runScript<Exports>(name: string): Promise<Exports> {
  if (!scriptExports.has(name)) {
    const script = document.createElement("script") as HTMLScriptElement & { exports: Exports };
    script.text = await (await readAsset(name)).text();
    document.head.append(script);
    script.remove();
    scriptExports.set(name, script.exports);
  }
  return scriptExports.get(name) as Exports;
}
