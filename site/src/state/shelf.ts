// The courses that this browser holds: those being written, and those that were opened from a file.
import { computed, signal } from "@preact/signals";
import type { Course } from "./documents";
import { notice } from "./notice";
import { options } from "./options";
import { store, stored, storedKeys } from "./storage";

export interface Shelved {
  course: Course;
  /** Set while it has changes that no file holds. */
  unsaved: boolean;
}

const prefix = "sgdlab-course-";

const read = (keys: string[]): Record<string, Shelved> =>
  Object.fromEntries(
    keys.flatMap((key) => {
      const entry = stored<Shelved>(key);
      return entry?.course?.version === 1 ? [[entry.course.id, entry]] : [];
    }),
  );

export const shelf = signal(read(storedKeys(prefix)));

// Another tab may be writing the same course.
addEventListener("storage", ({ key }) => {
  if (key?.startsWith(prefix)) shelf.value = { ...shelf.value, ...read([key]) };
});

/** The course that this HTML file was saved with. It shows no other. */
export const pageCourse = signal<Course | null>(null);

/** The course whose lessons are listed, or null for the built-in one. */
export const openCourse = computed(() => pageCourse.value ?? shelf.value[options.value.course ?? ""]?.course ?? null);

export function shelve(course: Course, unsaved: boolean): void {
  shelf.value = { ...shelf.value, [course.id]: { course, unsaved } };
  if (!store(prefix + course.id, JSON.stringify({ course, unsaved }))) notice.value = { key: "course.notStored" };
}

export function unshelve(id: string): void {
  const { [id]: _, ...others } = shelf.value;
  shelf.value = others;
  store(prefix + id, undefined);
}
