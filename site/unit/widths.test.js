import assert from "node:assert/strict";
import { test } from "node:test";
import { parseWidths } from "../src/workbench/widths";

test("hidden layers are read as people write them, and an ambiguous product is not read", () => {
  for (const text of ["32, 32", "32 32", "[32,32]", "32x32", "2x32", "2 × 32", "2Х32", "２＊３２"])
    assert.deepEqual(parseWidths(text), [32, 32], text);
  assert.deepEqual(parseWidths("2, 32"), [2, 32]);
  assert.deepEqual(parseWidths("8x4x2"), [8, 4, 2]);
  for (const text of ["32x2", "3x4"]) assert.equal(parseWidths(text), undefined, text);
});
