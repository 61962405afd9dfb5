import { computed, effect } from "@preact/signals";
import { readAsset } from "../assets";
import { notice } from "../state/notice";
import { options } from "../state/options";
import { translation } from "./catalogue";

/** Each language under its own name. */
export const languages = { en: "English", ru: "Русский", zh: "简体中文" };

const known = (tag: string | undefined) =>
  Object.keys(languages).find((code) => tag?.toLowerCase().split("-")[0] === code);

export const language = computed(() => [options.value.lang, ...navigator.languages].map(known).find(Boolean) ?? "en");

async function adopt(code: string): Promise<void> {
  try {
    const messages = code === "en" ? {} : await (await readAsset(code)).json();
    if (code !== language.peek()) return;
    translation.value = messages;
    document.documentElement.lang = code === "zh" ? "zh-Hans" : code;
  } catch (cause) {
    notice.value = { key: "page.loadFailed", args: { cause: String(cause) } };
  }
}

/** Keeps the catalogue in the chosen language. Resolves when it first is. */
export const followLanguage = (): Promise<void> =>
  new Promise((resolve) => {
    effect(() => void adopt(language.value).then(resolve));
  });
