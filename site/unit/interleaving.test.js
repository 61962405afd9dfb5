// Edits, slow answers, Undo, Redo, other lessons and Back in random orders, against a model that does each thing at once.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fakeClock, fakeEngine, fakeHost, lessonIds, openWorkspace, seeded } from "./fakes.js";

/** Each edit adds its number to the scene's title, so the title tells which edits a scene holds, in their order. */
const titleOf = (scene) => scene?.title ?? "";

async function interleave(draw, pass) {
  const host = fakeHost();
  const workspace = openWorkspace(
    host,
    fakeEngine(() => [0, 10, 40, 150][draw(4)]),
  );
  const { history, route, store } = workspace;
  const shown = () => [store.shownScene().lesson, titleOf(store.shownScene())];

  let [place, past, future] = [lessonIds[0], [], []];
  const titles = Object.fromEntries(lessonIds.map((id) => [id, ""]));
  const everHeld = new Set(lessonIds.map((id) => `${id},`));
  const log = [];

  async function settle() {
    do await pass(400);
    while (store.checking.value);
  }

  async function check() {
    await settle();
    assert.deepEqual(shown(), [place, titles[place]], log.join(" "));
    for (const id of lessonIds) assert.equal(titleOf(route.kept.get(id)), titles[id], log.join(" "));
  }

  async function travel(from, to, end, press) {
    const step = from.pop();
    if (!step) return;
    press();
    to.push(step);
    titles[step.place] = step[end];
    if (step.place === place) return;
    place = step.place;
    await check();
  }

  const actions = {
    edit() {
      const mark = `${log.length};`;
      store.edit((scene) => ({ ...scene, title: titleOf(scene) + mark, steps: scene.steps + 1 }));
      past.push({ place, before: titles[place], after: titles[place] + mark });
      titles[place] += mark;
      future = [];
      everHeld.add(`${place},${titles[place]}`);
    },
    refused: () => void store.edit((scene) => ({ ...scene, title: "refused", steps: -1 })),
    undo: () => travel(past, future, "before", history.undo),
    redo: () => travel(future, past, "after", history.redo),
    async visit() {
      place = lessonIds[draw(lessonIds.length)];
      route.visitLesson(place);
      await check();
    },
    // Which entry Back finds depends on timing. It must be a state that was there before, and Undo must reverse it.
    async back() {
      if (!host.go(-1)) return;
      await settle();
      const [arrival, title] = shown();
      assert.ok(everHeld.has(`${arrival},${title}`), log.join(" "));
      [place, past, future] = [arrival, [], []];
      if (title !== titles[place] && titles[place] !== "") history.undo();
      else titles[place] = title;
      await check();
    },
  };

  await settle();
  const names = [...Object.keys(actions), "edit", "edit", "edit", "undo"];
  for (let count = 0; count < 30; count++) {
    log.push(names[draw(names.length)]);
    await actions[log.at(-1)]();
    await pass([0, 0, 10, 60, 400][draw(5)]);
  }
  await check();

  // The address alone brings back what is on screen.
  await pass(400);
  const fresh = openWorkspace(fakeHost(host.address.fragment()));
  await pass(400);
  assert.deepEqual([fresh.store.shownScene().lesson, titleOf(fresh.store.shownScene())], shown(), log.join(" "));
  for (const each of [workspace, fresh]) each.dispose();
}

test("no edit is lost, doubled or moved to another lesson, however slowly the engine answers", async (t) => {
  const pass = fakeClock(t);
  for (let seed = 1; seed <= 40; seed++) await interleave(seeded(seed), pass);
});
