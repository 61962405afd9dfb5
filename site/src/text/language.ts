import { computed, effect, signal } from "@preact/signals";
import { readAsset } from "../assets";
import type { Lesson, Text } from "../state/documents";
import { builtIn } from "../state/library";
import { notice } from "../state/notice";
import { options, setOption } from "../state/options";
import { store, stored } from "../state/storage";
import { translation } from "./catalogue";

/** Each language under its own name. */
export const languages = { en: "English", ru: "Русский", zh: "简体中文" };

const known = (tag: string | undefined) =>
  Object.keys(languages).find((code) => tag?.toLowerCase().split("-")[0] === code);

const storageKey = "sgdlab-language";
const chosen = signal(String(stored(storageKey)));

/** The address's, or else the one that the reader last chose, or else the browser's. */
export const language = computed(
  () => [options.value.lang, chosen.value, ...navigator.languages].map(known).find(Boolean) ?? "en",
);

/** The reader's own choice, which holds at later visits too. */
export function chooseLanguage(code: string): void {
  setOption("lang", code);
  chosen.value = code;
  store(storageKey, JSON.stringify(code));
}

/** An author's text in the reader's language, or else in any that it has. */
export const textOf = (text: Text = ""): string =>
  typeof text === "string" ? text : text[language.value] || text.en || Object.values(text).find(Boolean) || "";

async function adopt(code: string): Promise<void> {
  try {
    const read = async (name: string) => (await readAsset(name)).json();
    const [messages, lessons] = await Promise.all([code === "en" ? {} : read(code), read(`lessons.${code}`)]);
    if (code !== language.peek()) return;
    translation.value = messages;
    builtIn.value = (lessons as Lesson[]).map((lesson) => ({ ...lesson, key: lesson.id }));
    document.documentElement.lang = code === "zh" ? "zh-Hans" : code;
  } catch (cause) {
    notice.value = { key: "page.loadFailed", args: { cause: String(cause) } };
  }
}

/** Keeps the catalogue and the built-in lessons in the chosen language. Resolves when it first is. */
export const followLanguage = (): Promise<void> =>
  new Promise((resolve) => {
    effect(() => void adopt(language.value).then(resolve));
  });
