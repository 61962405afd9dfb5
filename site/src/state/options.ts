// What the address says besides the scene. See docs/slides.md.
import { computed, signal } from "@preact/signals";

/** An exported page carries the options that it was saved with. They hold for its own scene, unless the address overrides them. */
export function readFragment(): URLSearchParams {
  const given = new URLSearchParams(location.hash.slice(1));
  if (given.has("scene") || given.has("lesson")) return given;
  const saved = new URLSearchParams(document.documentElement.dataset.fragment);
  if (given.get("autoplay") === "1") saved.delete("at");
  return new URLSearchParams({ ...Object.fromEntries(saved), ...Object.fromEntries(given) });
}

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

export const optionsOf = (fragment: URLSearchParams): Options =>
  Object.fromEntries(optionNames.flatMap((name) => (fragment.has(name) ? [[name, fragment.get(name)]] : [])));

export const options = signal(optionsOf(readFragment()));

export function setOption(name: keyof Options, value: string | undefined): void {
  options.value = { ...options.value, [name]: value };
}

export const embedded = computed(() => options.value.embed === "1");

export const presenting = computed(() => options.value.present === "1" && !embedded.value);

/** Set while the page is laid out for paper. */
export const printing = signal(false);
for (const [event, value] of [
  ["beforeprint", true],
  ["afterprint", false],
] as const) {
  addEventListener(event, () => {
    printing.value = value;
  });
}
