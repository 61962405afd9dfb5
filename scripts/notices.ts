// Gathers the licences of what the built files hold, from what was really bundled and linked.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Notice } from "../site/src/page/AboutDialog";
import { browserGo } from "./go";

function filesAt(path: string): string[] {
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesAt(join(path, name))) : [path];
}

function licenceIn(folder: string): string {
  const names = readdirSync(folder).filter((name) =>
    /^(licen[cs]e|copying|notice|patents|third_party_licen)/i.test(name),
  );
  if (names.length === 0) throw new Error(`${folder} has no licence to ship with it`);
  const files = names.flatMap((name) => filesAt(join(folder, name)));
  return files.map((file) => readFileSync(file, "utf8").trim()).join("\n\n\n");
}

function npmNotice(name: string): Notice {
  const folder = join("node_modules", name);
  const { version, repository } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  // The Mozilla licence asks that readers be told where the source is.
  const source = String(repository?.url ?? repository).replace(/^git\+|\.git$/g, "");
  return { name: `${name} ${version}`, text: `Source: ${source}\n\n${licenceIn(folder)}` };
}

function goNotices(programs: string[]): Notice[] {
  const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}";
  const modules = [...new Set(browserGo("list", "-deps", "-f", format, ...programs).split("\n"))]
    .filter(Boolean)
    .sort();
  const [root = "", version = ""] = browserGo("env", "GOROOT", "GOVERSION").split("\n");
  // Some systems' packages of Go leave out its licence. The modules of golang.org/x have the same one.
  const extension = modules.find((line) => line.startsWith("golang.org/x/"))?.split("\t")[1] as string;
  return [
    { name: `Go ${version.replace("go", "")}`, text: licenceIn(existsSync(join(root, "LICENSE")) ? root : extension) },
    ...modules.map((line) => line.split("\t")).map(([name = "", folder = ""]) => ({ name, text: licenceIn(folder) })),
  ];
}

export function notices(packages: Iterable<string>, programs: string[]): Notice[] {
  return [
    ...goNotices(programs),
    ...[...new Set(packages)].sort().map(npmNotice),
    // KaTeX's package has no copy of its fonts' licence. This one follows the notice inside the font files.
    { name: "KaTeX fonts", text: readFileSync("scripts/katex-fonts-licence.txt", "utf8").trim() },
  ];
}

/** The same for the site's NOTICES.txt, after the credits of the data sets. */
export function noticesText(all: Notice[]): string {
  const messages: Record<string, string> = JSON.parse(readFileSync("sim/message/en.json", "utf8"));
  const credits = Object.keys(messages).flatMap((key) => (key.startsWith("dataset.") ? [messages[key]] : []));
  const licences = all.map(({ name, text }) => `${name}\n${"=".repeat(name.length)}\n\n${text}\n`);
  return ["SGD Lab includes the following work of others.\n", `${credits.join("\n")}\n`, ...licences].join("\n");
}
