// Finds the formulas of a text, and holds them while Markdown reads the rest.

export interface Formula {
  tex: string;
  display: boolean;
}

const environment = String.raw`(?:[a-zA-Z]*(?:matrix|cases|array)|align|gather|equation|multline|split|CD)[a-z]*\*?`;
/** Any one character or escape, up to a blank line. */
const inParagraph = String.raw`(?:\\.|(?!\n[ \t>]*\n)[^\\])`;

/** A pattern for fenced code and code spans, whose signs mean nothing. It needs the flags m and s. */
export const code = [
  String.raw`^[ \t>]*(?<fence>\x60{3,}(?![^\n]*\x60)|~{3,})[^\n]*(?:.*?\n[ \t>]*\k<fence>|.*)`,
  String.raw`(?<ticks>\x60+)(?!\x60)(?:(?!\n\s*\n).)*?(?<!\x60)\k<ticks>(?!\x60)|\x60+`,
].join("|");

/** The first alternative that fits wins, so a dollar sign in code, in an address or after a backslash opens nothing. */
const piece = new RegExp(
  [
    code,
    String.raw`\]\((?:\\.|[^\s()\\]|\([^\s()]*\))*\)|<https?:[^\s<>]*>`,
    // Only a formula that is fenced by lines of its own may hold a blank line.
    String.raw`^\$\$[ \t]*\n(?<fenced>(?:\\.|[^\\$])+?)\n[ \t]*\$\$`,
    String.raw`\$\$(?<dollars>${inParagraph}+?)\$\$`,
    String.raw`\\\[(?<brackets>${inParagraph}+?)\\\]`,
    String.raw`(?<bare>\\begin\{(?<name>${environment})\}.*?\\end\{\k<name>\})`,
    String.raw`^(?<definition>\\(?:(?:new|renew|provide)command|DeclareMathOperator|def)\b[^\n]*\})[ \t]*$`,
    // As in Pandoc, so that "$5 and $10" is no formula.
    String.raw`\$(?![\s$])(?<dollar>(?:(?!\$)${inParagraph})+?)(?<!\s)\$(?!\d)`,
    String.raw`\\\((?<parentheses>${inParagraph}+?)\\\)`,
    String.raw`\\.`,
  ].join("|"),
  "gms",
);

/** Emphasis may open or close beside a CJK bracket, whatever is on its other side. U+FDD0 is reserved for such marks. */
const markOf = (index: number): string => `〘\uFDD0${index}〙`;
const mark = /〘\uFDD0(\d+)〙/g;

/** A formula that opens in a quotation has that quotation's signs on its later lines. */
function unquoted(tex: string, before: string): string {
  const signs = /^(?:[\s>]|[-+*]\s|\d+[.)]\s)*/.exec(before.slice(before.lastIndexOf("\n") + 1))?.[0] ?? "";
  return tex.replace(new RegExp(String.raw`\n(?:[ \t]*>){0,${signs.split(">").length - 1}}`, "g"), "\n");
}

export class Formulas {
  private readonly held: (Formula & { source: string })[] = [];

  /** Puts a mark in the place of each formula. */
  lift(text: string, which: "displayed" | "all"): string {
    let [lifted, from] = ["", 0];
    for (const { 0: source, index, groups = {} } of text.matchAll(piece)) {
      const displayed = groups.fenced ?? groups.dollars ?? groups.brackets ?? groups.bare ?? groups.definition;
      const tex = displayed ?? (which === "all" ? (groups.dollar ?? groups.parentheses) : undefined);
      if (tex === undefined) continue;
      lifted += text.slice(from, index);
      from = index + source.length;
      this.held.push({
        source: this.restore(source),
        tex: this.restore(which === "displayed" ? unquoted(tex, lifted) : tex),
        display: displayed !== undefined,
      });
      lifted += markOf(this.held.length - 1);
    }
    return lifted + text.slice(from);
  }

  /** The text as it was written. */
  restore(text: string): string {
    return text.replace(mark, (whole, index) => this.held[index]?.source ?? whole);
  }

  /** The words and the formulas of a text with marks, in order. */
  split(text: string): (string | Formula)[] {
    // Punctuation goes into an inline formula, or it could wrap to a line of its own.
    const parts = text.split(new RegExp(`${mark.source}([.,:;?，。：；？]?)`));
    return parts.flatMap((part, i): (string | Formula)[] => {
      if (i % 3 === 0) return part ? [part] : [];
      const formula = i % 3 === 1 && this.held[Number(part)];
      if (!formula) return [];
      const [{ tex, display }, stop] = [formula, parts[i + 1]];
      if (!stop) return [{ tex, display }];
      return display ? [{ tex, display }, stop] : [{ tex: `${tex}\\text{${stop}}`, display }];
    });
  }
}
