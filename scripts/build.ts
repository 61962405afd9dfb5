// Writes dist/site/, dist/sgdlab-site.zip and dist/sgdlab.html.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { inlineAsset, isSiteOnly, pageOf } from "../site/src/platform/assets";
import { assets, noticesWith, shell } from "./assets";
import { bundle } from "./bundle";
import { noticesText } from "./notices";
import { pack } from "./pack";

const largestSingleFile = 8e6;
/** The site loads an asset in parts of this many characters, and shows progress by them. */
const partLength = 400_000;

const hashOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 10);

const template = await shell();
const packed = await Promise.all((await assets()).map(async (asset) => ({ ...asset, text: await pack(asset) })));

const single = pageOf(
  template,
  packed.filter(({ name }) => !isSiteOnly(name)).map(({ name, text }) => inlineAsset(name, text)),
);
const size = Buffer.byteLength(single);
if (size > largestSingleFile) throw new Error(`sgdlab.html takes ${size} bytes; the limit is ${largestSingleFile}`);

const site: Record<string, string> = {};
const holders = packed.map(({ name, text, inline }) => {
  if (inline) return inlineAsset(name, text);
  const urls: string[] = [];
  for (let from = 0; from < text.length; from += partLength) {
    const part = text.slice(from, from + partLength);
    const url = `assets/${name}-${urls.length}-${hashOf(part)}.js`;
    site[url] = `document.currentScript.dataset.part="${part}"`;
    urls.push(url);
  }
  return `<script type="text/plain" id="asset-${name}" data-parts="${urls.join(" ")}"></script>`;
});
for (const name of ["icon.svg", "manifest.json"]) site[name] = readFileSync(`site/${name}`, "utf8");

const release = { version: hashOf(single), files: Object.keys(site) };
site["sw.js"] = (await bundle("site/src/serviceWorker.ts", { define: { RELEASE: JSON.stringify(release) } })).script;
site["index.html"] = pageOf(template, holders).replace(
  "<html",
  `<html data-worker="sw.js" data-release="${release.version}"`,
);
for (const name of ["example/deck.html", "example/course.json"]) site[name] = readFileSync(`site/${name}`, "utf8");
for (const name of ["reveal.js", "reveal.css"])
  site[`example/${name}`] = readFileSync(`node_modules/reveal.js/dist/${name}`, "utf8");
site["NOTICES.txt"] = noticesText(noticesWith("reveal.js"));

rmSync("dist", { recursive: true, force: true });
for (const [name, text] of Object.entries(site)) {
  const path = join("dist/site", name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
const files = Object.entries(site).map(([name, text]) => [name, Buffer.from(text)]);
writeFileSync("dist/sgdlab-site.zip", zipSync(Object.fromEntries(files), { level: 1 }));
writeFileSync("dist/sgdlab.html", single);
console.log(`Wrote dist/site/, dist/sgdlab-site.zip and dist/sgdlab.html (${(size / 1e6).toFixed(2)} MB).`);
