import assert from "node:assert/strict";
import { test } from "node:test";
import { Query } from "../src/workspace/query";
import { isSameKey, keyOf } from "../src/workspace/request";
import { createWorkspace } from "../src/workspace/workspace";
import { fakeClock, fakeEngine, fakeHost } from "./fakes.js";

const about = (problem, settings, ...fingerprints) => ({
  source: { problem, settings },
  outline: { runs: fingerprints.map((run) => ({ fingerprints: { run } })) },
});

test("a request's key changes with what the engine says that its job reads, and with nothing else", () => {
  const isSame = (job, one, other) =>
    isSameKey(...[one, other].map((about) => keyOf({ job, args: { run: 1 }, about })));
  const first = about("p", "s", "a", "b");
  const others = [about("p", "t", "z", "b"), about("p", "t", "a", "z"), about("q", "s", "a", "b")];
  const samenessOf = (job) => others.map((other) => isSame(job, first, other));
  assert.deepEqual(samenessOf("anatomy"), [true, false, false]);
  assert.deepEqual(samenessOf("contours"), [true, true, false]);
  assert.deepEqual(samenessOf("python"), [false, false, false]);
  assert.deepEqual(samenessOf("syntax"), [true, true, true]);
});

const request = (text) => ({ job: "syntax", args: { text } });

function setUp(t) {
  const pass = fakeClock(t);
  const engine = fakeEngine(() => 100);
  return { pass, calls: engine.calls, queries: createWorkspace(engine, fakeHost()).queries };
}

test("equal requests share a call, which goes on until the last asker has left", async (t) => {
  const { calls, queries } = setUp(t);
  const askers = [new AbortController(), new AbortController()];
  const answers = askers.map(({ signal }) => queries.ask(request("a"), { signal }));
  askers[0].abort();
  assert.deepEqual([calls.length, calls[0].signal.aborted], [1, false]);
  askers[1].abort();
  assert.ok(calls[0].signal.aborted);
  for (const answer of answers) await assert.rejects(answer);
});

for (const finishes of [false, true]) {
  test(`the latest request wins, and the first ${finishes ? "may finish" : "is cancelled"}`, async (t) => {
    const { calls, pass, queries } = setUp(t);
    const query = new Query(queries, { finishes });
    for (const text of ["a", "b", "c"]) query.want(request(text));
    await pass();
    assert.deepEqual(query.answer.value.result, { text: "c" });
    assert.deepEqual(
      calls.map(({ args, signal }) => [args.text, signal.aborted]),
      [
        ["a", !finishes],
        ["c", false],
      ],
    );
  });
}

test("a query that Stop has ended is asked again when the user goes on", async (t) => {
  const { pass, queries } = setUp(t);
  const query = new Query(queries, { isCounted: true });
  query.want(request("a"));
  assert.equal(queries.jobsUnderWay.value, 1);
  queries.halt();
  await pass();
  assert.deepEqual([query.answer.value, queries.jobsUnderWay.value], [undefined, 0]);
  queries.halted.value = false;
  await pass();
  assert.deepEqual(query.answer.value.result, { text: "a" });
});
