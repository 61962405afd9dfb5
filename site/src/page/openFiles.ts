// Files that are dropped or picked: a table, a scene, a course, hand-ins, or Moodle's grading worksheet.

import { isZip } from "../course/archive";
import { openCourseText } from "../course/courseFile";
import { homeworkOf, readHandIn } from "../course/homework";
import { worksheetFileOf } from "../course/MarksExport";
import { markingOf } from "../course/marking";
import { offerFile } from "../import/tables";
import { most } from "../scene/documents";
import { openSceneFile, openSceneText, savedWith, textWithin } from "../share/files";
import { asFault, Fault } from "../text/catalogue";
import type { Workspace } from "../workspace/workspace";

type Kind = "course" | "page" | "hand-in" | "bundle" | "other";

/** A file that was cut short, is too large to read or is in another encoding still says what it is. */
async function kindOf(file: File): Promise<Kind> {
  // What lies in a folder or a zip may be a student's, and must never replace the lecturer's course.
  if (isZip(file) || file.name.includes("/")) return "bundle";
  if (/\.html?$/i.test(file.name)) return "page";
  const text = await file
    .slice(0, most.course * 1e6)
    .text()
    .catch(() => "");
  return (/"format"\s*:\s*"sgdlab-(course|hand-in)"/.exec(text.replaceAll("\0", ""))?.[1] as Kind) ?? "other";
}

async function openPage(workspace: Workspace, file: File): Promise<void> {
  const course = await savedWith(file, "course", most.course);
  if (course) return openCourseText(workspace, course);
  const scene = await savedWith(file, "scene", workspace.store.study.value?.outline.maxMegabytes ?? 0);
  if (!scene) throw new Fault({ key: "file.otherPage" });
  await openSceneText(workspace, scene, workspace.route.loadSaved);
}

/** A students' page has no marking, so there a hand-in can only be the student's own. */
async function offerHandIn(workspace: Workspace, file: File): Promise<void> {
  const { clashesWith, offered, restore } = homeworkOf(workspace);
  const [handIn, course] = [await readHandIn(workspace, file), workspace.shelf.pageCourse.value];
  await workspace.storageOpened;
  if (course && handIn.course !== course.id)
    throw new Fault({ key: "restore.otherCourse", args: { title: handIn.title } });
  if (course && !clashesWith(handIn)) return restore(handIn);
  offered.value = { file, handIn };
  workspace.screen.showDialog("restore");
}

export async function openFiles(workspace: Workspace, ...files: File[]): Promise<void> {
  const { notices, screen, shelf } = workspace;
  const kinds = await Promise.all(files.map(kindOf));
  const of = (...wanted: Kind[]) => files.filter((_, i) => wanted.includes(kinds[i] as Kind));
  const handIns = of("hand-in", "bundle");
  // A page among hand-ins is one that a student sent back by mistake.
  const courses = handIns.length > 0 ? of("course") : of("course", "page");
  const isOne = files.length === 1 && kinds[0] === "hand-in";
  const isMarking =
    !shelf.pageCourse.value && (screen.openDialog.value === "marking" || (handIns.length > 0 && !isOne));

  /** Resolves to whether the work succeeded, and says why not. */
  const opening = (file: File, work: Promise<unknown>): Promise<boolean> =>
    work.then(
      () => true,
      (error) => {
        screen.showDialog(null);
        notices.tell({ key: "course.refused", args: { name: file.name }, cause: asFault(error) });
        return false;
      },
    );

  const openCourse = async (file: File) => {
    if (courses.length > 1) throw new Fault({ key: "course.oneAtATime" });
    if (of("page").includes(file)) return openPage(workspace, file);
    await openCourseText(workspace, await textWithin(file, most.course));
  };

  if (!isMarking) screen.showDialog(null);
  if (courses[0] && !(await opening(courses[0], openCourse(courses[0])))) return;
  const [other] = of("other");
  if (isMarking) {
    const worksheet = of("other").find(({ name }) => /\.csv$/i.test(name));
    if (worksheet) worksheetFileOf(workspace).value = worksheet;
    await markingOf(workspace).receiveHandIns(files.filter((file) => file !== worksheet && !courses.includes(file)));
  } else if (handIns[0]) {
    const refusal = () => Promise.reject(new Fault({ key: "restore.oneAtATime" }));
    await opening(
      handIns[0],
      handIns.length === 1 && of("hand-in")[0] ? offerHandIn(workspace, handIns[0]) : refusal(),
    );
  } else if (courses.length === 0 && other) {
    await opening(other, /\.json$/i.test(other.name) ? openSceneFile(workspace, other) : offerFile(workspace, other));
  }
}
