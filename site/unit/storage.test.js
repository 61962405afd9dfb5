// Courses and progress in a browser with several tabs and little room.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inThisLanguage } from "../src/author/authoring";
import { language } from "../src/text/language";
import { fakeBrowser, fakeClock, fakeHost, openWorkspace } from "./fakes.js";

const course = (title) => ({ format: "sgdlab-course", version: 2, id: "c", title, lessons: ["second"] });
const titlesIn = ({ shelf }) => Object.values(shelf.shelf.value).map((entry) => entry.course.title);
const warningsOf = ({ notices }) => notices.warnings.value.map(({ key }) => key);

function inOneBrowser(t) {
  const [pass, browser] = [fakeClock(t), fakeBrowser()];
  const openTab = async () => {
    const workspace = openWorkspace(fakeHost("", browser));
    await pass(300);
    return workspace;
  };
  return { pass, browser, openTab };
}

test("two tabs that write at the same moment keep each other's answers", async (t) => {
  const { pass, openTab } = inOneBrowser(t);
  const tabs = [await openTab(), await openTab()];
  for (let i = 0; i < 6; i++) tabs[i % 2].progress.updateAnswer(`second/${i}`, { text: "an answer" });
  await pass(300);
  for (const { progress } of [...tabs, await openTab()])
    assert.equal(Object.keys(progress.progressMade.value.answers).length, 6);
});

test("a draft is stored before a file takes its place, or else the file is refused", async (t) => {
  const { pass, browser, openTab } = inOneBrowser(t);
  const tab = await openTab();
  await tab.shelf.shelve(course("Edited"), true);
  browser.database.isFull = true;
  await assert.rejects(tab.shelf.replaceCourse(course("Older"), false), { key: "course.noRoom" });
  assert.deepEqual([titlesIn(tab), titlesIn(await openTab())], [["Edited"], ["Edited"]]);
  browser.database.isFull = false;
  await tab.shelf.replaceCourse(course("Older"), false);
  await tab.shelf.replaceCourse(course("Corrected"), false);
  await pass(300);
  assert.match(titlesIn(await openTab()).join("|"), /^Corrected\|Edited \(earlier draft, [^|]+$/);
});

test("work that cannot be stored is warned of, and is stored with the next change", async (t) => {
  const { pass, browser, openTab } = inOneBrowser(t);
  const tab = await openTab();
  browser.database.isFull = true;
  tab.progress.recordVisit("second");
  await pass(100);
  assert.deepEqual(warningsOf(tab), []);
  tab.progress.updateAnswer("second/a", { text: "first" });
  await pass(100);
  assert.deepEqual(warningsOf(tab), ["task.notStored"]);
  browser.database.isFull = false;
  tab.progress.introduce({ name: "A" });
  await pass(100);
  const { name, answers } = (await openTab()).progress.progressMade.value;
  assert.deepEqual([warningsOf(tab), name, answers["second/a"].text], [[], "A", "first"]);
});

test("the last keys before the page is left are there at the next visit, and never overwrite later work", async (t) => {
  const { pass, browser, openTab } = inOneBrowser(t);
  const textIn = ({ progress }) => progress.progressMade.value.answers["second/a"]?.text;
  const leaveWith = async (tab, text) => {
    browser.database.isFull = true;
    tab.progress.updateAnswer("second/a", { text });
    tab.host.fire("pagehide");
    await pass(100);
    browser.database.isFull = false;
  };
  await leaveWith(await openTab(), "just typed");
  const [second, third] = [await openTab(), await openTab()];
  assert.equal(textIn(third), "just typed");
  await leaveWith(second, "left behind");
  third.progress.updateAnswer("second/a", { text: "later" });
  await pass(100);
  assert.equal(textIn(await openTab()), "later");
});

test("what the last release stored is copied once, and clearing the work removes both copies", async (t) => {
  const { pass, browser, openTab } = inOneBrowser(t);
  const stored = JSON.parse(readFileSync("sim/testdata/released/v1.storage.json", "utf8"));
  for (const [key, value] of Object.entries(stored)) browser.local.write(key, JSON.stringify(value));
  const tab = await openTab();
  tab.options.setOption("course", "week-one");
  const { name, answers, choices, seen } = tab.progress.progressMade.value;
  assert.deepEqual([name, choices, seen], ["Student A", { "linear-scaling/1": "1" }, ["linear-scaling"]]);
  const { text, scene } = stored["sgdlab-progress-week-one"].answers["linear-scaling/floor"];
  assert.deepEqual(answers["linear-scaling/floor"], { text, attempt: { scene }, solution: { scene } });
  assert.deepEqual(tab.shelf.openCourse.value.lessons[1].checks[0].optionIds, ["0", "1"]);
  tab.shelf.changeCourse("week-one", (one) => ({ ...one, title: "Mine" }));
  tab.progress.clearProgress();
  await pass(100);
  const later = await openTab();
  assert.deepEqual([titlesIn(later), later.progress.workIn("week-one").name], [["Mine"], ""]);
  assert.deepEqual(browser.local.keys("sgdlab-progress"), []);
});

test("a translation stands beside an original that was a plain string", (t) => {
  t.after(() => (language.value = "en"));
  const typed = (code, text, original) => {
    language.value = code;
    return inThisLanguage(text, original);
  };
  assert.deepEqual(typed("ru", "Шаг", "The step"), { en: "The step", ru: "Шаг" });
  assert.deepEqual(typed("en", "Step", "Шаг $\\alpha_k$ в SGD"), { ru: "Шаг $\\alpha_k$ в SGD", en: "Step" });
  assert.deepEqual(typed("en", "Step", "SGD 的步长"), { zh: "SGD 的步长", en: "Step" });
  assert.deepEqual(typed("en", "The steps", "The step"), { en: "The steps" });
});

test("work outlasts a storage that is cleared while the page is open", async (t) => {
  const { pass, browser, openTab } = inOneBrowser(t);
  const tab = await openTab();
  await tab.progress.introduce({ name: "A" });
  await browser.database.set("sgdlab-work-sgdlab", undefined);
  tab.progress.introduce({ student: "7" });
  await pass(100);
  const { name, student } = (await openTab()).progress.progressMade.value;
  assert.deepEqual([name, student], ["A", "7"]);
});
