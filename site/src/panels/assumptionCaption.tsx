import type { Assumption } from "../generated/engine";
import { Label, widthOf, wrapped } from "../plot/marks";
import { theme } from "../plot/theme";
import type { AssumptionSpec } from "../scene/scene";
import { hasText, t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";

type Shows = AssumptionSpec["shows"];

/** Each inequality's left side, its sign, the sign where it fails, and its right side. */
const inequalities = {
  smooth: ["f(z)", "≤", ">", "f(x) + f′(x)(z − x) + ½L(z − x)²"],
  convex: ["f(z)", "≥", "<", "f(x) + f′(x)(z − x)"],
  pl: ["f′(x)²", "≥", "<", "2μ(f(x) − f*)"],
} as const;

export const findingOf = (shows: Shows, { finding }: Assumption): string =>
  t(finding === "undefined" ? "assumption.undefined" : `assumption.${shows}.${finding}`);

/** The inequality in numbers, as its left side, its sign and its right side. */
export function numbersOf(shows: Shows, { sides, finding, right: curve }: Assumption): [string, string, string] {
  const [left, right] = sides.map((side) => formatNumber(side)) as [string, string];
  const lacksMu = shows === "pl" && curve.length === 0 && Number.isFinite(sides[1]);
  return [left, inequalities[shows][finding === "fails" ? 2 : 1], lacksMu ? `${right} μ` : right];
}

/** The inequality, its two sides in numbers under it, and what follows in words. */
export function captionOf(shows: Shows, drawn: Assumption, width: number, size: number) {
  const { ink, alert, good, muted, accent, net } = theme.value;
  const [left, sign, , right] = inequalities[shows];
  const [large, leading] = [size + 2, 1.25 * size];
  const linesOf = (text: string) => wrapped(text, width - 8, size);
  // The plot must not move when a drag changes the finding, so there is room for either.
  const either = ["holds", "fails"].map((finding) => `assumption.${shows}.${finding}`).filter(hasText);
  const lines = linesOf(findingOf(shows, drawn));
  const rows = Math.max(lines.length, ...either.map((key) => linesOf(t(key)).length));
  const middle = (width + widthOf(left, large) - widthOf(right, large)) / 2;
  const colour = { holds: good, fails: alert, impossible: alert }[drawn.finding] ?? muted;
  // Each side has the colour of its curve.
  const colours = shows === "pl" ? [accent, ink, net] : [ink, ink, accent];
  const row = (parts: string[], index: number) =>
    (["end", "middle", "start"] as const).map((anchor, i) => (
      <Label
        key={anchor}
        at={[middle + 0.7 * (i - 1) * large, (1.25 * index + 0.65) * large]}
        {...{ anchor, colour: colours[i], bold: index > 0, size: large }}
      >
        {parts[i]}
      </Label>
    ));
  const content = (
    <>
      {row([left, sign, right], 0)}
      <g class="sides">{row(numbersOf(shows, drawn), 1)}</g>
      <g class="finding" data-finding={drawn.finding}>
        {lines.map((line, i) => (
          <Label key={line} at={[width / 2, 2.6 * large + (i + 0.5) * leading]} anchor="middle" {...{ colour, size }}>
            {line}
          </Label>
        ))}
      </g>
    </>
  );
  return { content, top: 2.6 * large + rows * leading + 5 };
}
