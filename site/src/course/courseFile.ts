// A course on its way in from a file, and out to one.
import { holderOf, readAsset } from "../assets";
import { call } from "../engine/pool";
import { noScene } from "../engine/source";
import { download, jsonFile, singleFile } from "../share/files";
import { type Course, freshId, largest } from "../state/documents";
import { builtIn, frontPage, listOf } from "../state/library";
import { notice } from "../state/notice";
import { setOption } from "../state/options";
import { keep, kept, visitLesson, visitPlace } from "../state/route";
import { pageCourse, shelf, shelve } from "../state/shelf";
import { Fault, t } from "../text/catalogue";
import { textOf } from "../text/language";

/** It was checked when the page was saved. */
export async function loadPageCourse(): Promise<void> {
  if (holderOf("course")) pageCourse.value = await (await readAsset("course")).json();
}

export const checkCourse = (text: string): Promise<unknown> =>
  call(noScene, "checkCourse", { text, builtIn: builtIn.value.map(({ id }) => id) });

export async function textWithin(file: File, max: number): Promise<string> {
  if (file.size <= max * 1e6) return file.text();
  throw new Fault({ key: "refuse.bytes", args: { field: file.name, size: Math.ceil(file.size / 1e5) / 10, max } });
}

/** Goes to the first lesson of a course on the shelf, or without an id of the built-in one. */
export function goToCourse(id?: string): void {
  setOption("course", id);
  visitLesson(frontPage());
}

export async function openCourseFile(file: File): Promise<void> {
  const text = await textWithin(file, largest.course);
  await checkCourse(text);
  const course: Course = JSON.parse(text);
  const before = shelf.value[course.id];
  const differs = JSON.stringify(pageCourse.value ?? before?.course ?? null) !== JSON.stringify(course);
  if (pageCourse.value) {
    if (differs) throw new Fault({ key: "course.onlyThis" });
    return;
  }
  // What was changed in the lessons of its old text would hide the new one.
  const keys = listOf(course)
    .map(({ key }) => key)
    .filter((key) => differs && key.includes("."));
  for (const place of [...kept.keys()]) if (keys.includes(place.split("/")[0] as string)) keep(place, undefined);
  const title = before?.unsaved && differs && t("course.draftOf", { title: textOf(before.course.title).slice(0, 80) });
  if (before && title) shelve({ ...before.course, id: freshId("course"), title }, true);
  shelve(course, false);
  setOption("course", course.id);
  await visitPlace(frontPage());
  if (title) notice.value = { key: "course.draftKept", args: { title } };
}

export async function saveCourse(course: Course, as: "json" | "html"): Promise<void> {
  await checkCourse(JSON.stringify(course));
  const name = `${textOf(course.title)
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 60)}.${as}`;
  if (as === "html") return download(name, await singleFile({ course }));
  // Indentation must not take a course that fits over the limit.
  const indented = jsonFile(course);
  download(name, indented.size > largest.course * 1e6 ? new Blob([JSON.stringify(course)]) : indented);
  if (!pageCourse.value) shelve(course, false);
}
