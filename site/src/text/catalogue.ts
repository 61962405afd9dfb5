import engineEnglish from "../../../sim/message/en.json";
import lessonsEnglish from "../../locales/en/lessons.json";
import pageEnglish from "../../locales/en/page.json";
import theoryEnglish from "../../locales/en/theory.json";
import { formatNumber } from "./numbers";

export type Args = Record<string, string | number>;

/** A sentence of the catalogue, not yet put into a language. The engine speaks in these. */
export interface Message {
  key: string;
  args?: Args;
}

const catalogue: Record<string, string> = { ...engineEnglish, ...pageEnglish, ...theoryEnglish, ...lessonsEnglish };

export const hasText = (key: string): boolean => key in catalogue;

export function t(key: string, args: Args = {}): string {
  const template = catalogue[key];
  if (template === undefined) {
    console.error(`The catalogue has no ${key}`);
    return key;
  }
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = args[name];
    return typeof value === "number" ? formatNumber(value, 4) : (value ?? placeholder);
  });
}

/** An error whose text comes from the catalogue. */
export class Fault extends Error implements Message {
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
