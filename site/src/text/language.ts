import { signal } from "@preact/signals";
import type { Text } from "../generated/course";

/** Each language under its own name. */
export const languages = { en: "English", ru: "Русский", zh: "简体中文" };

/** The one that the page is in. page/appearance.ts sets it. */
export const language = signal("en");

/** An author's text in the reader's language, or else in any that it has. */
export const textOf = (text: Text = ""): string =>
  typeof text === "string" ? text : text[language.value] || text.en || Object.values(text).find(Boolean) || "";
