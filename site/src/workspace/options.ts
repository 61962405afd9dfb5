// What the address says besides the scene. See docs/slides.md.

import { computed, signal } from "@preact/signals";
import type { Workspace } from "./workspace";

export const optionNames = [
  "embed",
  "course",
  "lang",
  "theme",
  "present",
  "autoplay",
  "loop",
  "controls",
  "panels",
] as const;

export type Options = Partial<Record<(typeof optionNames)[number], string>>;

export function optionsOf(fragment: URLSearchParams): Options {
  const given = optionNames.flatMap((name) => (fragment.has(name) ? [[name, fragment.get(name)]] : []));
  // An own lesson is named COURSE.LESSON, and the work on it belongs to that course.
  const course = /^([^./]+)\./.exec(fragment.get("lesson") ?? "")?.[1];
  return { ...(course && { course }), ...Object.fromEntries(given) };
}

export function createOptions(workspace: Pick<Workspace, "host">) {
  const { host } = workspace;

  /** An exported page carries the options that it was saved with. They hold for its own scene, unless the address overrides them. */
  function readFragment(): URLSearchParams {
    const given = new URLSearchParams(host.address.fragment().slice(1));
    if (given.has("scene") || given.has("lesson")) return given;
    const saved = new URLSearchParams(host.savedFragment);
    if (given.get("autoplay") === "1") saved.delete("at");
    return new URLSearchParams({ ...Object.fromEntries(saved), ...Object.fromEntries(given) });
  }

  const options = signal(optionsOf(readFragment()));

  function setOption(name: keyof Options, value: string | undefined): void {
    options.value = { ...options.value, [name]: value };
  }

  const embedded = computed(() => options.value.embed === "1");

  const presenting = computed(() => options.value.present === "1" && !embedded.value);

  return { readFragment, options, setOption, embedded, presenting };
}
