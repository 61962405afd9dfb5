import { scaleLog } from "d3-scale";
import type { Reach } from "../engine/jobs";
import { Axes, across, areaOf, logExtentOf, upwards } from "../plot/Axes";
import { strokeProps } from "../plot/KeyRow";
import { Marker, pathOf, Swatch } from "../plot/marks";
import { methodName } from "../state/names";
import type { Study } from "../state/study";
import { lookOf } from "../state/theme";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { Tex } from "../text/Prose";
import { worstCases } from "../text/statements";
import type { FigureProps, PanelKind, PanelProps } from "./kind";

const reachesOf = ({ runs }: Study) =>
  runs.flatMap((run) => {
    const reach = run.results.summary.value?.reach;
    return reach ? [{ run, reach }] : [];
  });

function Figure({ study, width, height, sheets }: FigureProps<object>) {
  const area = areaOf(width, height);
  const reaches = reachesOf(study);
  const x = scaleLog(
    logExtentOf(reaches.map(({ reach }) => reach.epsilon.map((epsilon) => 1 / epsilon))),
    across(area),
  );
  const y = scaleLog(logExtentOf(reaches.map(({ reach }) => reach.steps)), upwards(area));
  return sheets(
    <>
      <Axes area={area} x={x} y={y} names={[t(`rates.accuracy.${study.outline.class}`), t("rates.steps")]} />
      {reaches.map(({ run, reach }) => {
        const px = (i: number) => x(1 / (reach.epsilon[i] as number));
        const py = (i: number) => y(reach.steps[i] as number);
        return (
          <g key={run.index}>
            <path d={pathOf(reach.steps.length, px, py)} {...strokeProps(lookOf(run.spec.style))} />
            {Array.from(reach.steps.keys(), (i) => (
              <Marker key={i} at={[px(i), py(i)]} style={run.spec.style} radius={3.5} />
            ))}
          </g>
        );
      })}
    </>,
  );
}

function Growth({ reach: { slope, perDecade } }: { reach: Reach }) {
  if (perDecade > 0) return <Tex tex={String.raw`\log(1/\varepsilon)`} />;
  return Number.isFinite(slope) ? <Tex tex={String.raw`1/\varepsilon^{${slope.toFixed(2)}}`} /> : "–";
}

function Card({ study }: PanelProps<object>) {
  const reaches = reachesOf(study);
  // A modest ε, and the smallest ε that all runs get to, but for those that get nowhere.
  const reaching = reaches.filter(({ reach }) => reach.epsilon.length > 0);
  const last = Math.min(...reaching.map(({ reach }) => reach.epsilon.length)) - 1;
  const levels = reaching.length === 0 ? [] : [...new Set([Math.min(6, Math.floor(last / 2)), last])];
  return (
    <>
      <table class="grid">
        <caption>{t("rates.worstCase")}</caption>
        <thead>
          <tr>
            <th scope="col">{t("workbench.problem")}</th>
            <th scope="col">{t("name.gd")}</th>
            <th scope="col">{t("name.sgd")}</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(worstCases).map(([name, rates]) => (
            <tr key={name} aria-current={name === study.outline.class}>
              <th scope="row">{t(`rates.class.${name}`)}</th>
              {rates.map((tex) => (
                <td key={tex}>
                  <Tex tex={tex} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <table class="grid measured">
        <caption>{t("rates.measured")}</caption>
        <thead>
          <tr>
            <td />
            {reaches.map(({ run }) => (
              <th key={run.index} scope="col">
                <Swatch style={run.spec.style} /> {methodName(run.spec)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{t("rates.fit")}</th>
            {reaches.map(({ run, reach }) => (
              <td key={run.index}>
                <Growth reach={reach} />
              </td>
            ))}
          </tr>
          {levels.flatMap((level) =>
            (["steps", "cost"] as const).map((what) => (
              <tr key={`${level} ${what}`}>
                <th scope="row">
                  {t(`rates.to.${what}`, { epsilon: formatNumber(reaching[0]?.reach.epsilon[level], 2) })}
                </th>
                {reaches.map(({ run, reach }) => (
                  <td key={run.index}>{formatNumber(reach[what][level])}</td>
                ))}
              </tr>
            )),
          )}
        </tbody>
      </table>
      <p class="aside">{t("rates.caveat")}</p>
    </>
  );
}

export const rates: PanelKind = { title: () => t("panel.rates"), Figure, Card };
