import { useRef } from "preact/hooks";
import { useWorkspace } from "../workspace/context";
import { draftKey } from "../workspace/drafts";

interface Field {
  /** Names the field within its scene. */
  id: string;
  /** The scene's own value, as text. */
  saved: string;
  /** Resolves to a truthy value if the text was refused. */
  apply(text: string): Promise<unknown>;
  /** Leaves a refused text in the field, to be mended. */
  keepsRefused?: boolean;
}

/** The state of a text of several lines. It is applied by Ctrl+Enter, by leaving, and before any other action. */
export function useTextDraft({ id, saved, apply, keepsRefused }: Field) {
  const workspace = useWorkspace();
  const { commitDraft, drafts, openDraft, setDraft } = workspace.drafts;
  const { latest } = workspace.store;
  // Settles when the text that was applied last is accepted, or back in its field.
  const verdict = useRef(Promise.resolve());
  const key = draftKey(latest.value?.lesson, id);
  const value = drafts.value[key] ?? saved;
  const commit = async (text: string, how = apply) => {
    if (!keepsRefused) setDraft(key, undefined);
    const refusal = text !== saved && (await how(text));
    // Anything that was typed meanwhile is newer, and stays.
    if (keepsRefused && !refusal && drafts.peek()[key] === text) setDraft(key, undefined);
  };
  const discard = () => {
    openDraft(undefined);
    setDraft(key, undefined);
  };
  const box = {
    autocomplete: "off",
    spellcheck: false,
    value,
    onInput(event: Event) {
      const field = event.currentTarget as HTMLInputElement;
      const text = field.value;
      openDraft({ field, commit: () => (verdict.current = commit(text)) });
      setDraft(key, text);
    },
    onBlur: commitDraft,
    onKeyDown({ key: pressed, ctrlKey, metaKey }: KeyboardEvent) {
      if (pressed === "Enter" && (ctrlKey || metaKey)) commitDraft();
    },
  } as const;
  /** Applies the text in another way, after it was refused. */
  const retry = (how: Field["apply"]) => verdict.current.then(() => commit(value, how));
  return { box, retry, discard, giveUp: () => verdict.current.then(discard) };
}

/** The properties of a text box of one line. Enter applies its text too, and Escape drops it. */
export function useDraft(field: Field) {
  const { commitDraft } = useWorkspace().drafts;
  const { box, discard } = useTextDraft(field);
  return {
    ...box,
    type: "text",
    onKeyDown({ key, isComposing }: KeyboardEvent) {
      if (key === "Enter" && !isComposing) commitDraft();
      if (key === "Escape") discard();
    },
  } as const;
}
