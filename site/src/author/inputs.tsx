// The editor's fields. Each shows the lesson's own value, and writes at every key.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ignoreSecondClick } from "../controls/doubleClick";
import { RemoveButton } from "../controls/RemoveButton";
import type { Text } from "../scene/documents";
import { getIn } from "../scene/json";
import { t } from "../text/catalogue";
import { byLanguage, language, textOf } from "../text/language";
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
    value: byLanguage(text)[language.value] ?? "",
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

/** The lesson takes a number as it is typed. While the text is no number, the lesson has the one from before the typing began. */
export function NumberInput({ path, label, whole = false, empty, per = 1 }: NumberInputProps) {
  const workspace = useWorkspace();
  const { write } = authoringOf(workspace);
  const [typing, setTyping] = useState<{ text: string; before: number | undefined }>();
  const value = inLesson<number>(workspace, path);
  const shown = (number: number | undefined) =>
    number === undefined ? "" : String(Number((number * per).toPrecision(12)));
  const read = (text: string) => (empty !== undefined && text.trim() === "" ? undefined : parseNumber(text, whole));
  const isRefused = typing !== undefined && typeof read(typing.text) === "string";
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <input
          type="text"
          inputMode="decimal"
          placeholder={empty}
          value={typing?.text ?? shown(value)}
          aria-invalid={isRefused}
          onInput={({ currentTarget: { value: text } }) => {
            const [next, before] = [read(text), typing ? typing.before : value];
            setTyping({ text, before });
            write(path, typeof next === "string" ? before : next && next / per);
          }}
          onBlur={() => isRefused || setTyping(undefined)}
        />
      </label>
      {isRefused && <p class="mistake">{t("editor.notANumber", { value: shown(value) || (empty ?? "–") })}</p>}
    </>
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
        <fieldset key={(item as { id?: string }).id ?? index} class="run-card" aria-label={title(item, index)}>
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

export function Action({ label, disabled, onClick }: { label: string; disabled?: boolean; onClick(): unknown }) {
  return (
    <button
      type="button"
      disabled={disabled}
      onClick={() => {
        ignoreSecondClick();
        onClick();
      }}
    >
      {t(label)}
    </button>
  );
}

/** Adds to a list, or says that the list is as long as a course may have it. */
export function Add({ label, count, max, onClick }: { label: string; count: number; max: number; onClick(): unknown }) {
  return (
    <>
      <Action label={label} disabled={count >= max} onClick={onClick} />
      {count >= max && <p class="aside">{t("editor.atLimit", { max })}</p>}
    </>
  );
}
