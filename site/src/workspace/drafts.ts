// Text that was typed into a field and is not in the scene yet. controls/useDraft.ts is its other half.
import { signal } from "@preact/signals";

export const draftKey = (lesson: string | undefined, field: string): string => `${lesson ?? ""} ${field}`;

export function createDrafts() {
  /** By lesson and field, so that no draft shows in another scene. */
  const drafts = signal<Record<string, string>>({});

  function setDraft(key: string, text: string | undefined): void {
    const { [key]: _, ...others } = drafts.peek();
    drafts.value = text === undefined ? others : { ...others, [key]: text };
  }

  function forgetDrafts(lesson: string): void {
    for (const key of Object.keys(drafts.peek())) if (key.startsWith(draftKey(lesson, ""))) setDraft(key, undefined);
  }

  /** The field that is being typed in, and how to apply its text. */
  let open: { field: EventTarget | null; commit(): void } | undefined;

  function openDraft(next: typeof open): void {
    if (next && open?.field !== next.field) commitDraft();
    open = next;
  }

  const isTyping = (): boolean => open !== undefined;

  function commitDraft(): void {
    const commit = open?.commit;
    open = undefined;
    commit?.();
  }

  /** Commits the draft unless an event came from its own field. */
  function commitBefore(target: EventTarget | null): void {
    if (target !== open?.field) commitDraft();
  }

  return { drafts, setDraft, forgetDrafts, openDraft, isTyping, commitDraft, commitBefore };
}
