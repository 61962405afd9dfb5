// KaTeX is a third of the page's script, so it is an asset of its own, and comes after the first picture.
import katex, { type KatexOptions } from "katex";
import { Allowance, meterCommand, Overdrawn } from "./allowance";
import type { Formula } from "./formulas";

/** A formula's HTML, which is empty if it only defines macros, or why it has none. */
export type Typeset = { html: string } | { fault: "unreadable" | "tooLarge"; cause: string };

type Macros = NonNullable<KatexOptions["macros"]>;

/** What a paper's preamble holds, and KaTeX lacks or refuses: it has its own \R and \argmin, for example. */
const preamble: Macros = {
  "\\newcommand": String.raw`\@ifstar\@define\@define`,
  "\\@define": String.raw`\providecommand{#1}{}\renewcommand{#1}`,
  "\\DeclareMathOperator": String.raw`\@ifstar{\@operator*}{\@operator{}}`,
  "\\@operator": String.raw`\@define{#2}{\operatorname#1{#3}}`,
  "\\label": String.raw`\@firstoftwo{}{#1}`,
};

/** KaTeX trusts no command that links, loads or styles. The allowance stands in for its limit on expansions. */
const settings = { strict: false, trust: false, maxSize: 12, maxExpand: Infinity, globalGroup: true };

function typesetOne({ tex, display }: Formula, macros: Macros, allowance: Allowance): Typeset {
  try {
    const html = katex.renderToString(allowance.meter(tex, macros), { ...settings, displayMode: display, macros });
    // The MathML repeats the formula's source, for copying and for screen readers.
    return { html: html.includes("<semantics><mrow></mrow>") ? "" : html.replace(`${meterCommand} `, "") };
  } catch (error) {
    if (error instanceof Overdrawn) return { fault: "tooLarge", cause: "" };
    return { fault: "unreadable", cause: (error as { rawMessage?: string }).rawMessage ?? String(error) };
  }
}

/** Typesets formulas that share their macros, in reading order. A macro may also be used ahead of its definition. */
export function typeset(formulas: Formula[]): Typeset[] {
  const [macros, allowance] = [{ ...preamble }, new Allowance()];
  return formulas
    .map((formula) => typesetOne(formula, macros, allowance))
    .map((first, i) =>
      "fault" in first && first.cause.startsWith("Undefined control sequence")
        ? typesetOne(formulas[i] as Formula, macros, allowance)
        : first,
    );
}
