// Joins each built-in lesson's settings, in site/lessons/ID.json, with its words, in site/lessons/LANGUAGE/ID.md.
import { readFileSync } from "node:fs";
import chapters from "../site/chapters.json" with { type: "json" };
import terms from "../site/glossary.json" with { type: "json" };
import type { Lesson } from "../site/src/scene/documents";
import type { Term } from "../site/src/text/glossary";

/** A Markdown file's title, and its sections by the {#id} that ends each heading. */
function readSections(path: string) {
  const [title = "", ...rest] = readFileSync(path, "utf8").split(/^## (.*?) ?\{#([\w-]+)\}$/m);
  const section = (id: string) => {
    const at = rest.findIndex((piece, i) => i % 3 === 1 && piece === id);
    if (at < 0) throw new Error(`${path} has no section {#${id}}`);
    return { heading: rest[at - 1] as string, text: (rest[at + 1] as string).trim() };
  };
  return { title: title.replace("#", "").trim(), section };
}

/** A question is written as a paragraph, a list of options, and a quotation that explains the answer. */
function questionIn(text: string) {
  const [asked = "", why] = text.split(/\n+> /);
  const [question, ...options] = asked.split(/\n+- /);
  return { question, options, why };
}

function lessonIn(language: string, id: string): Lesson {
  const { title, section } = readSections(`site/lessons/${language}/${id}.md`);
  // A name or a label such as "#guess-slider" stands for the heading of that section.
  const lesson: Lesson = JSON.parse(readFileSync(`site/lessons/${id}.json`, "utf8"), (_, value) =>
    typeof value === "string" && value.startsWith("#") ? section(value.slice(1)).heading : value,
  );
  for (const part of lesson.parts ?? []) {
    const { heading, text } = section(part.id);
    Object.assign(part, { heading }, part.predict ? { predict: { ...part.predict, ...questionIn(text) } } : { text });
  }
  for (const check of lesson.checks ?? []) Object.assign(check, questionIn(section(`check-${check.id}`).text));
  for (const task of lesson.tasks ?? []) task.text = section(`task-${task.id}`).text;
  return { ...lesson, title, glossary: true };
}

/** The built-in lessons, in course order. */
export const lessonsIn = (language: string): Lesson[] =>
  Object.values(chapters)
    .flat()
    .map((id) => lessonIn(language, id));

/** A term's section may begin with a pattern in backticks, which finds the term in a text. */
export function glossaryIn(language: string): Term[] {
  const { section } = readSections(`site/lessons/${language}/glossary.md`);
  return Object.entries(terms).map(([id, term]) => {
    const { heading, text } = section(id);
    const [, pattern, meaning = ""] = /^(?:`(.+)`\s+)?(.*)$/s.exec(text) ?? [];
    return { id, ...term, name: heading, pattern, meaning };
  });
}

export const lessons = lessonsIn("en");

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
