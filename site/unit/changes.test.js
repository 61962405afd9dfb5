import assert from "node:assert/strict";
import { test } from "node:test";
import { changesBetween } from "../src/scene/changes.ts";
import { withChanges } from "../src/scene/json.ts";

test("recorded changes name only what differs, and lead to the later scene", () => {
  const before = { start: [1, 2], steps: 5, runs: [{ batch: 1, clip: 2 }, { batch: 4 }] };
  for (const [after, wanted] of [
    [{ ...before, start: [1, 3] }, { start: [1, 3] }],
    [
      { ...before, runs: [{ batch: 1 }, { batch: 8 }] },
      { "runs[0].clip": null, "runs[1].batch": 8 },
    ],
    [{ ...before, runs: [{ batch: 4 }] }, { runs: [{ batch: 4 }] }],
  ]) {
    const changes = changesBetween(before, after);
    assert.deepEqual(changes, wanted);
    assert.deepEqual(
      withChanges(
        before,
        Object.entries(changes).map(([path, value]) => ({ path, value })),
      ),
      after,
    );
  }
});
