import assert from "node:assert/strict";
import { test } from "node:test";
import { withChanges } from "../src/scene/json.ts";
import { hasBecome, wayBack } from "../src/scene/variants.ts";

const variant = (steps, run) => ({ scene: { steps, runs: [{ batch: 1, ...run }] } });

test("a scene becomes a variant only with all the settings that set it apart", () => {
  const [own, other] = [variant(10), variant(20, { method: { kind: "adam" } })];
  const halfway = variant(20, { method: { kind: "sgd" } }).scene;
  assert.equal(hasBecome(halfway, own, other), false);
  assert.deepEqual(wayBack(halfway, own, [own, other]), []);
  const there = variant(20, { batch: 8, method: { kind: "adam", beta1: 0.9 } }).scene;
  assert.equal(hasBecome(there, own, other), true);
  assert.deepEqual(withChanges(there, wayBack(there, own, [own, other])), variant(10, { batch: 8 }).scene);
});

test("a scene between two variants that differ in one setting is neither", () => {
  const [own, other] = [variant(10), variant(20)];
  assert.equal(hasBecome(variant(15).scene, own, other), false);
  assert.deepEqual(wayBack(variant(15).scene, own, [own, other]), [{ path: "steps", value: 10 }]);
  assert.deepEqual(wayBack(variant(10, { batch: 8 }).scene, own, [own, other]), []);
});

test("a default that the engine has filled in is no edit", () => {
  const [own, other] = [variant(10), variant(10, { sam: 0.1 })];
  assert.deepEqual(wayBack(variant(10, { sam: 0 }).scene, own, [own, other]), []);
});

test("an edit to a run does not leave a variant whose sibling has other runs", () => {
  const [own, other] = [variant(10), { scene: { steps: 10, runs: [{ batch: 1 }, { batch: 2 }] } }];
  assert.deepEqual(wayBack(variant(10, { batch: 8 }).scene, own, [own, other]), []);
});
