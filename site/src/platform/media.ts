// What the screen is like, as signals.
import { signal } from "@preact/signals";

export function matching(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

export const onPhone = matching("(max-width: 44rem), (max-height: 30rem) and (pointer: coarse)");
export const prefersDark = matching("(prefers-color-scheme: dark)");
export const reducedMotion = matching("(prefers-reduced-motion: reduce)");

/** Set while the page is laid out for paper. */
export const printing = signal(false);
addEventListener("beforeprint", () => (printing.value = true));
addEventListener("afterprint", () => (printing.value = false));
