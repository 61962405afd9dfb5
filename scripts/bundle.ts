// Bundles a script and its style sheets into two strings.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import { browserGo } from "./go";

const katex = "node_modules/katex/dist";
const fontFace = /@font-face\s*\{[^}]*\}/g;

/** KaTeX's faces as a style sheet. The browser makes the rare bold and slanted ones from these, which saves 60 KB. */
export function mathFonts(): string {
  const used = /fonts\/KaTeX_(\w+-Regular|Main-Bold|Main-Italic|Math-Italic|Math-BoldItalic)\.woff2/;
  const faces = readFileSync(`${katex}/katex.css`, "utf8").match(fontFace) ?? [];
  const embedded = faces.map((face) => {
    const file = used.exec(face)?.[0];
    return file
      ? face.replace(/src:[^;]*/, `src:url(data:font/woff2;base64,${readFileSync(`${katex}/${file}`, "base64")})`)
      : "";
  });
  return embedded.join("");
}

function goRuntime(): string {
  const root = browserGo("env", "GOROOT");
  const source = readFileSync(join(root, "lib/wasm/wasm_exec.js"), "utf8");
  return `export default function (globalThis, setTimeout) {\nlet fs;\n${source}\nfs = globalThis.fs;\nreturn globalThis.Go;\n}`;
}

const asText = async (entry: string): Promise<string> =>
  `export default ${JSON.stringify((await bundle(entry)).script)}`;

const supplied: Record<string, () => Promise<string>> = {
  "build:go-runtime": async () => goRuntime(),
  "build:worker": () => asText("site/src/engine/worker.ts"),
  "build:unpacker": () => asText("site/src/unpacker.ts"),
};

const plugin: Plugin = {
  name: "sgdlab",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^build:/ }, ({ path }) => ({ path, namespace: "build" }));
    onLoad({ filter: /./, namespace: "build" }, async ({ path }) => ({ contents: await supplied[path]?.() }));
    onLoad({ filter: /katex\.css$/ }, ({ path }) => ({
      loader: "css",
      contents: readFileSync(path, "utf8").replace(fontFace, ""),
    }));
  },
};

interface Settings {
  /** Leaves the script's exports on its element, for runScript. */
  exporting?: boolean;
  define?: Record<string, string>;
}

/** The npm packages that have gone into any bundle so far. */
export const bundledPackages = new Set<string>();

export async function bundle(
  entry: string,
  { exporting, define }: Settings = {},
): Promise<{ script: string; style: string }> {
  const { outputFiles, metafile } = await build({
    metafile: true,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    outdir: "out",
    target: ["chrome110", "firefox115", "safari17.2"],
    charset: "utf8",
    // The Brotli decoder uses it only to fetch its own module, which it is handed instead.
    logOverride: { "empty-import-meta": "silent" },
    plugins: [plugin],
    ...(exporting && {
      globalName: "exported",
      banner: { js: "(() => {" },
      footer: { js: "document.currentScript.exports = exported})()" },
    }),
    define,
  });
  for (const [path, { bytesInOutput }] of Object.values(metafile.outputs).flatMap(({ inputs }) =>
    Object.entries(inputs),
  )) {
    const name = /^node_modules\/((?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+)/.exec(path)?.[1];
    if (name && bytesInOutput > 0) bundledPackages.add(name);
  }
  const output = (ending: string) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  return { script: output(".js"), style: output(".css") };
}
