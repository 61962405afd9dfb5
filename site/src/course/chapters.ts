import chapters from "../../chapters.json";
import type { Course } from "../scene/documents";
import { t } from "../text/catalogue";
import { textOf } from "../text/language";
import type { Listed } from "../workspace/library";
import type { Workspace } from "../workspace/workspace";

/** The open course's lessons under their headings. Only the built-in course has several. */
export function chaptersOf(workspace: Workspace, course: Course | null): { title: string; members: Listed[] }[] {
  const { lessons } = workspace.library;
  if (course) return [{ title: textOf(course.title), members: lessons.value }];
  return Object.entries(chapters).map(([name, ids]) => ({
    title: t(`chapter.${name}`),
    members: lessons.value.filter(({ id }) => ids.includes(id)),
  }));
}
