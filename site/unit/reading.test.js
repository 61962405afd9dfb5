import assert from "node:assert/strict";
import { test } from "node:test";
import { fakeClock, fakeEngine, fakeHost, openWorkspace, sceneWith } from "./fakes.js";

const question = { question: "?", options: ["a", "b"], answer: 0 };

const lessonOf = (id) => ({
  id,
  key: id,
  variants: [
    { id: "main", scene: sceneWith() },
    { id: "long", scene: sceneWith({ steps: 50 }) },
  ],
  parts: [
    { id: "a", variant: "long", hide: [1, 2], at: 0, still: true },
    { id: "b", changes: { steps: 20 }, show: ["stage", { kind: "chart" }] },
    { id: "c", predict: { ...question, changes: { "runs[0].batch": 8 } } },
  ],
  checks: [{ ...question, part: "b" }],
  tasks: [{ id: "t", text: "Do it.", written: true }],
});

/** Runs a test on a workspace that has opened an address. `seen` waits, and says which part and how many steps are on screen. */
const atAddress = (name, fragment, body) =>
  test(name, async (t) => {
    const pass = fakeClock(t);
    const host = fakeHost();
    host.address.replace(fragment);
    const workspace = openWorkspace(host, fakeEngine(), ["narrow-wide", "second"].map(lessonOf));
    const seen = async (w = workspace) => {
      await pass();
      const { lesson, part, answered } = w.reading.beingRead.value ?? {};
      return `${part ? `${lesson.id} ${part.number}` : "figure"}${answered ? "!" : ""}: ${w.store.shownScene().steps}`;
    };
    void workspace.sleep.wake();
    await pass();
    await body({ ...workspace, workspace, seen });
    workspace.dispose();
  });

for (const [fragment, expected] of Object.entries({
  "#": "narrow-wide 1: 50",
  "#lesson=second": "second 1: 50",
  "#lesson=second/main": "second 2: 20",
  "#lesson=second/gone": "second 1: 50",
  "#lesson=second&part=4": "second 4: 20",
  "#lesson=second&task=gone": "second 1: 50",
  "#lesson=second&part=3&answer=1": "second 3!: 10",
  "#lesson=second&part=2&at=5": "second 2: 20",
  "#lesson=second&part=2&explore=1": "figure: 20",
  "#lesson=second&embed=1": "figure: 10",
  "#lesson=second&at=5": "figure: 10",
  "#lesson=second/long&enlarge=stage": "figure: 50",
  "#lesson=second&panels=stage": "figure: 10",
}))
  atAddress(`${fragment} opens ${expected}`, fragment, async (w) => assert.equal(await w.seen(), expected));

atAddress("a part that the lesson lacks is named, and the first is shown", "#lesson=second&part=9", async (w) => {
  assert.deepEqual([await w.seen(), w.notices.notice.value.key], ["second 1: 50", "part.unknown"]);
});

async function walk(w, by, count) {
  const stops = [];
  for (let i = 0; i < count; i++) {
    w.reading.turnPart(by);
    stops.push((await w.seen()).replace(/narrow-wide |:.*/g, ""));
  }
  return stops;
}

atAddress("Next stops at a prediction's answer, and goes on to the next lesson", "#", async (w) => {
  assert.deepEqual(await walk(w, 1, 6), ["2", "3", "3!", "4", "5", "second 1"]);
  assert.deepEqual(await walk(w, -1, 7), ["5", "4", "3!", "3", "2", "1", "1"]);
});

atAddress("a talk also shows a check's answer, and leaves the homework out", "#present=1&part=4", async (w) => {
  assert.deepEqual(await walk(w, 1, 2), ["4!", "second 1"]);
});

atAddress("quick presses all count, and the browser's Back and a reload follow the parts", "#", async (w) => {
  w.reading.turnPart(1);
  await w.seen();
  for (let press = 0; press < 2; press++) w.reading.turnPart(1);
  assert.deepEqual(
    [await w.seen(), w.host.address.fragment()],
    ["narrow-wide 3!: 10", "#lesson=narrow-wide&part=3&answer=1"],
  );
  assert.equal(w.store.shownScene().runs[0].batch, 8);
  w.host.go(-1);
  assert.equal(await w.seen(), "narrow-wide 2: 20");
  w.store.set("steps", 21);
  await w.seen();
  w.workspace.dispose();
  assert.equal(await w.seen(openWorkspace(w.host, fakeEngine(), [lessonOf("narrow-wide")])), "narrow-wide 2: 21");
});

atAddress("an edit stays with its part, also one made under Explore", "#part=2", async (w) => {
  w.route.exploring.value = true;
  assert.equal(await w.seen(), "figure: 20");
  w.host.go(-1);
  assert.equal(await w.seen(), "narrow-wide 2: 20");
  w.route.exploring.value = true;
  w.store.set("steps", 30);
  await w.seen();
  w.reading.backToLesson();
  assert.equal(await w.seen(), "narrow-wide 2: 30");
  w.reading.turnPart(1);
  assert.equal(await w.seen(), "narrow-wide 3: 10");
  w.reading.turnPart(-1);
  assert.equal(await w.seen(), "narrow-wide 2: 30");
});

atAddress("a part hides its runs and stands still under an edit, and Explore shows them all", "#", async (w) => {
  const drawn = () => w.screen.visibleStudy.value.runs.map(({ id }) => id);
  w.store.set("runs[#0].batch", 2);
  await w.seen();
  assert.deepEqual([drawn(), w.playback.position.value], [[0], 0]);
  w.route.exploring.value = true;
  assert.deepEqual(drawn(), [0, 1, 2]);
  w.screen.hideRuns([0]);
  await w.seen();
  assert.deepEqual(drawn(), [1, 2]);
  assert.match(w.host.address.fragment(), /&hide=0/);
});

atAddress("the names of a lesson's runs follow a change of language", "#lesson=second", async (w) => {
  const translated = lessonOf("second");
  translated.parts[0].changes = { "runs[0].label": "спуск" };
  w.library.builtIn.value = [translated];
  assert.deepEqual([await w.seen(), w.store.shownScene().runs[0].label], ["second 1: 50", "спуск"]);
});

atAddress(
  "a change of language does not take the reader back from a part that is opening",
  "#lesson=second",
  async (w) => {
    const translated = lessonOf("second");
    translated.parts[0].changes = { "runs[0].label": "спуск" };
    void w.route.openLesson("second/main/part/b");
    w.library.builtIn.value = [translated];
    assert.equal(await w.seen(), "second 2: 20");
  },
);
