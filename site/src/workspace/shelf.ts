// The courses that this browser holds: those being written, and those that were opened from a file.

import { computed, signal } from "@preact/signals";
import type { Course } from "../scene/documents";
import type { Workspace } from "./workspace";

export interface Shelved {
  course: Course;
  /** Set while it has changes that no file holds. */
  unsaved: boolean;
}

const prefix = "sgdlab-course-";

export function createShelf(workspace: Pick<Workspace, "host" | "life" | "notices" | "options">) {
  const { host, life } = workspace;
  const { warn, withdraw } = workspace.notices;
  const { options } = workspace.options;

  const read = (keys: string[]): Record<string, Shelved> =>
    Object.fromEntries(
      keys.flatMap((key) => {
        const entry = host.local.read<Shelved>(key);
        return entry?.course?.version === 1 ? [[entry.course.id, entry]] : [];
      }),
    );

  const shelf = signal(read(host.local.keys(prefix)));

  // Another tab may be writing the same course.
  host.on(
    "storage",
    (key) => {
      if (key?.startsWith(prefix)) shelf.value = { ...shelf.value, ...read([key]) };
    },
    life.signal,
  );

  /** The course that this HTML file was saved with. It shows no other. */
  const pageCourse = signal<Course | null>(null);

  /** The course whose lessons are listed, or null for the built-in one. */
  const openCourse = computed(() => pageCourse.value ?? shelf.value[options.value.course ?? ""]?.course ?? null);

  /** The ids of the courses whose latest text the browser would not keep. */
  const unstored = new Set<string>();

  function shelve(course: Course, unsaved: boolean): void {
    shelf.value = { ...shelf.value, [course.id]: { course, unsaved } };
    if (host.local.write(prefix + course.id, JSON.stringify({ course, unsaved }))) unstored.delete(course.id);
    else unstored.add(course.id);
    if (unstored.size > 0) warn({ key: "course.notStored" });
    else withdraw("course.notStored");
  }

  function unshelve(id: string): void {
    const { [id]: _, ...others } = shelf.value;
    shelf.value = others;
    unstored.delete(id);
    host.local.write(prefix + id, undefined);
  }

  return { shelf, pageCourse, openCourse, shelve, unshelve };
}
