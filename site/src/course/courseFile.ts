// A course on its way in from a file, and out to one.

import { holderOf, readAsset } from "../platform/assets";
import { type Course, freshId, largest } from "../scene/documents";
import { download, jsonFile, singleFile } from "../share/files";
import { Fault, t } from "../text/catalogue";
import { textOf } from "../text/language";
import type { Workspace } from "../workspace/workspace";

/** It was checked when the page was saved. */
export async function loadPageCourse(workspace: Workspace): Promise<void> {
  const { pageCourse } = workspace.shelf;
  if (holderOf("course")) pageCourse.value = await (await readAsset("course")).json();
}

export const checkCourse = (workspace: Workspace, text: string): Promise<unknown> => {
  const { builtIn } = workspace.library;
  const { ask } = workspace.queries;
  return ask({ job: "checkCourse", args: { text, builtIn: builtIn.value.map(({ id }) => id) } });
};

export async function textWithin(file: File, max: number): Promise<string> {
  if (file.size <= max * 1e6) return file.text();
  throw new Fault({ key: "refuse.bytes", args: { field: file.name, size: Math.ceil(file.size / 1e5) / 10, max } });
}

/** Goes to the first lesson of a course on the shelf, or without an id of the built-in one. */
export function goToCourse(workspace: Workspace, id?: string): void {
  const { frontPage } = workspace.library;
  const { setOption } = workspace.options;
  const { visitLesson } = workspace.route;
  setOption("course", id);
  visitLesson(frontPage());
}

export async function openCourseFile(workspace: Workspace, file: File): Promise<void> {
  const { frontPage, listOf } = workspace.library;
  const { tell } = workspace.notices;
  const { setOption } = workspace.options;
  const { keep, kept, visitPlace } = workspace.route;
  const { pageCourse, shelf, shelve } = workspace.shelf;
  const text = await textWithin(file, largest.course);
  await checkCourse(workspace, text);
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
  if (title) tell({ key: "course.draftKept", args: { title } });
}

export async function saveCourse(workspace: Workspace, course: Course, as: "json" | "html"): Promise<void> {
  const { pageCourse, shelve } = workspace.shelf;
  await checkCourse(workspace, JSON.stringify(course));
  const name = `${textOf(course.title)
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 60)}.${as}`;
  if (as === "html") return download(workspace, name, await singleFile(workspace, { course }));
  // Indentation must not take a course that fits over the limit.
  const indented = jsonFile(course);
  download(workspace, name, indented.size > largest.course * 1e6 ? new Blob([JSON.stringify(course)]) : indented);
  if (!pageCourse.value) shelve(course, false);
}
