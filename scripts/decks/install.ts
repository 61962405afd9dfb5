// Makes sure that Quarto, Marp, LibreOffice and a Chinese font are there. The first two go into .tools/.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { onPath } from "../browser";

const run = (command: string) => execSync(command, { stdio: "inherit" });

if (!existsSync(".tools/marp/node_modules/.bin/marp")) run("npm install --prefix .tools/marp @marp-team/marp-cli@4");

if (!onPath("micromamba")) throw new Error("This needs micromamba, to install Quarto from conda-forge.");
if (!existsSync(".tools/quarto/bin/quarto")) run("micromamba create -y -q -p ./.tools/quarto -c conda-forge quarto");

// The package's scripts leave its path unquoted, which fails if that has a space.
const activation = ".tools/quarto/etc/conda/activate.d";
for (const path of readdirSync(activation).map((name) => `${activation}/${name}`)) {
  writeFileSync(path, readFileSync(path, "utf8").replace(/^(\s*export \w+=)(\/.*)$/gm, '$1"$2"'));
}

function fromDebian(packages: string) {
  const install = `apt-get update -q && apt-get install -qy --no-install-recommends ${packages}`;
  if (process.getuid?.() !== 0 || !onPath("apt-get")) throw new Error(`This needs ${packages}. As root: ${install}`);
  run(install);
}

if (!onPath("soffice")) fromDebian("libreoffice-draw fonts-liberation");
// Without a font, Chinese labels are measured as narrow boxes.
if (execSync("fc-list :lang=zh").length === 0) fromDebian("fonts-noto-cjk");
