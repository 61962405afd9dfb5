import { commitDraft, draftKey, drafts, openDraft, setDraft } from "../state/drafts";
import { latest } from "../state/store";

interface Field {
  /** Names the field within its scene. */
  id: string;
  /** The scene's own value, as text. */
  saved: string;
  /** Resolves to something if the text was refused. */
  apply(text: string): Promise<unknown>;
  /** Leaves a refused text in the field, to be mended. */
  keepsRefused?: boolean;
}

/** The properties of a text box for a field of the scene. Its text is applied by Enter, by leaving, and before any other action. */
export function useDraft({ id, saved, apply, keepsRefused }: Field) {
  const key = draftKey(latest.value?.lesson, id);
  const commit = async (text: string) => {
    setDraft(key, undefined);
    const refusal = text !== saved && (await apply(text));
    if (refusal && keepsRefused) setDraft(key, text);
  };
  return {
    type: "text",
    autocomplete: "off",
    spellcheck: false,
    value: drafts.value[key] ?? saved,
    onInput(event: Event) {
      const field = event.currentTarget as HTMLInputElement;
      const text = field.value;
      openDraft({ field, commit: () => void commit(text) });
      setDraft(key, text);
    },
    onBlur: commitDraft,
    onKeyDown({ key: pressed, isComposing }: KeyboardEvent) {
      if (pressed === "Enter" && !isComposing) commitDraft();
      if (pressed !== "Escape") return;
      openDraft(undefined);
      setDraft(key, undefined);
    },
  } as const;
}
