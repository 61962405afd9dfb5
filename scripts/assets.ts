// Makes each of the page's assets (site/src/platform/assets.ts).
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { bundle, bundledPackages, mathFonts } from "./bundle";
import { browserGo } from "./go";
import { glossaryIn, lessonsIn } from "./lessons";
import { notices } from "./notices";

export interface Asset {
  name: string;
  content: string | Buffer;
  /** Held by the site's page too, because its first picture needs it. */
  inline?: boolean;
  /** Packed by Brotli, which makes a program a quarter smaller than gzip does. */
  brotli?: boolean;
}

/** Inlining adds a tenth to the programs' size, so it is kept to the packages where time is spent. */
const hotPackages = [
  "sgdlab/...",
  "runtime",
  "internal/...",
  "math",
  "math/bits",
  "simd/...",
  "slices",
  "strings",
  "bytes",
  "unicode/utf8",
  "syscall/js",
  "gonum.org/v1/gonum/blas/...",
  "gonum.org/v1/gonum/floats",
  "gonum.org/v1/gonum/internal/...",
  "github.com/hajimehoshi/ebiten/v2",
];

function program(name: string): Asset {
  const output = `.tools/${name}.wasm`;
  const inlining = ["-gcflags=all=-l", ...hotPackages.map((pattern) => `-gcflags=${pattern}=`)];
  browserGo("build", "-trimpath", "-buildvcs=false", ...inlining, "-ldflags=-s -w", "-o", output, `./wasm/${name}`);
  return { name, content: readFileSync(output), brotli: true };
}

function translation(name: string): Asset {
  const folder = `site/locales/${name}`;
  const parts = readdirSync(folder).map((file) => JSON.parse(readFileSync(`${folder}/${file}`, "utf8")));
  return { name, content: JSON.stringify(Object.assign({}, ...parts)) };
}

function previews(): Asset[] {
  const sketches: Record<string, unknown> = JSON.parse(
    execFileSync("go", ["run", "-buildvcs=false", "./scripts/previews"], { encoding: "utf8", maxBuffer: 1e8 }),
  );
  return Object.entries(sketches).map(([name, sketch]) => ({
    name: `preview.${name.replace("/", ".")}`,
    content: JSON.stringify(sketch),
  }));
}

/** The page without its assets. */
export async function shell(): Promise<string> {
  const slots: Record<string, string> = {
    icon: `<link rel="icon" href="data:image/svg+xml;base64,${readFileSync("site/icon.svg", "base64")}">`,
    boot: `<script>${(await bundle("site/src/boot.ts")).script}</script>`,
  };
  return readFileSync("site/index.html", "utf8").replace(
    /<!-- (\w+) -->/g,
    (comment, slot: string) => slots[slot] ?? comment,
  );
}

const programs = ["engine", "stage"];

/** The licences of all that has been bundled, and of the given packages besides. */
export const noticesWith = (...packages: string[]) =>
  notices(
    [...bundledPackages, ...packages],
    programs.map((name) => `./wasm/${name}`),
  );

export async function assets(): Promise<Asset[]> {
  const app = await bundle("site/src/main.tsx", { exporting: true });
  return [
    { name: "style", content: app.style, inline: true },
    { name: "app", content: app.script, inline: true },
    { name: "typesetter", content: (await bundle("site/src/text/typesetter.ts", { exporting: true })).script },
    { name: "fonts", content: mathFonts() },
    { name: "shell", content: await shell() },
    { name: "encoders", content: (await bundle("site/src/export/encoders.ts", { exporting: true })).script },
    { name: "unzipper", content: (await bundle("site/src/course/unzipper.ts", { exporting: true })).script },
    ...readdirSync("site/locales")
      .filter((name) => name !== "en")
      .map(translation),
    ...readdirSync("site/locales").flatMap((language) => [
      { name: `lessons.${language}`, content: JSON.stringify(lessonsIn(language)) },
      { name: `glossary.${language}`, content: JSON.stringify(glossaryIn(language)) },
    ]),
    { name: "brotli", content: readFileSync("node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm") },
    ...programs.map(program),
    { name: "notices", content: JSON.stringify(noticesWith()) },
    ...previews(),
  ];
}
