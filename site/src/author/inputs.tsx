// The editor's fields. Each shows the lesson's own value, and writes at every key.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { RemoveButton } from "../controls/RemoveButton";
import type { Text } from "../scene/documents";
import { getIn } from "../scene/json";
import { t } from "../text/catalogue";
import { language, textOf } from "../text/language";
import { parseNumber } from "../text/numbers";
import { useWorkspace } from "../workspace/context";
import type { Workspace } from "../workspace/workspace";
import { authoringOf, inThisLanguage } from "./authoring";

export const inLesson = <T,>(workspace: Workspace, path: string): T | undefined => {
  const { editedLesson } = authoringOf(workspace);
  return getIn(editedLesson.value?.lesson, path) as T | undefined;
};

interface TextInputProps {
  label: string;
  text: Text | undefined;
  rows?: number;
  /** Stands in an empty field that has no text in another language either. */
  hint?: string;
  onChange(text: Text): void;
}

/** The text in the page's language. Where it has none, that of another shows faintly. */
export function TextInput({ label, text, rows, hint, onChange }: TextInputProps) {
  const box = {
    value: typeof text === "string" ? text : (text?.[language.value] ?? ""),
    placeholder: textOf(text) || hint,
    onInput: (event: Event) => onChange(inThisLanguage((event.currentTarget as HTMLInputElement).value, text)),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the field is inside.
    <label class="stacked text-input">
      {label}
      {rows ? <textarea rows={rows} {...box} /> : <input type="text" {...box} />}
    </label>
  );
}

export function TextField({ path, ...props }: { path: string } & Omit<TextInputProps, "text" | "onChange">) {
  const workspace = useWorkspace();
  const { write } = authoringOf(workspace);
  return <TextInput {...props} text={inLesson(workspace, path)} onChange={(text) => write(path, text)} />;
}

interface NumberInputProps {
  path: string;
  label: string;
  whole?: boolean;
  /** What an empty field means, if it may be empty. */
  empty?: string;
  /** How many of the typed units make one. */
  per?: number;
}

/** What is typed stays until the field is left. The lesson takes each number that it passes through. */
export function NumberInput({ path, label, whole = false, empty, per = 1 }: NumberInputProps) {
  const workspace = useWorkspace();
  const { write } = authoringOf(workspace);
  const [typed, setTyped] = useState<string>();
  const value = inLesson<number>(workspace, path);
  const read = (text: string) => (empty !== undefined && text.trim() === "" ? undefined : parseNumber(text, whole));
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        inputMode="decimal"
        placeholder={empty}
        value={typed ?? (value === undefined ? "" : String(Number((value * per).toPrecision(12))))}
        aria-invalid={typed !== undefined && typeof read(typed) === "string"}
        onInput={({ currentTarget: { value: text } }) => {
          const next = read(text);
          setTyped(text);
          if (typeof next !== "string") write(path, next && next / per);
        }}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}

interface ListProps<Item> {
  path: string;
  /** The title of an item's card. */
  title(item: Item, index: number): string;
  children(path: string, item: Item): ComponentChildren;
}

/** A card for each item of a list of the lesson's, with a button that removes it. */
export function Cards<Item>({ path, title, children }: ListProps<Item>) {
  const workspace = useWorkspace();
  const { write } = authoringOf(workspace);
  const items = inLesson<Item[]>(workspace, path) ?? [];
  return (
    <>
      {items.map((item, index) => (
        <fieldset key={index} class="run-card" aria-label={title(item, index)}>
          <div class="card-head">
            <span>{title(item, index)}</span>
            <RemoveButton label={t("editor.remove")} onClick={() => write(path, items.toSpliced(index, 1), true)} />
          </div>
          {children(`${path}[${index}]`, item)}
        </fieldset>
      ))}
    </>
  );
}

export const append = (workspace: Workspace, path: string, item: unknown): void => {
  const { write } = authoringOf(workspace);
  write(path, [...(inLesson<unknown[]>(workspace, path) ?? []), item]);
};

export const toggled = <T,>(list: T[] | undefined, item: T, on: boolean): T[] => [
  ...(list ?? []).filter((other) => other !== item),
  ...(on ? [item] : []),
];

export function Action({ label, onClick }: { label: string; onClick(): unknown }) {
  return (
    <button type="button" onClick={onClick}>
      {t(label)}
    </button>
  );
}
