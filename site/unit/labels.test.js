import assert from "node:assert/strict";
import { test } from "node:test";
import { runName } from "../src/scene/names.ts";

// The theme asks for the colour scheme as it loads.
globalThis.matchMedia = () => new EventTarget();
globalThis.addEventListener = () => {};
const { placeTags } = await import("../src/plot/CurveLabels.tsx");

const area = { left: 50, top: 10, width: 300, height: 200 };
const level = (name, y) => ({ name, colour: name, points: [50, 350].map((x) => [x, y]) });

test("the labels of curves that coincide cover neither the curves nor each other, and stay on the plot", () => {
  const boxes = placeTags([level("first", 100), level("second", 100), level("third", 100), level("", 130)], area).map(
    ({ at: [x, y], half: [w, h] }) => ({ left: x - w, right: x + w, top: y - h, bottom: y + h }),
  );
  assert.equal(boxes.length, 3);
  for (const [i, a] of boxes.entries()) {
    assert.ok(a.left >= 50 && a.right <= 350 && a.top >= 10 && a.bottom <= 210);
    for (const y of [100, 130]) assert.ok(a.bottom < y || a.top > y);
    for (const b of boxes.slice(i + 1))
      assert.ok(a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top);
  }
});

test("a curve off the plot, or with no numbers, gets no label", () => {
  assert.deepEqual(
    placeTags([level("above", -1e9), level("lost", Number.NaN), { name: "none", points: [] }], area),
    [],
  );
});

test("a run is named by what tells it from the other runs that are shown", () => {
  const runs = [
    ["full", 0.4],
    [1, 0.1],
    [10, 0.1],
    [1, 0.2],
  ].map(([batch, size]) => ({
    spec: { batch, method: { kind: "sgd" }, step: { kind: "constant", size } },
    outline: { method: { name: "sgd" } },
  }));
  const names = (...shown) => shown.map((i) => runName({ runs: shown.map((j) => runs[j]) }, runs[i]));
  assert.deepEqual(names(0, 1), ["GD", "SGD"]);
  assert.deepEqual(names(0, 1, 2), ["GD", "SGD, b = 1", "SGD, b = 10"]);
  assert.deepEqual(names(1, 3), ["SGD, α = 0.1", "SGD, α = 0.2"]);
});
