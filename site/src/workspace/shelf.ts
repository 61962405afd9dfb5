// The courses that this browser holds: those being written, and those that were opened from a file.

import { computed, signal } from "@preact/signals";
import { type Course, freshId } from "../scene/documents";
import { Fault, t } from "../text/catalogue";
import { textOf, timeText } from "../text/language";
import { createCollection } from "./collection";
import type { Workspace } from "./workspace";

export interface Shelved {
  course: Course;
  /** Set unless it is just as it came from a file. A download does not clear it, because the user may have cancelled that. */
  edited: boolean;
  /** Set on the copy that was kept when a file took its place, until that copy is edited. */
  isBackup?: boolean;
}

export function createShelf(workspace: Pick<Workspace, "host" | "life" | "notices" | "options">) {
  const { options } = workspace.options;
  const { all: shelf, opened, update } = createCollection<Shelved>(workspace, "sgdlab-courses-", "course.notStored");

  /** The course that this HTML file was saved with. It shows no other. */
  const pageCourse = signal<Course | null>(null);

  /** The course whose lessons are listed, or null for the built-in one. */
  const openCourse = computed(() => pageCourse.value ?? shelf.value[options.value.course ?? ""]?.course ?? null);

  const shelve = (course: Course, edited: boolean): Promise<boolean> => update(course.id, () => ({ course, edited }));

  const changeCourse = (id: string, change: (course: Course) => Course): Promise<boolean> =>
    update(id, (before) => before && { course: change(before.course), edited: true });

  const unshelve = (id: string): Promise<boolean> => update(id, () => undefined);

  /** Puts a course in the place of the one with its id. If that was edited, it is first stored as another course, whose title is returned. */
  async function replaceCourse(course: Course, edited: boolean): Promise<{ draft?: string; isStored: boolean }> {
    const before = shelf.peek()[course.id];
    if (!before?.edited || JSON.stringify(before.course) === JSON.stringify(course))
      return { isStored: await shelve(course, edited) };
    const title = [...textOf(before.course.title)].slice(0, 70).join("");
    const draft = t("course.draftOf", { title, time: timeText(Date.now()) });
    const copy = { ...before.course, id: freshId("course"), title: draft };
    if (await update(copy.id, () => ({ course: copy, edited: true, isBackup: true })))
      return { draft, isStored: await shelve(course, edited) };
    await unshelve(copy.id);
    throw new Fault({ key: "course.noRoom" });
  }

  return { opened, shelf, pageCourse, openCourse, shelve, changeCourse, unshelve, replaceCourse };
}
