import { signal } from "@preact/signals";
import engineEnglish from "../../../sim/message/en.json";
import courseEnglish from "../../locales/en/course.json";
import modelsEnglish from "../../locales/en/models.json";
import pageEnglish from "../../locales/en/page.json";
import panelsEnglish from "../../locales/en/panels.json";
import readingEnglish from "../../locales/en/reading.json";
import sharingEnglish from "../../locales/en/sharing.json";
import stageEnglish from "../../locales/en/stage.json";
import theoryEnglish from "../../locales/en/theory.json";
import workbenchEnglish from "../../locales/en/workbench.json";
import type { Args, Message } from "./message";
import { formatNumber } from "./numbers";

const catalogue: Record<string, string> = {
  ...engineEnglish,
  ...pageEnglish,
  ...readingEnglish,
  ...stageEnglish,
  ...panelsEnglish,
  ...modelsEnglish,
  ...sharingEnglish,
  ...theoryEnglish,
  ...workbenchEnglish,
  ...courseEnglish,
};

/** The messages of another language, while one is chosen. */
export const translation = signal<Record<string, string>>({});

export const hasText = (key: string): boolean => key in catalogue;

export const keysUnder = (prefix: string): string[] => Object.keys(catalogue).filter((key) => key.startsWith(prefix));

export function t(key: string, args?: Args | null): string {
  const template = translation.value[key] ?? catalogue[key];
  if (template === undefined) {
    console.error(`The catalogue has no ${key}`);
    return key;
  }
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = args?.[name];
    if (typeof value === "object") return t(value.key, value.args);
    return typeof value === "number" ? formatNumber(value, 4) : (value ?? placeholder);
  });
}

/** An error whose text comes from the catalogue. */
export class Fault extends Error implements Message {
  declare readonly cause?: undefined;
  readonly key: string;
  readonly args: Args;

  constructor({ key, args = {} }: Message) {
    super(t(key, args));
    this.key = key;
    this.args = args;
  }
}

export function asFault(error: unknown): Fault {
  return error instanceof Fault ? error : new Fault({ key: "engine.failed", args: { cause: String(error) } });
}
