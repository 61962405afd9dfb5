// The TeX of the theorems as plain text, for an SVG that any program can draw.

const symbols: Record<string, string> = {
  alpha: "α",
  gamma: "γ",
  mu: "μ",
  sigma: "σ",
  Delta: "Δ",
  nabla: "∇",
  sum: "Σ",
  le: " ≤ ",
  max: "max",
  ln: " ln",
  allowbreak: "",
};
const raised: Record<string, string> = { 2: "²", k: "ᵏ", "*": "*" };
const lowered: Record<string, string> = { 0: "₀", k: "ₖ", i: "ᵢ", j: "ⱼ", "*": "*" };

const bracketed = (part: string): string => (/^(.|\d+|√k)$/u.test(part) ? part : `(${part})`);

export const plainTex = (tex: string): string =>
  tex
    .replace(/\\mathbb ?E/g, "E ")
    .replace(/\\mathcal ?L/g, "𝓛")
    .replace(/\\bar ?x/g, "x̄")
    .replace(/\\sqrt(?: (\w)|\{(.*?)\})/g, (_, letter, group) => `√${bracketed(letter ?? group)}`)
    .replace(/\\(\p{L}+) ?/gu, (whole, name) => symbols[name] ?? whole)
    .replace(/\^(.)/g, (_, power) => raised[power] ?? `^${power}`)
    .replace(/_(?:\{(.*?)\}|(.))/g, (_, group, index) => lowered[index] ?? (group === "max" ? group : `(${group}) `))
    .replace(
      /\\t?frac(?:\{([^{}]*)\}|(\w))(?:\{([^{}]*)\}|(\w))/g,
      (_, top, a, bottom, b) =>
        `${/[+-](?![^(]*\))/.test(top ?? a) ? `(${top})` : (top ?? a)}/${bracketed(bottom ?? b)} `,
    )
    .replace(/\\\|/g, "‖")
    .replace(/\\[ ,]/g, " ")
    .replace(/[{}]/g, "")
    .replace(/-/g, "−")
    .replace(/([+−=<])(?![^(]*\))/g, " $1 ")
    .replace(/ +/g, " ")
    .replace(/ ([),])/g, "$1")
    .trim();

/** A line of the catalogue with its $formulas$ in plain text. */
export const plainLine = (text: string): string => text.replace(/\$(.+?)\$/g, (_, tex) => plainTex(tex));
