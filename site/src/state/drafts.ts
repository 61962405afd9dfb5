// Text that was typed into a field and is not in the scene yet. controls/useDraft.ts is its other half.
import { signal } from "@preact/signals";

/** By lesson and field, so that no draft shows in another scene. */
export const drafts = signal<Record<string, string>>({});

export const draftKey = (lesson: string | undefined, field: string): string => `${lesson ?? ""} ${field}`;

export function setDraft(key: string, text: string | undefined): void {
  const { [key]: _, ...others } = drafts.peek();
  drafts.value = text === undefined ? others : { ...others, [key]: text };
}

export function forgetDrafts(lesson: string): void {
  for (const key of Object.keys(drafts.peek())) if (key.startsWith(draftKey(lesson, ""))) setDraft(key, undefined);
}

/** The field that is being typed in, and how to apply its text. */
let open: { field: EventTarget | null; commit(): void } | undefined;

export function openDraft(next: typeof open): void {
  if (next && open?.field !== next.field) commitDraft();
  open = next;
}

export const isTyping = (): boolean => open !== undefined;

export function commitDraft(): void {
  const commit = open?.commit;
  open = undefined;
  commit?.();
}

/** A tap, or a click in Safari, works a button and leaves the focus in the field. What was typed must still come first. */
export function commitBeforeActions(): void {
  for (const type of ["click", "input", "change"]) {
    addEventListener(type, ({ target }) => target === open?.field || commitDraft(), { capture: true });
  }
}
