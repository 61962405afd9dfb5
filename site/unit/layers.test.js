import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

/** From the bottom up. The files at the top of site/src are entry points, and nothing imports them. */
const layers = [
  "styles",
  "generated",
  "platform",
  "text",
  "engine",
  "scene",
  "workspace",
  "plot",
  "controls",
  "stage",
  "panels",
  "figure",
  "share",
  "import",
  "export",
  "workbench",
  "course",
  "author",
  "embed",
  "page",
];

test("every folder has its layer", () => {
  const folders = readdirSync("site/src", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  assert.deepEqual(folders.map(({ name }) => name).sort(), layers.toSorted());
});

test("a folder imports only those below it", () => {
  const upwards = layers.flatMap((folder, level) =>
    readdirSync(`site/src/${folder}`).flatMap((file) =>
      [...readFileSync(`site/src/${folder}/${file}`, "utf8").matchAll(/(?:from |import[ (])"\.\.\/(\w+)/g)]
        .filter(([, other]) => !layers.slice(0, level).includes(other))
        .map(([, other]) => `${folder}/${file} imports ${other}`),
    ),
  );
  assert.deepEqual(upwards, []);
});
