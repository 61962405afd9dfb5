import assert from "node:assert/strict";
import { test } from "node:test";
import { dodge } from "../src/plot/dodge";

test("labels keep their order and their room, and stay in bounds", () => {
  const places = dodge(
    [98, 50, 97, 51].map((at) => ({ at, size: 10 })),
    [0, 100],
  );
  const sorted = [1, 3, 2, 0].map((i) => places[i]);
  assert.ok(
    sorted.every((place, i) => i === 0 || place - sorted[i - 1] >= 10 - 1e-9),
    String(places),
  );
  assert.ok(sorted[0] >= 5 && sorted[3] <= 95, String(places));
});

test("a label with room stays where it is", () => {
  assert.deepEqual(
    dodge(
      [20, 70].map((at) => ({ at, size: 10 })),
      [0, 100],
    ),
    [20, 70],
  );
});
