// Limits what macros may expand to. KaTeX only counts expansions, and thirty that each double their argument freeze a tab.
// This leans on KaTeX's src/MacroExpander.ts: read both when upgrading.

interface Token {
  text: string;
}

interface Expander {
  _getExpansion(name: string): { tokens: Token[] } | null | undefined;
  consumeArgs(...given: unknown[]): Token[][];
  expandNextToken(): Token;
}

/** In TeX's tokens. */
const [forFormula, forLesson] = [10_000, 50_000];

/** Stands before each formula, and starts the counting. */
export const meterCommand = "\\@meter";

export class Overdrawn extends Error {}

/** KaTeX makes as many columns as \begin{alignat}{…} asks for, and macros can spell the number. */
function limitColumns(expander: Expander): void {
  const next = expander.expandNextToken.bind(expander);
  let recent = "";
  expander.expandNextToken = () => {
    const token = next();
    if (!/^[\\\s]/.test(token.text)) recent = (recent + token.text).slice(-24);
    if (/align(ed)?at\*?EOF\d{3}$/.test(recent)) throw new Overdrawn();
    return token;
  };
}

export class Allowance {
  private left = forLesson;

  /** Returns the formula behind a macro that starts the count. A macro is KaTeX's only way to hand out its expander. */
  meter(tex: string, macros: Record<string, unknown>): string {
    macros[meterCommand] = (expander: Expander) => {
      delete macros[meterCommand];
      this.watch(expander, macros);
      limitColumns(expander);
      return "";
    };
    return `${meterCommand} ${tex}`;
  }

  private watch(expander: Expander, macros: object): void {
    const floor = Math.max(this.left - forFormula, 0);
    const spend = (tokens: number) => {
      this.left = Math.max(this.left - tokens, floor);
      if (this.left === floor) throw new Overdrawn();
    };
    const [expansionOf, argumentsOf] = [expander._getExpansion.bind(expander), expander.consumeArgs.bind(expander)];
    let body: Token[] = [];
    expander._getExpansion = (name) => {
      body = [];
      const expansion = expansionOf(name);
      body = expansion?.tokens ?? [];
      // KaTeX's own macros are long on the inside and draw little, so each counts as one.
      if (expansion) spend(1 + (Object.hasOwn(macros, name) ? body.length : 0));
      return expansion;
    };
    // Arguments are paid for before they are pasted in. A body's tokens are in reverse order.
    expander.consumeArgs = (...given) => {
      const values = argumentsOf(...given);
      for (const [i, { text }] of body.entries()) {
        if (text === "#") spend(values[Number(body[i - 1]?.text) - 1]?.length ?? 0);
      }
      return values;
    };
  }
}
