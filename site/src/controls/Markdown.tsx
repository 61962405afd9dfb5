// An author's text on the page. It runs no script and loads nothing.

import { type ComponentChildren, createContext, h } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Lesson, Text } from "../scene/documents";
import { withChanges } from "../scene/json";
import type { Formula } from "../text/formulas";
import { textOf } from "../text/language";
import { Maths, typesetter } from "../text/Prose";
import { formulasIn, type Piece, parse } from "../text/parse";
import { changesOf } from "../text/settings";
import type { Typeset } from "../text/typesetter";
import { useWorkspace } from "../workspace/context";
import { fragmentOf } from "../workspace/link";

export const lessonLinkedBy = (href: string): string | undefined => /^#lesson=([\w./-]+)$/.exec(href)?.[1];

/** Leads to another lesson, and keeps the open course, the language and the other options. */
function LessonLink({ name, children }: { name: string; children: ComponentChildren }) {
  const { library, options, route } = useWorkspace();
  const place = library.linkedPlace(name);
  const visit = (event: MouseEvent) => {
    if (place === undefined || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void route.visitPlace(place);
  };
  return (
    <a href={`#${fragmentOf({ lesson: place ?? name, ...options.options.value })}`} onClick={visit}>
      {children}
    </a>
  );
}

/** [raise the batch](set:runs[0].batch=8) changes the scene. Any other link must be to the web. */
function Link({ href, children }: { href: string; children: ComponentChildren }) {
  const { edit } = useWorkspace().store;
  if (href.startsWith("set:")) {
    const changes = changesOf(href.slice(4));
    const act = (event: Event) => {
      event.preventDefault();
      void edit((scene) => withChanges(scene, changes), { replay: changes.some(({ path }) => path === "view.race") });
    };
    // A button could not wrap with its sentence.
    return (
      // biome-ignore lint/a11y/useSemanticElements: see above.
      <span
        class="action"
        role="button"
        tabIndex={0}
        onClick={act}
        onKeyDown={(event) => ["Enter", " "].includes(event.key) && act(event)}
      >
        {children}
      </span>
    );
  }
  const name = lessonLinkedBy(href);
  if (name) return <LessonLink name={name}>{children}</LessonLink>;
  if (!/^(https?:\/\/|mailto:)/i.test(href)) return <>{children}</>;
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

/** A text, and whether it is a line that has no paragraphs or lists. */
type Passage = [text: string, inline: boolean];

function elementOf(piece: Piece, typesets: Map<Formula, Typeset | undefined>): ComponentChildren {
  if (typeof piece === "string") return piece;
  if ("tex" in piece) return <Maths {...piece} typeset={typesets.get(piece)} />;
  const children = piece.children.map((child) => elementOf(child, typesets));
  if (piece.tag === "a") return <Link href={String(piece.attributes?.href)}>{children}</Link>;
  return h(piece.tag, piece.attributes ?? null, ...children);
}

/** Reads passages whose formulas share their macros. Returns what draws each, by `String(passage)`. */
function read(passages: Passage[]): Map<string, () => ComponentChildren> {
  const parsed = new Map(passages.map((passage) => [String(passage), parse(...passage)]));
  const formulas = formulasIn([...parsed.values()].flat());
  const results = typesetter.value?.typeset(formulas);
  const typesets = new Map(formulas.map((formula, i) => [formula, results?.[i]]));
  return new Map([...parsed].map(([key, pieces]) => [key, () => pieces.map((piece) => elementOf(piece, typesets))]));
}

/** In reading order, with those that are not on screen: a macro must not depend on which are. */
function passagesOf(lesson: Lesson): Passage[] {
  const line = (text?: Text): Passage => [textOf(text), true];
  const blocks = (text?: Text): Passage => [textOf(text), false];
  const questions = [lesson.predict ?? [], lesson.checks ?? []].flat();
  return [
    ...[lesson, ...lesson.variants].flatMap(({ lead, body }) => [line(lead), blocks(body)]),
    ...questions.flatMap(({ question, options, why }) => [question, ...options, why].map(line)),
    ...(lesson.tasks ?? []).map(({ text }) => blocks(text)),
  ];
}

const linksIn = (pieces: Piece[]): string[] =>
  pieces.flatMap((piece) =>
    typeof piece === "string" || "tex" in piece
      ? []
      : [...(piece.tag === "a" ? [String(piece.attributes?.href)] : []), ...linksIn(piece.children)],
  );

/** The addresses of a lesson's links, in reading order and in the page's language. */
export const linksOf = (lesson: Lesson): string[] =>
  linksIn(passagesOf(lesson).flatMap((passage) => parse(...passage)));

const LessonPassages = createContext(read([]));

/** Within this, the lesson's texts share their macros. */
export function LessonScope({ lesson, children }: { lesson: Lesson | undefined; children: ComponentChildren }) {
  const passages = lesson ? passagesOf(lesson) : [];
  const all = useMemo(() => read(passages), [JSON.stringify(passages), typesetter.value]);
  return <LessonPassages.Provider value={all}>{children}</LessonPassages.Provider>;
}

/** With `inline`, a line that has no paragraphs or lists. */
export function Markdown({ text, inline = false }: { text: Text | undefined; inline?: boolean }) {
  const passage: Passage = [textOf(text), inline];
  const key = String(passage);
  const shared = useContext(LessonPassages).get(key);
  return <>{useMemo(() => (shared ?? read([passage]).get(key))?.(), [key, shared, typesetter.value])}</>;
}
