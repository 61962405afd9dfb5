import { scaleLog } from "d3-scale";
import type { Reach } from "../engine/jobs";
import { Axes, across, areaOf, logExtentOf, upwards } from "../plot/Axes";
import { strokeProps } from "../plot/KeyRow";
import { Marker, pathOf, Swatch } from "../plot/marks";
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
  // The smallest ε that every run gets to, but for those that get nowhere. All begin at the same ε.
  const lengths = reaches.map(({ reach }) => reach.epsilon.length).filter((length) => length > 0);
  const level = Math.min(...lengths) - 1;
  const epsilon = reaches.find(({ reach }) => reach.epsilon.length > 0)?.reach.epsilon[level];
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
        <caption>{t("rates.measured", { epsilon: formatNumber(epsilon, 2) })}</caption>
        <thead>
          <tr>
            {["run", "steps", "cost", "fit"].map((column) => (
              <th key={column} scope="col">
                {t(`rates.column.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {reaches.map(({ run, reach }) => (
            <tr key={run.index}>
              <th scope="row">
                <Swatch style={run.spec.style} />{" "}
                {t(run.spec.batch === "full" ? "name.gd" : `name.${run.spec.method.kind}`)}
              </th>
              <td>{formatNumber(reach.steps[level])}</td>
              <td>{formatNumber(reach.cost[level])}</td>
              <td>
                <Growth reach={reach} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">{t("rates.caveat")}</p>
    </>
  );
}

export const rates: PanelKind = { suits: () => true, title: () => t("panel.rates"), Figure, Card };
