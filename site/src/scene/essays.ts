// In format 1, a lesson's words were an essay: a lead, a body and one prediction. This cuts them into parts.

import { blocksOf } from "../text/parse";
import { type Lesson, most, type Part, type Prediction, type Text, type Variant } from "./documents";
import { pictureAsked } from "./parts";

interface Essay {
  lead?: Text;
  body?: Text;
}

export type FirstLesson = Omit<Lesson, "variants"> &
  Essay & { variants: [Variant & Essay, ...(Variant & Essay)[]]; predict?: Prediction };

export const wordsInAPart = 90;
/** With this many, a lesson of eight variants stays within the limit on parts. */
const mostPages = 12;

/** Two Chinese characters count as a word, and so does a formula. */
export const wordsIn = (text: string): number =>
  text.match(/\$+[^$]+\$+\S?|\p{sc=Han}{1,2}|[\p{L}\p{N}][^\s\p{sc=Han}]*/gu)?.length ?? 0;

/** Groups a body's blocks into pages. A page ends before a heading or when it is full, but never between a formula or a list and its sentence. */
function pagesOf(body: string): string[] {
  const blocks = blocksOf(body);
  const pages: string[] = [];
  for (const { type, text } of blocks.filter(({ type }) => type !== "def")) {
    const page = pages.at(-1) ?? "";
    const belongs = type === "list" || /^(\$\$|\\\[|\\begin|\p{Ll})/u.test(text) || /([:：]|^#.*)$/.test(page);
    const breaks = type === "heading" || (!belongs && wordsIn(page) + wordsIn(text) > wordsInAPart);
    if (breaks || !page) pages.push(text);
    else pages[pages.length - 1] += `\n\n${text}`;
  }
  // A link may be defined anywhere in the body, so every page gets the definitions.
  const definitions = blocks.filter(({ type }) => type === "def").map(({ text }) => text);
  return pages.map((page) => [page, ...definitions].join("\n\n"));
}

const inLanguage = (text: Text | undefined, code: string): string =>
  typeof text === "object" ? text[code] || text.en || Object.values(text).find(Boolean) || "" : (text ?? "");

/** One language's words in so many parts. A lead that is short enough is the first heading, and so is a heading that begins a page. */
function wordsOfParts(lead: string, pages: string[], count: number): { heading: string; text: string }[] {
  const startOf = (index: number) => Math.ceil((index * pages.length) / count);
  return Array.from({ length: count }, (_, index) => {
    const text = pages.slice(startOf(index), startOf(index + 1)).join("\n\n");
    if (index === 0 && lead)
      return lead.length <= most.heading ? { heading: lead, text } : { heading: "", text: `${lead}\n\n${text}`.trim() };
    const [line = "", heading = ""] = /^#+ +(.+?)[ #]*(?:\n+|$)/.exec(text) ?? [];
    return heading.length <= most.heading ? { heading, text: text.slice(line.length) } : { heading: "", text };
  });
}

/** Every language must have the same parts, so the one with the fewest pages sets their number. */
function partsOfEssay({ lead, body }: Essay, unheaded: Text): Pick<Part, "heading" | "text">[] {
  const named = [lead, body].flatMap((text) => (typeof text === "object" ? Object.keys(text) : []));
  const codes = named.length > 0 ? [...new Set(named)] : [""];
  const pages = codes.map((code) => pagesOf(inLanguage(body, code)));
  const count = Math.max(Math.min(mostPages, ...pages.map(({ length }) => length)), 1);
  const words = codes.map((code, i) => wordsOfParts(inLanguage(lead, code).trim(), pages[i] as string[], count));
  const gather = (index: number, name: "heading" | "text", usual?: Text): Text => {
    const texts = codes.map((code, i) => [code, words[i]?.[index]?.[name] || inLanguage(usual, code)]);
    return named.length > 0 ? Object.fromEntries(texts) : (texts[0]?.[1] ?? "");
  };
  return Array.from({ length: count }, (_, index) => ({
    heading: words.some((parts) => parts[index]?.heading) ? gather(index, "heading", unheaded) : undefined,
    text: gather(index, "text"),
  }));
}

const isWritten = (text?: Text): boolean => inLanguage(text, "en").trim() !== "";

/** A variant without words of its own had the lesson's. The body is now read once, with the first such variant. */
function essaysOf({ lead, body, variants }: FirstLesson): (Essay & { variant: Variant })[] {
  const heir = variants.find((variant) => !isWritten(variant.body));
  const essays = variants.map((variant) => ({
    variant,
    lead: isWritten(variant.lead) ? variant.lead : lead,
    body: variant === heir ? body : variant.body,
  }));
  const unseen = {
    lead: essays.some((essay) => essay.lead === lead) ? undefined : lead,
    body: heir ? undefined : body,
  };
  return isWritten(unseen.lead) || isWritten(unseen.body) ? [...essays, { variant: variants[0], ...unseen }] : essays;
}

export function withParts(lesson: FirstLesson): Lesson {
  if (lesson.parts) return lesson;
  const { lead, body, predict, variants, ...rest } = lesson;
  const [first = [], ...others] = essaysOf(lesson).map(({ variant, ...essay }) =>
    partsOfEssay(essay, variant.name ?? lesson.title).map((words) => ({
      ...words,
      variant: variant.id,
      controls: variant.controls,
    })),
  );
  const asked = predict ? [{ predict, show: pictureAsked(lesson, predict) }] : [];
  return {
    ...rest,
    variants: variants.map(({ lead, body, ...variant }) => variant) as Lesson["variants"],
    parts: [...first, ...asked, ...others.flat()].map((part, index) => ({ id: `part-${index + 1}`, ...part })),
    checks: lesson.checks?.map((check) => ({ part: "part-1", ...check })),
  };
}
