import assert from "node:assert/strict";
import { test } from "node:test";
import { withChanges } from "../src/scene/json";
import { enginePath, valueAt, withUpdate, withValue } from "../src/scene/paths";

const scene = {
  problem: { kind: "two-wells" },
  runs: [
    { style: 3, clip: 1 },
    { style: 0, step: { size: 2 } },
  ],
};

test("a run is found by its id, wherever it stands", () => {
  assert.equal(valueAt(scene, "runs[#0].step.size"), 2);
  assert.equal(enginePath(scene, "runs[#0].step.size"), "runs[1].step.size");
});

test("a change copies its own path and shares all else", () => {
  const changed = withUpdate(scene, "runs[#0].step.size", (size) => size * 2);
  assert.deepEqual([changed.runs[1].step.size, scene.runs[1].step.size], [4, 2]);
  assert.ok(changed.problem === scene.problem && changed.runs[0] === scene.runs[0]);
});

test("a change of nothing, or of a run that is gone, gives the same scene", () => {
  assert.equal(withValue(scene, "runs[#3].clip", 1), scene);
  assert.equal(withValue(scene, "runs[#7].clip", 5), scene);
});

test("null from the engine removes a field", () => {
  assert.deepEqual(withChanges(scene, [{ path: "runs[#3].clip", value: null }]).runs[0], { style: 3 });
});
