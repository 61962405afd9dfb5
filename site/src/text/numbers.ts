const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹";

const raise = (exponent: number): string =>
  String(exponent).replace(/./g, (character) => superscripts[Number(character)] ?? "⁻");

/** Writes a number for reading: whole numbers in full, others to so many digits, and a dash for none. */
export function formatNumber(value: number | undefined, digits = 3): string {
  if (value === undefined || !Number.isFinite(value)) return "–";
  if (value < 0) return `−${formatNumber(-value, digits)}`;
  if (value < 1e16 && Number.isInteger(value)) {
    return value < 1e4 ? String(value) : String(value).replace(/\B(?=(\d{3})+$)/g, "\u202f");
  }
  if (value >= 1e-3 && value < 1e5) return String(Number(value.toPrecision(digits)));
  const [mantissa, exponent] = value
    .toExponential(digits - 1)
    .split("e")
    .map(Number);
  return `${mantissa === 1 ? "" : `${mantissa}×`}10${raise(exponent ?? 0)}`;
}

export const formatVector = (values: ArrayLike<number>, digits = 3): string =>
  `(${Array.from(values, (value) => formatNumber(value, digits)).join(", ")})`;

const decimal = String.raw`[+-]?(?:\d+[.,]?\d*|[.,]\d+)`;
const powerOfTen = new RegExp(String.raw`^(?:(${decimal}) ?[*×·⋅x] ?|(-?))10 ?(?:\^|\*\*) ?[{(]?([+-]?\d+)[})]?$`);
const plainNumber = new RegExp(String.raw`^${decimal}(e[+-]?\d+)?$`, "i");

/**
 * Reads a number as people type it: 0,05 and 5e-2 and 5×10^-2 and 1/20 and −1, and 10 000 or 10,000 where it is whole.
 * Text that is no number, or that could be two (1,000 for a step size), comes back as it is.
 */
export function parseNumber(typed: string, whole: boolean): number | string {
  const text = typed
    // Normalising alone would turn 10³ into 103.
    .replace(/[⁺⁻⁰¹²³⁴-⁹]+/g, "^$&")
    .normalize("NFKC")
    .trim()
    .replace(/[−–]/g, "-")
    .replace(powerOfTen, (_, factor, sign, exponent) => `${factor ?? `${sign}1`}e${exponent}`);
  if (/^[1-9]\d{0,2}(\s\d{3})+$/.test(text)) return Number(text.replace(/\s/g, ""));
  if (/^-?[1-9]\d{0,2}(,\d{3})+$/.test(text)) return whole ? Number(text.replace(/,/g, "")) : typed;
  if (whole && /^[1-9]\d{0,2}\.\d{3}$/.test(text)) return typed;
  const [, above, below] = /^(-?\d+) ?\/ ?([1-9]\d*)$/.exec(text) ?? [];
  if (below) return Number(above) / Number(below);
  const value = plainNumber.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
  return Number.isFinite(value) ? value : typed;
}
