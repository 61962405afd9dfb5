import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const importsOf = (folder) =>
  readdirSync(`site/src/${folder}`).flatMap((file) =>
    [...readFileSync(`site/src/${folder}/${file}`, "utf8").matchAll(/from "\.\.\/(\w+)\//g)].map(([, other]) => ({
      file,
      other,
    })),
  );

test("each of these folders imports only those before it", () => {
  const layers = ["generated", "engine", "state", "plot", "controls", "stage", "panels", "workbench"];
  for (const [level, folder] of layers.entries()) {
    const upwards = importsOf(folder).filter(({ other }) => layers.indexOf(other) > level);
    assert.deepEqual(upwards, [], folder);
  }
});
