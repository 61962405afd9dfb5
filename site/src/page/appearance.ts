// The language and the colours belong to the document, and follow the workspace's options.

import { effect } from "@preact/signals";
import { readAsset } from "../platform/assets";
import { pause } from "../platform/wait";
import { look, scheme, theme } from "../plot/theme";
import type { Lesson } from "../scene/documents";
import { translation } from "../text/catalogue";
import { glossary } from "../text/glossary";
import { language, languages } from "../text/language";
import type { Workspace } from "../workspace/workspace";

const storageKey = "sgdlab-language";

const known = (tag: unknown) => Object.keys(languages).find((code) => String(tag).toLowerCase().split("-")[0] === code);

/** The reader's own choice, which holds at later visits too. */
export function chooseLanguage(workspace: Workspace, code: string): void {
  const { host } = workspace;
  const { setOption } = workspace.options;
  host.local.write(storageKey, JSON.stringify(code));
  setOption("lang", code);
}

async function adopt(workspace: Workspace, code: string): Promise<void> {
  const { builtIn } = workspace.library;
  const { tell } = workspace.notices;
  try {
    const read = async (name: string) => (await readAsset(name)).json();
    const [messages, lessons] = await Promise.all([code === "en" ? {} : read(code), read(`lessons.${code}`)]);
    if (code !== language.peek()) return;
    translation.value = messages;
    builtIn.value = (lessons as Lesson[]).map((lesson) => ({ ...lesson, key: lesson.id }));
    document.documentElement.lang = code === "zh" ? "zh-Hans" : code;
    // The first words do not wait for their meanings. Should those not come, the terms only go unmarked.
    glossary.value = [];
    pause()
      .then(() => read(`glossary.${code}`))
      .then(
        (terms) => {
          if (code === language.peek()) glossary.value = terms;
        },
        () => {},
      );
  } catch (cause) {
    tell({ key: "page.loadFailed", args: { cause: String(cause) } });
  }
}

/** Takes the address's language, or else the one that the reader last chose, or else the browser's. Resolves once its texts are there. */
export function followLanguage(workspace: Workspace): Promise<void> {
  const { host } = workspace;
  const { options } = workspace.options;
  effect(() => {
    language.value =
      [options.value.lang, host.local.read(storageKey), ...navigator.languages].map(known).find(Boolean) ?? "en";
  });
  return new Promise((resolve) => {
    effect(() => void adopt(workspace, language.value).then(resolve));
  });
}

export function followTheme(workspace: Workspace): void {
  const { options, presenting } = workspace.options;
  effect(() => {
    look.scheme.value = options.value.theme;
    look.isForTheHall.value = presenting.value;
  });
  effect(() => {
    const { runs, wells, classes, ...colours } = theme.value;
    const { style } = document.documentElement;
    style.colorScheme = scheme.value;
    for (const [name, colour] of Object.entries(colours)) style.setProperty(`--${name}`, colour);
  });
}
