import { signal } from "@preact/signals";
import type { Text } from "../generated/course";

/** Each language under its own name. */
export const languages = { en: "English", ru: "Русский", zh: "简体中文" };

/** The one that the page is in. page/appearance.ts sets it. */
export const language = signal("en");

/** An author's text in the reader's language, or else in any that it has. */
export const textOf = (text: Text = ""): string =>
  typeof text === "string" ? text : text[language.value] || text.en || Object.values(text).find(Boolean) || "";

/** The language of a text that names none, judged by its letters outside formulas. A Chinese character counts as a short word. */
function languageOf(text: string): string {
  const count = (letters: RegExp) => text.replace(/\$+[^$]*\$+|\]\([^)]*\)/g, "").match(letters)?.length ?? 0;
  const [en, ru, zh] = [count(/\p{sc=Latin}/gu), count(/\p{sc=Cyrillic}/gu), 4 * count(/\p{sc=Han}/gu)];
  return zh > Math.max(en, ru) ? "zh" : ru > en / 2 ? "ru" : "en";
}

/** A text by language, so that a translation can be added beside a plain string. */
export const byLanguage = (text: Text = ""): Partial<Record<string, string>> =>
  typeof text !== "string" ? text : text ? { [languageOf(text)]: text } : {};

export const timeText = (time: number): string =>
  new Date(time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
