// Reads an author's Markdown. The text may be a stranger's, so it becomes elements of our own choice and never HTML.
import { Lexer, Marked, type MarkedToken, type Token, Tokenizer } from "marked";
import cjkFriendly from "marked-cjk-friendly";
import { parseEntities } from "parse-entities";
import { type Formula, Formulas } from "./formulas";
import { escapeSettings } from "./settings";

export interface Branch {
  tag: string;
  attributes?: Record<string, string | number>;
  children: Piece[];
}

export type Piece = string | Formula | Branch;

/**
 * Displayed formulas are lifted out before the blocks are read, and inline ones before a block's emphasis and links.
 * So two prices in different blocks never make a formula.
 */
class MathLexer extends Lexer {
  readonly formulas = new Formulas();

  override inlineTokens(text: string, tokens?: Token[]): Token[] {
    return super.inlineTokens(this.formulas.lift(text, "all"), tokens);
  }
}

const border = /(?<!\\)\|/;
const cellCount = (row: string): number =>
  row
    .trim()
    .replace(/^\||\|$/g, "")
    .split(border).length;

/** A bar between dollar signs belongs to a formula, unless the row needs it for a border: | price ($) | cost ($) |. */
function table(this: Tokenizer, text: string) {
  const raw = this.rules.block.table.exec(text)?.[0];
  if (!raw) return undefined;
  const lift = (part: string) => (this.lexer as MathLexer).formulas.lift(part, "all");
  const rows = raw.split("\n");
  const columns = cellCount(rows[1] as string);
  const lifted = rows.map((row) => (cellCount(row) > columns ? lift(row) : row.split(border).map(lift).join("|")));
  const token = Tokenizer.prototype.table.call(this, lifted.join("\n"));
  return token && { ...token, raw };
}

const { defaults } = new Marked(cjkFriendly(), {
  // An e-mail address or www.… in the text stays text.
  tokenizer: { html: () => undefined, tag: () => undefined, url: () => undefined, table },
});

const withEntities = (text: string): string => parseEntities(text, { nonTerminated: false });

const deepest = 12;

function piecesOf(token: MarkedToken, formulas: Formulas, depth: number): Piece | Piece[] {
  if (depth > deepest) return formulas.restore(token.raw);
  const all = (tokens: Token[] = []) => tokens.flatMap((child) => piecesOf(child as MarkedToken, formulas, depth + 1));
  const branch = (tag: string, children: Piece[] = [], attributes?: Branch["attributes"]): Branch => ({
    tag,
    attributes,
    children,
  });
  switch (token.type) {
    case "space":
    case "def":
      return [];
    case "paragraph":
      return branch("p", all(token.tokens));
    case "heading":
      return branch(token.depth > 2 ? "h3" : "h2", all(token.tokens));
    case "blockquote":
    case "strong":
    case "em":
    case "del":
      return branch(token.type, all(token.tokens));
    case "list": {
      const items = token.items.map((item) => branch("li", all(item.tokens)));
      return token.ordered ? branch("ol", items, { start: Number(token.start) }) : branch("ul", items);
    }
    case "table": {
      const header = token.header.map((cell) => branch("th", all(cell.tokens), { scope: "col" }));
      const rows = token.rows.map((row) => row.map((cell) => branch("td", all(cell.tokens))));
      const body = rows.map((cells) => branch("tr", cells));
      return branch("table", [branch("thead", [branch("tr", header)]), branch("tbody", body)], { class: "grid" });
    }
    case "code":
      return branch("pre", [formulas.restore(token.text)]);
    case "codespan":
      return branch("code", [formulas.restore(token.text)]);
    case "br":
    case "hr":
      return branch(token.type);
    case "link":
    case "image": {
      const href = withEntities(formulas.restore(token.href));
      return branch("a", token.type === "link" ? all(token.tokens) : ["[", ...all(token.tokens), "]"], { href });
    }
    case "text":
      if (token.tokens) return all(token.tokens);
      return formulas.split(token.raw).map((piece) => (typeof piece === "string" ? withEntities(piece) : piece));
    case "escape":
      return token.text;
    default:
      return formulas.restore(token.raw);
  }
}

/** With `inline`, the text is a line that has no paragraphs or lists. */
export function parse(text: string, inline: boolean): Piece[] {
  const lexer = new MathLexer(defaults);
  try {
    const lifted = lexer.formulas.lift(escapeSettings(text.replace(/\r\n?/g, "\n")), "displayed");
    const tokens = inline ? lexer.inlineTokens(lifted) : lexer.lex(lifted);
    return tokens.flatMap((token) => piecesOf(token as MarkedToken, lexer.formulas, 0));
  } catch {
    // Nesting too deep for the stack.
    return [text];
  }
}

export const formulasIn = (pieces: Piece[]): Formula[] =>
  pieces.flatMap((piece) => (typeof piece === "string" ? [] : "tex" in piece ? piece : formulasIn(piece.children)));

/** A text's paragraphs, lists and other blocks, each as it was written. */
export function blocksOf(text: string): { type: string; text: string }[] {
  const lexer = new MathLexer(defaults);
  try {
    return lexer
      .lex(lexer.formulas.lift(text.replace(/\r\n?/g, "\n"), "displayed"))
      .filter(({ type }) => type !== "space")
      .map(({ type, raw }) => ({ type, text: lexer.formulas.restore(raw).trimEnd() }));
  } catch {
    // Nesting too deep for the stack.
    return [{ type: "paragraph", text }];
  }
}
