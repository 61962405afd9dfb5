import { Label, wrapped } from "../plot/marks";
import { theme } from "../plot/theme";
import type { TheoremSpec } from "../scene/scene";
import { focusOf } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { plainLine, plainTex } from "../text/plainTex";
import { constantSymbols, statements } from "../text/statements";
import type { PanelProps } from "./kind";
import { outcomeOf } from "./TheoremCard";

const padding = 14;

/** A theorem's card in SVG. */
export function TheoremPlaque({
  study,
  spec,
  width,
  height,
}: PanelProps<TheoremSpec> & { width: number; height: number }) {
  const run = focusOf(study, spec);
  const summary = run.results.summary.value;
  const verdict = summary?.theory?.bounds[spec.bound];
  const { surface, muted, alert } = theme.value;
  const reason = verdict?.objection?.reason;
  const constants = (verdict?.constants ?? []).map(({ name, value, basis }) => ({
    text: `${plainTex(constantSymbols[name] ?? name)} = ${formatNumber(value)}, ${t(`basis.${basis}`)}`,
    after: 0,
  }));
  const paragraphs: { text: string; size?: number; colour?: string; bold?: boolean; after?: number }[] = [
    { text: plainLine(t(`bound.${spec.bound}.if`)), colour: muted },
    { text: plainTex(statements[spec.bound] as string), size: 18, bold: true },
    ...(reason ? [{ text: `${t("theorem.withheld")} ${t(reason.key, reason.args)}`, colour: alert }] : constants),
    { text: "" },
    ...(summary && verdict && !reason ? [{ text: outcomeOf(run, verdict, summary), bold: true }] : []),
  ];
  let top = padding;
  return (
    <g class="plaque">
      <rect width={width} height={height} rx={8} fill={surface} />
      {paragraphs.flatMap(({ text, size = 15, after = 12, ...look }) => {
        const lines = wrapped(text, width - 2.5 * padding, size).map((line) => {
          top += 1.45 * size;
          return (
            <Label key={top} at={[padding, top - 0.7 * size]} size={size} {...look}>
              {line}
            </Label>
          );
        });
        top += after;
        return lines;
      })}
    </g>
  );
}
