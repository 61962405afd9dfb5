import { readFileSync } from "node:fs";
import chapters from "../site/chapters.json" with { type: "json" };
import type { Lesson } from "../site/src/scene/documents";

/** The built-in lessons, in course order. */
export const lessons: Lesson[] = Object.values(chapters)
  .flat()
  .map((id) => JSON.parse(readFileSync(`site/lessons/${id}.json`, "utf8")));

/** The same as JSON, with each text in one language. */
export const lessonsIn = (language: string): string =>
  JSON.stringify(lessons, (_, value) => value?.[language] ?? value);

const all = lessons.flatMap(({ id, variants }) =>
  variants.map((variant, i) => ({
    name: i === 0 ? id : `${id}/${variant.id}`,
    isNetwork: variant.scene.problem.kind === "network",
  })),
);

/** Every lesson and variant, as `#lesson=` names it. */
export const lessonNames = all.map(({ name }) => name);
export const networkLessonNames = all.filter(({ isNetwork }) => isNetwork).map(({ name }) => name);
export const classicalLessonNames = lessonNames.filter((name) => !networkLessonNames.includes(name));
