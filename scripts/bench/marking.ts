// How long a lecturer waits for a class's hand-ins, and for a course of large tables.
import type { Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { newPage, report } from "./rig";

const scene = (data: object, start: number[]) => ({
  version: 1,
  problem: { kind: "least-squares", data: { generator: "linear", ...data } },
  start,
  steps: 200,
  runs: [{ step: { size: 0.01 }, batch: 4 }],
});

const courseOf = (id: string, lessons: object[]) =>
  JSON.stringify({
    format: "sgdlab-course",
    version: 2,
    id,
    title: id,
    lessons: lessons.map((lesson, i) => ({ id: `l${i}`, title: id, ...lesson })),
  });

const tasks = Array.from({ length: 10 }, (_, i) => ({
  id: `t${i}`,
  text: "?",
  goal: { measure: "gap", target: 0.01 / (i + 1), free: ["run.step.size"] },
}));

/** Every attempt differs, so each has to be judged. */
function classOf(course: string, students: number): Uint8Array {
  const handIn = (i: number) => ({
    ...{ format: "sgdlab-hand-in", version: 2, course, title: course, revision: {}, saved: 1 },
    ...{ name: `Student ${i}`, student: "", work: String(i), choices: {}, seen: [] },
    answers: Object.fromEntries(tasks.map(({ id }) => [`l0/${id}`, { attempt: { "run.step.size": 0.01 + i / 1e4 } }])),
  });
  const files = Array.from({ length: students }, (_, i) => [`${i}.json`, strToU8(JSON.stringify(handIn(i)))]);
  return zipSync(Object.fromEntries(files));
}

/** Drops a file, and returns the seconds until each of the selectors matches in turn. */
const secondsAfterDrop = (page: Page, name: string, content: Uint8Array, selectors: string[]): Promise<number[]> =>
  page.evaluate(
    async (given) => {
      const [dataTransfer, began, seconds] = [new DataTransfer(), performance.now(), [] as number[]];
      dataTransfer.items.add(new File([new Uint8Array(given.bytes)], given.name));
      document.querySelector("main")?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      for (const selector of given.selectors) {
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        seconds.push((performance.now() - began) / 1000);
      }
      return seconds;
    },
    { name, bytes: [...content], selectors },
  );

export async function marking(): Promise<void> {
  const page = await newPage();
  const openCourse = (id: string, lessons: object[]) =>
    secondsAfterDrop(page, "course.json", strToU8(courseOf(id, lessons)), [`option[value="${id}.l0"]`]);
  const times: number[][] = [];
  for (const students of [30, 300]) {
    const id = `class-${students}`;
    await openCourse(id, [{ variants: [{ id: "a", scene: scene({ n: 200 + students }, [4, -2]) }], tasks }]);
    const table = [`.marks-sheet tbody tr:nth-child(${students})`, ".marking:not([data-busy])"];
    times.push(await secondsAfterDrop(page, "class.zip", classOf(id, students), table));
    await page.keyboard.press("Escape");
  }
  const [[, few = 0] = [], [listed = 0, judged = 0] = []] = times;
  report("300 hand-ins of 10 tasks, until they are listed", `${listed.toFixed(1)} s`, "< 5 s", listed < 5);
  report(
    `The same until judged (${judged.toFixed(0)} s), against 30`,
    `${(judged / few).toFixed(1)}×`,
    "< 12×",
    judged < 12 * few,
  );
  const large = Array.from({ length: 60 }, (_, seed) => ({
    variants: [{ id: "a", scene: scene({ n: 1e6, features: 5, seed }, [0, 0, 0, 0, 0]) }],
  }));
  const [opened = 0] = await openCourse("large", large);
  report("A course of 60 tables of 10⁶ rows, until it is listed", `${opened.toFixed(1)} s`, "< 3 s", opened < 3);
  await page.close();
}
