import chapters from "../../chapters.json";
import type { Course } from "../state/documents";
import { type Listed, lessons } from "../state/library";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";

/** The open course's lessons under their headings. Only the built-in course has several. */
export function chaptersOf(course: Course | null): { title: string; members: Listed[] }[] {
  if (course) return [{ title: textOf(course.title), members: lessons.value }];
  return Object.entries(chapters).map(([name, ids]) => ({
    title: t(`chapter.${name}`),
    members: lessons.value.filter(({ id }) => ids.includes(id)),
  }));
}
