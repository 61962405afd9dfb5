// A course on its way in from a file, and out to one.

import { holderOf, readAsset } from "../platform/assets";
import { type Course, most } from "../scene/documents";
import { upgradedCourse } from "../scene/migrations";
import { download, jsonFile, singleFile } from "../share/files";
import { Fault } from "../text/catalogue";
import { textOf } from "../text/language";
import { isOwn } from "../workspace/library";
import { builtInCourse } from "../workspace/progress";
import type { Workspace } from "../workspace/workspace";

/** It was checked when the page was saved. */
export async function loadPageCourse(workspace: Workspace): Promise<void> {
  const { pageCourse } = workspace.shelf;
  if (holderOf("course")) pageCourse.value = upgradedCourse(await (await readAsset("course")).json());
}

const checkCourse = (workspace: Workspace, text: string): Promise<unknown> => {
  const { builtIn } = workspace.library;
  const { ask } = workspace.queries;
  return ask({ job: "checkCourse", args: { text, builtIn: builtIn.value.map(({ id }) => id) } });
};

/** Whether a course is the built-in one, or is on the shelf. */
export const holdsCourse = ({ shelf }: Workspace, id: string): boolean =>
  id === builtInCourse || id in shelf.shelf.value;

/** Goes to the first lesson of a course on the shelf, or without an id of the built-in one. */
export function goToCourse(workspace: Workspace, id?: string): Promise<void> {
  workspace.options.setOption("course", id);
  return workspace.route.readPlace(workspace.library.firstPartOf(workspace.library.frontPage()));
}

/** Opens the JSON of a course. It takes the place of the course with its id. */
export async function openCourseText(workspace: Workspace, text: string): Promise<void> {
  const { listOf } = workspace.library;
  const { tell } = workspace.notices;
  const { keep, kept } = workspace.route;
  const { pageCourse, replaceCourse, shelf } = workspace.shelf;
  await checkCourse(workspace, text);
  await workspace.storageOpened;
  const course = upgradedCourse(JSON.parse(text));
  const differs = JSON.stringify(pageCourse.value ?? shelf.value[course.id]?.course) !== JSON.stringify(course);
  if (pageCourse.value) {
    if (differs) throw new Fault({ key: "course.onlyThis" });
    return;
  }
  const { draft } = await replaceCourse(course, false);
  // What was changed in the lessons of its old text would hide the new one.
  const keys = listOf(course)
    .filter((lesson) => differs && isOwn(lesson))
    .map(({ key }) => key);
  for (const place of [...kept.keys()]) if (keys.includes(place.split("/")[0] as string)) keep(place, undefined);
  await goToCourse(workspace, course.id);
  if (draft) tell({ key: "course.draftKept", args: { title: draft } });
}

/** Indentation must not take a course that fits over the limit. */
function jsonOf(course: Course): Blob {
  const indented = jsonFile(course);
  return indented.size > most.course * 1e6 ? new Blob([JSON.stringify(course)]) : indented;
}

/** Resolves to the name of the file. */
export async function saveCourse(workspace: Workspace, course: Course, as: "json" | "html"): Promise<string> {
  await checkCourse(workspace, JSON.stringify(course));
  const name = `${textOf(course.title)
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 60)}.${as}`;
  download(workspace, name, as === "html" ? await singleFile(workspace, { course }) : jsonOf(course));
  return name;
}
