// Finds the course's terms and symbols in a text, so that the page can give their meanings.

import { signal } from "@preact/signals";
import type { Piece } from "./parse";

export interface Term {
  id: string;
  /** The part that introduces it, as LESSON/PART. */
  from: string;
  /** The TeX of its symbols, and the only lessons in which they mean this. */
  symbols?: string[];
  lessons?: string[];
  name: string;
  /** A regular expression for its words. */
  pattern?: string;
  meaning: string;
}

/** In the page's language. It is empty until it has loaded. */
export const glossary = signal<Term[]>([]);

/** The symbols in a formula, each with its term. A letter or a command that has none comes with undefined. */
export function symbolsIn(tex: string, terms: Term[], lesson: string): [symbol: string, term: Term | undefined][] {
  const known = new Map(
    terms
      .filter(({ lessons }) => lessons?.includes(lesson) ?? true)
      .flatMap((term) => (term.symbols ?? []).map((symbol) => [symbol, term] as const)),
  );
  const longestFirst = [...known.keys()].sort((a, b) => b.length - a.length);
  const literals = longestFirst.map((symbol) => symbol.replace(/\W/g, "\\$&"));
  const token = new RegExp([...literals, "\\\\[a-zA-Z]+", "[a-zA-Z]"].join("|"), "g");
  return (tex.replace(/\\text\{.*?\}/g, "").match(token) ?? []).map((symbol) => [symbol, known.get(symbol)]);
}

/** Chinese has no spaces between its words, so only these letters continue a word. */
const letter = "[\\p{sc=Latin}\\p{sc=Cyrillic}]";
const edge = `(?!(?<=${letter})${letter})`;
const expressions = new WeakMap<Term, RegExp>();

function expressionOf(term: Term): RegExp {
  if (!expressions.has(term)) expressions.set(term, new RegExp(`${edge}(?:${term.pattern})${edge}`, "giu"));
  return expressions.get(term) as RegExp;
}

/** The terms in plain text, from left to right. Of two that overlap, the earlier or else the longer counts. */
function wordsIn(text: string, terms: Term[]): { term: Term; from: number; to: number }[] {
  const found = terms
    .filter(({ pattern }) => pattern)
    .flatMap((term) =>
      Array.from(text.matchAll(expressionOf(term)), ({ 0: words, index }) => ({
        term,
        from: index,
        to: index + words.length,
      })),
    )
    .sort((a, b) => a.from - b.from || b.to - a.to);
  let end = 0;
  return found.filter(({ from, to }) => {
    const isClear = from >= end;
    if (isClear) end = to;
    return isClear;
  });
}

/** Wraps each formula that has symbols, and the first use of each term, in a branch whose tag is "term". */
export function withTerms(pieces: Piece[], terms: Term[], lesson: string): Piece[] {
  const seen = new Set<Term>();
  const wrap = (piece: Piece, meant: Term[]): Piece =>
    meant.length === 0
      ? piece
      : { tag: "term", attributes: { ids: [...new Set(meant)].map(({ id }) => id).join(" ") }, children: [piece] };

  function markText(text: string): Piece[] {
    const marked: Piece[] = [];
    let end = 0;
    for (const { term, from, to } of wordsIn(text, terms)) {
      if (seen.has(term)) continue;
      seen.add(term);
      marked.push(text.slice(end, from), wrap(text.slice(from, to), [term]));
      end = to;
    }
    return [...marked, text.slice(end)];
  }

  function mark(piece: Piece): Piece | Piece[] {
    if (typeof piece === "string") return markText(piece);
    if ("tex" in piece)
      return wrap(
        piece,
        symbolsIn(piece.tex, terms, lesson).flatMap(([, term]) => term ?? []),
      );
    // A link is pressed for its own sake, but a run's name only takes a colour.
    const isLink = piece.tag === "a" && !String(piece.attributes?.href).startsWith("run:");
    return isLink || ["code", "pre"].includes(piece.tag) ? piece : { ...piece, children: piece.children.flatMap(mark) };
  }

  return pieces.flatMap(mark);
}
