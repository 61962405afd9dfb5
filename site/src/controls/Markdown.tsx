// An author's text on the page. It runs no script and loads nothing.

import { type ComponentChildren, createContext, h } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { lookOf } from "../plot/theme";
import type { Lesson, Text } from "../scene/documents";
import { withChanges } from "../scene/json";
import { type ListedPart, partsOf } from "../scene/parts";
import type { Formula } from "../text/formulas";
import { glossary, withTerms } from "../text/glossary";
import { textOf } from "../text/language";
import { Maths, typesetter } from "../text/Prose";
import { formulasIn, type Piece, parse } from "../text/parse";
import { changesOf } from "../text/settings";
import type { Typeset } from "../text/typesetter";
import { useWorkspace } from "../workspace/context";
import { fragmentOf } from "../workspace/link";
import { Term } from "./Term";

export const lessonLinkedBy = (href: string): string | undefined => /^#lesson=([\w./-]+)$/.exec(href)?.[1];

/** Leads to another lesson, and keeps the open course, the language and the other options. */
function LessonLink({ name, children }: { name: string; children: ComponentChildren }) {
  const { library, options, route } = useWorkspace();
  const place = library.linkedPlace(name);
  const visit = (event: MouseEvent) => {
    if (place === undefined || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void route.readPlace(library.firstPartOf(place));
  };
  return (
    <a href={`#${fragmentOf({ lesson: place ?? name, ...options.options.value })}`} onClick={visit}>
      {children}
    </a>
  );
}

/** [raise the batch](set:runs[0].batch=8) changes the scene, and [SGD](run:1) has that run's colour. Any other link must be to a lesson or the web. */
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
  const run = /^run:(\d+)$/.exec(href)?.[1];
  if (run)
    return (
      <strong class="run" style={{ "--run": lookOf(Number(run)).colour }}>
        {children}
      </strong>
    );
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
  const formulas = formulasIn(piece.children);
  const displays = formulas.some(({ display }) => display);
  const of = displays ? "display" : formulas.length > 0 ? "formula" : "word";
  if (piece.tag === "term")
    return (
      <Term ids={String(piece.attributes?.ids)} of={of}>
        {children}
      </Term>
    );
  return h(piece.tag, { ...piece.attributes, "data-displays": displays || undefined }, ...children);
}

/** Reads passages whose formulas share their macros. Returns what draws each, by `String(passage)`. */
function read(passages: Passage[], lesson?: Lesson): Map<string, () => ComponentChildren> {
  const parsed = new Map(passages.map((passage) => [String(passage), parse(...passage)]));
  const formulas = formulasIn([...parsed.values()].flat());
  const results = typesetter.value?.typeset(formulas);
  const typesets = new Map(formulas.map((formula, i) => [formula, results?.[i]]));
  const draw = (key: string, pieces: Piece[]) => {
    // A line is a heading or an option, which are pressed or skimmed and not studied.
    const isExplained = lesson?.glossary && key.endsWith("false");
    return (isExplained ? withTerms(pieces, glossary.value, lesson.id) : pieces).map((piece) =>
      elementOf(piece, typesets),
    );
  };
  return new Map([...parsed].map(([key, pieces]) => [key, () => draw(key, pieces)]));
}

const line = (text?: Text): Passage => [textOf(text), true];
const blocks = (text?: Text): Passage => [textOf(text), false];

export function passagesOf({ heading, text, predict, check, task }: ListedPart): Passage[] {
  const question = predict ?? check?.check;
  const asked = question ? [blocks(question.question), ...question.options.map(line), blocks(question.why)] : [];
  return [line(heading), blocks(text ?? task?.text), ...asked];
}

const linksIn = (pieces: Piece[]): string[] =>
  pieces.flatMap((piece) =>
    typeof piece === "string" || "tex" in piece
      ? []
      : [...(piece.tag === "a" ? [String(piece.attributes?.href)] : []), ...linksIn(piece.children)],
  );

/** The addresses of a part's links, in reading order and in the page's language. */
export const linksOf = (part: ListedPart): string[] =>
  linksIn(passagesOf(part).flatMap((passage) => parse(...passage)));

const LessonPassages = createContext(read([]));

/** Within this, the lesson's texts share their macros. */
export function LessonScope({ lesson, children }: { lesson: Lesson | undefined; children: ComponentChildren }) {
  // Those that are not on screen are read too, because a macro must not depend on which are.
  const passages = lesson ? partsOf(lesson).flatMap(passagesOf) : [];
  const all = useMemo(
    () => read(passages, lesson),
    [JSON.stringify(passages), lesson?.glossary, typesetter.value, glossary.value],
  );
  return <LessonPassages.Provider value={all}>{children}</LessonPassages.Provider>;
}

/** With `inline`, a line that has no paragraphs or lists. */
export function Markdown({ text, inline = false }: { text: Text | undefined; inline?: boolean }) {
  const passage: Passage = [textOf(text), inline];
  const key = String(passage);
  const shared = useContext(LessonPassages).get(key);
  return <>{useMemo(() => (shared ?? read([passage]).get(key))?.(), [key, shared, typesetter.value])}</>;
}
