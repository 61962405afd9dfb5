import assert from "node:assert/strict";
import { test } from "node:test";
import { editingRows } from "../src/scene/points";
import { fakeClock, fakeEngine, fakeHost, openWorkspace, sceneWith } from "./fakes.js";

/** Runs a test on a workspace that shows its front page. */
const inWorkspace = (name, body) =>
  test(name, async (t) => {
    const pass = fakeClock(t);
    const workspace = openWorkspace();
    await pass();
    await body({ ...workspace, workspace, pass, scene: workspace.store.shownScene });
    workspace.dispose();
  });

const removing = (id) => (scene) => ({ ...scene, runs: scene.runs.filter(({ style }) => style !== id) });

inWorkspace("the controls show an edit at once, and a refused edit takes no other with it", async (w) => {
  const answers = [w.store.set("steps", -1), w.store.edit(removing(0)), w.store.set("runs[#2].batch", 4)];
  assert.deepEqual([w.store.latest.value.runs.length, w.scene().runs.length], [2, 3]);
  await w.pass();
  assert.deepEqual((await Promise.all(answers)).map(Boolean), [true, false, false]);
  assert.deepEqual([w.scene().steps, ...w.scene().runs.map(({ batch }) => batch)], [10, 1, 4]);
  assert.equal(w.notices.notice.value.key, "link.damaged");
});

inWorkspace("an edit computes again only the run that it changes", async (w) => {
  w.engine.calls.length = 0;
  w.store.set("runs[#1].batch", 4);
  await w.pass();
  assert.deepEqual(
    w.engine.calls.filter(({ job }) => job === "trail").map(({ args }) => args.run),
    [1],
  );
});

inWorkspace("points that are added before the picture has caught up are all kept", async (w) => {
  const picture = { points: [0, 1], classes: [] };
  for (const p of [1, 2, 3, 4]) w.store.edit(editingRows(picture, [], (rows) => [...rows, [p, p + 1, 1]]));
  await w.pass();
  assert.deepEqual(w.scene().problem.data, { x: [[0], [1], [2], [3], [4]], y: [1, 2, 3, 4, 5] });
});

inWorkspace("a drag is one step of Undo, however long it pauses", async (w) => {
  for (const steps of [11, 12, 13]) {
    if (steps < 13) w.host.fire("pointerdown");
    w.store.set("steps", steps, { drag: "steps" });
    await w.pass();
  }
  w.history.undo();
  await w.pass();
  assert.equal(w.scene().steps, 11);
});

inWorkspace("Undo says so when it goes to another lesson", async (w) => {
  w.store.set("steps", 20);
  w.route.turnLesson(1);
  await w.pass();
  w.history.undo();
  await w.pass();
  assert.deepEqual(
    [w.scene().lesson, w.scene().steps, w.notices.notice.value.key],
    ["narrow-wide", 10, "page.undoneHere"],
  );
});

inWorkspace("a slider that is moved by keys makes one step of Undo until it rests", async (w) => {
  for (const drag of [
    [11, 12, 13],
    [14, 15],
  ]) {
    for (const steps of drag) {
      w.store.set("steps", steps, { drag: "steps" });
      await w.pass(50);
    }
    await w.pass();
  }
  for (const expected of [13, 10]) {
    w.history.undo();
    await w.pass();
    assert.equal(w.scene().steps, expected);
  }
  assert.deepEqual([w.history.canUndo.value, w.route.untouchedLesson.value], [false, "narrow-wide"]);
});

inWorkspace("an offer to undo goes with the next edit, even one that was already waiting", async (w) => {
  w.store.edit(removing(1)).then(() => w.history.offerUndo({ key: "page.wasReset" }));
  w.store.set("steps", 20);
  await w.pass();
  assert.equal(w.notices.notice.value, null);
  w.history.undo();
  await w.pass();
  assert.deepEqual([w.scene().steps, w.scene().runs.length], [10, 2]);
});

inWorkspace("Undo takes back a reset", async (w) => {
  w.store.set("steps", 20);
  w.history.resetLesson("narrow-wide");
  await w.pass();
  assert.equal(w.scene().steps, 10);
  w.notices.notice.value.undo.act();
  await w.pass();
  assert.equal(w.scene().steps, 20);
});

inWorkspace("a warning outlasts loads and edits, until it is no longer true", async (w) => {
  const course = { version: 1, id: "mine", lessons: [] };
  w.host.database.isFull = true;
  w.shelf.shelve(course, true);
  w.route.turnLesson(1);
  await w.pass();
  w.store.set("steps", 20);
  await w.pass();
  assert.deepEqual(w.notices.warnings.value, [{ key: "course.notStored" }]);
  w.host.database.isFull = false;
  await w.shelf.shelve(course, true);
  assert.deepEqual(w.notices.warnings.value, []);
});

inWorkspace("quick presses of Next all count", async (w) => {
  w.route.turnLesson(1);
  w.route.turnLesson(1);
  await w.pass();
  assert.deepEqual([w.scene().lesson, w.host.address.fragment()], ["third", "#lesson=third&explore=1"]);
});

inWorkspace("an own scene and a lesson's edits are there after leafing away and back", async (w) => {
  w.store.set("steps", 20);
  w.store.loadNew(sceneWith({ steps: 30 }));
  const seen = [];
  for (const by of [1, 1, -1, -1]) {
    await w.pass();
    w.route.turnLesson(by);
    await w.pass();
    seen.push(w.scene().steps);
  }
  assert.deepEqual(seen, [20, 10, 20, 30]);
});

inWorkspace("Back undoes an edit, and Forward does it again", async (w) => {
  w.store.set("steps", 20);
  for (const [by, steps] of [
    [-1, 10],
    [1, 20],
  ]) {
    await w.pass();
    w.host.go(by);
    await w.pass();
    assert.equal(w.scene().steps, steps);
  }
});

inWorkspace("a reload keeps an edit that the engine has yet to accept, and those of other lessons", async (w) => {
  w.store.set("steps", 20);
  w.route.turnLesson(1);
  await w.pass();
  w.store.set("steps", 30);
  w.host.fire("pagehide");
  w.workspace.dispose();
  const reloaded = openWorkspace(w.host);
  await w.pass();
  assert.deepEqual([reloaded.store.shownScene().steps, reloaded.route.kept.get("narrow-wide").steps], [30, 20]);
});

test("two workspaces share nothing, and one that is disposed cancels its jobs and hears nothing more", async (t) => {
  const pass = fakeClock(t);
  const slowRuns = fakeEngine((job) => (job === "tally" ? 1e6 : 5));
  const [one, other] = [openWorkspace(fakeHost(), slowRuns), openWorkspace()];
  await pass();
  one.store.set("steps", 20);
  await pass();
  assert.equal(other.store.shownScene().steps, 10);
  one.dispose();
  one.host.go(-1);
  await pass();
  assert.equal(one.store.study.value, null);
  assert.deepEqual(
    new Set(slowRuns.calls.filter(({ job }) => job === "tally").map(({ signal }) => signal.aborted)),
    new Set([true]),
  );
});
