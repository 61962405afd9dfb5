// Files that are dropped or picked: a table, a scene, a course, or hand-ins.

import { openCourseFile } from "../course/courseFile";
import { markingOf } from "../course/marking";
import { offerFile } from "../import/tables";
import { largest } from "../scene/documents";
import { openSceneFile } from "../share/files";
import { asFault, Fault } from "../text/catalogue";
import type { Workspace } from "../workspace/workspace";

/** A file that was cut short, or is too large to read, still says what it is. */
async function formatOf(file: File): Promise<string | undefined> {
  const text = await file.slice(0, largest.course * 1e6).text();
  return /"format"\s*:\s*"sgdlab-(course|hand-in)"/.exec(text)?.[1];
}

export async function openFiles(workspace: Workspace, ...files: File[]): Promise<void> {
  const { receiveHandIns } = markingOf(workspace);
  const { tell } = workspace.notices;
  const { openDialog } = workspace.screen;
  const formats = await Promise.all(files.map((file) => formatOf(file).catch(() => undefined)));
  const courses = files.filter((_, i) => formats[i] === "course");
  const others = files.filter((file) => !courses.includes(file));
  const isMarking = formats.includes("hand-in") || openDialog.value === "marking";
  if (!isMarking) openDialog.value = null;
  try {
    if (courses.length > 1) throw new Fault({ key: "course.oneAtATime" });
    if (courses[0]) await openCourseFile(workspace, courses[0]);
  } catch (error) {
    openDialog.value = null;
    tell({ key: "course.refused", args: { name: courses[0]?.name ?? "" }, cause: asFault(error) });
    return;
  }
  if (isMarking) {
    openDialog.value = "marking";
    await receiveHandIns(others);
  } else if (courses.length === 0 && others[0]) {
    await (/\.json$/i.test(others[0].name) ? openSceneFile(workspace, others[0]) : offerFile(workspace, others[0]));
  }
}
