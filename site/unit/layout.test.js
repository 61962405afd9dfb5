import assert from "node:assert/strict";
import { test } from "node:test";
import { cross, range } from "d3-array";
import { arrange } from "../src/figure/arrangement.ts";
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

test("an arrangement fills its grid without laying one tile on another", () => {
  for (const lead of [{}, { broad: true }, { wide: true }]) {
    for (let count = 1; count <= 8; count++) {
      const { columns, rows, areas } = arrange(lead, new Array(count).fill({}));
      const [across, down] = [columns, rows].map((tracks) => tracks.match(/fr/g).length);
      const cells = areas.flatMap((area) => {
        const [row, column, rowEnd, columnEnd] = area.split(" / ");
        const span = (from, to = "span 1", tracks = 0) => {
          const line = (name) => (name < 0 ? tracks + 2 + Number(name) : Number(name));
          return range(line(from), to.startsWith("span") ? line(from) + Number(to.at(-1)) : line(to));
        };
        return cross(span(row, rowEnd, down), span(column, columnEnd, across)).map(String);
      });
      assert.deepEqual(cells.sort(), cross(range(1, down + 1), range(1, across + 1)).map(String), `${count}: ${areas}`);
    }
  }
});
