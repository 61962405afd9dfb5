import assert from "node:assert/strict";
import { test } from "node:test";
import { endOf, neighbour, placeAmong, recordAt, stepOf } from "../src/scene/cursor";

const runOf = (steps, batch) => {
  const trailSteps = Float64Array.from({ length: steps + 1 }, (_, k) => k);
  return { outline: { steps, trailSteps, cost: trailSteps.map((k) => k * batch) } };
};
const raceBy = (race, ...runs) => ({ scene: { view: { race } }, runs });
const [full, single] = [runOf(2, 3), runOf(6, 1)];

test("in a race by steps, a shorter run waits at its end", () => {
  const study = raceBy("step", full, single);
  assert.deepEqual([endOf(study), stepOf(study, full, 4.5), stepOf(study, single, 4.5)], [6, 2, 4.5]);
});

test("in a race by cost, a step happens once it is paid for", () => {
  const study = raceBy("cost", full, runOf(3, 2));
  assert.deepEqual(
    [2, 3, 5.9].map((cost) => stepOf(study, full, cost)),
    [0, 1, 1],
  );
  assert.deepEqual([neighbour(study, 2, 1), neighbour(study, 3, 1), neighbour(study, 3, -1)], [3, 4, 2]);
});

test("a race of runs that cost nothing still has a length", () => {
  assert.equal(endOf(raceBy("cost", runOf(5, 0))), 1);
});

test("a path is interpolated only between consecutive steps", () => {
  const steps = Float64Array.of(0, 1, 5);
  assert.deepEqual([placeAmong(steps, 0.25), placeAmong(steps, 3)], [0.25, 1]);
  assert.deepEqual(recordAt(Float64Array.of(0, 8, 4, 0), 2, 0.25), [1, 6]);
});
