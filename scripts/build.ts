// Writes dist/site/, dist/sgdlab-site.zip and dist/sgdlab.html.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { zipSync } from "fflate";
import { bundle } from "./bundle";

const largestSingleFile = 7e6;
/** The site loads a program in parts of this many characters, and shows progress by them. */
const partLength = 500_000;

async function compile(name: string): Promise<{ name: string; text: string }> {
  const output = `.tools/${name}.wasm`;
  execFileSync("go", ["build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", output, `./wasm/${name}`], {
    env: { ...process.env, GOOS: "js", GOARCH: "wasm" },
    stdio: "inherit",
  });
  return { name, text: (await promisify(gzip)(readFileSync(output), { level: 9 })).toString("base64") };
}

const programs = await Promise.all(["engine", "stage"].map(compile));
const { script, style } = await bundle("site/src/main.tsx");

function page(holders: string[]): string {
  const slots: Record<string, string> = {
    style: `<style>${style}</style>`,
    script: `<script>${script}</script>`,
    programs: holders.join("\n"),
  };
  return readFileSync("site/index.html", "utf8").replace(/<!-- (\w+) -->/g, (_, slot: string) => slots[slot] ?? "");
}

const site: Record<string, Buffer> = {};
const holders = programs.map(({ name, text }) => {
  const hash = createHash("sha256").update(text).digest("hex").slice(0, 10);
  const urls: string[] = [];
  for (let from = 0; from < text.length; from += partLength) {
    const url = `programs/${name}-${hash}-${urls.length}.js`;
    site[url] = Buffer.from(`document.currentScript.dataset.part="${text.slice(from, from + partLength)}"`);
    urls.push(url);
  }
  return `<script type="text/plain" id="program-${name}" data-parts="${urls.join(" ")}"></script>`;
});
site["index.html"] = Buffer.from(page(holders));

const single = Buffer.from(
  page(programs.map(({ name, text }) => `<script type="text/plain" id="program-${name}">${text}</script>`)),
);
if (single.length > largestSingleFile)
  throw new Error(`sgdlab.html takes ${single.length} bytes; the limit is ${largestSingleFile}`);

rmSync("dist", { recursive: true, force: true });
for (const [name, bytes] of Object.entries(site)) {
  const path = join("dist/site", name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
}
writeFileSync("dist/sgdlab-site.zip", zipSync(site, { level: 1 }));
writeFileSync("dist/sgdlab.html", single);
console.log(`Wrote dist/site/, dist/sgdlab-site.zip and dist/sgdlab.html (${(single.length / 1e6).toFixed(2)} MB).`);
