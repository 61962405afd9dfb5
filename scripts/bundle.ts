// Bundles the page's script and style sheet into two strings.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";

/** The faces that the formulas use. The rest of KaTeX's would add a megabyte. */
const usedFonts = /KaTeX_(Main-Regular|Math-Italic|AMS-Regular|Size[1-4]-Regular)\.woff2/;

const shared: BuildOptions = {
  bundle: true,
  minify: true,
  write: false,
  outdir: "out",
  target: "es2022",
  charset: "utf8",
};

function goRuntime(): string {
  const root = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();
  const source = readFileSync(join(root, "lib/wasm/wasm_exec.js"), "utf8");
  return `export default function (globalThis, setTimeout) {\nlet fs;\n${source}\nfs = globalThis.fs;\nreturn globalThis.Go;\n}`;
}

const supplied: Record<string, () => Promise<string>> = {
  "build:go-runtime": async () => goRuntime(),
  "build:worker": async () => `export default ${JSON.stringify((await bundle("site/src/engine/worker.ts")).script)}`,
};

const plugin: Plugin = {
  name: "sgdlab",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^build:/ }, ({ path }) => ({ path, namespace: "build" }));
    onLoad({ filter: /./, namespace: "build" }, async ({ path }) => ({ contents: await supplied[path]?.() }));
    onLoad({ filter: /katex\.css$/ }, ({ path }) => ({
      loader: "css",
      contents: readFileSync(path, "utf8").replace(/@font-face\s*\{[^}]*\}/g, (face) =>
        usedFonts.test(face) ? face.replace(/(format\("woff2"\)),[^;]*/, "$1") : "",
      ),
    }));
  },
};

export async function bundle(entry: string): Promise<{ script: string; style: string }> {
  const { outputFiles = [] } = await build({
    ...shared,
    entryPoints: [entry],
    plugins: [plugin],
    loader: { ".woff2": "dataurl" },
  });
  const output = (ending: string) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  return { script: output(".js"), style: output(".css") };
}
