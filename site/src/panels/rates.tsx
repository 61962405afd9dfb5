import { scaleLog } from "d3-scale";
import type { HittingTimes } from "../generated/engine";
import { Axes, across, areaOf, logExtentOf, upwards } from "../plot/Axes";
import { CurveLabels, pointsOf } from "../plot/CurveLabels";
import { strokeProps } from "../plot/KeyRow";
import { Marker, pathOf, Swatch } from "../plot/marks";
import { lookOf } from "../plot/theme";
import { methodName, runName } from "../scene/names";
import type { Study } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { Tex } from "../text/Prose";
import { worstCases } from "../text/statements";
import type { FigureProps, PanelKind, PanelProps } from "./kind";

const hittingTimesOf = ({ runs }: Study) =>
  runs.flatMap((run) => {
    const times = run.results.summary.value?.hittingTimes;
    return times ? [{ run, times }] : [];
  });

function Figure({ study, width, height, layers }: FigureProps<object>) {
  const area = areaOf(width, height);
  const measured = hittingTimesOf(study);
  const x = scaleLog(
    logExtentOf(measured.map(({ times }) => times.epsilon.map((epsilon) => 1 / epsilon))),
    across(area),
  );
  const y = scaleLog(logExtentOf(measured.map(({ times }) => times.steps)), upwards(area));
  const tags = measured.map(({ run, times: { epsilon, steps, slope, perDecade } }) => {
    const growth =
      perDecade > 0 ? t("rates.likeLog") : Number.isFinite(slope) && t("chart.slope", { slope: slope.toFixed(2) });
    const name = [runName(study, run), growth].filter(Boolean).join("\n");
    return { name, colour: lookOf(run.id).colour, points: pointsOf(epsilon, steps, (one) => x(1 / one), y) };
  });
  const accuracy = t(`rates.accuracy.${study.outline.class}`);
  return layers(
    <>
      <Axes area={area} x={x} y={y} names={[[t("rates.asked", { accuracy }), accuracy], t("rates.steps")]} />
      {measured.map(({ run, times }) => {
        const px = (i: number) => x(1 / (times.epsilon[i] as number));
        const py = (i: number) => y(times.steps[i] as number);
        return (
          <g key={run.index}>
            <path d={pathOf(times.steps.length, px, py)} {...strokeProps(lookOf(run.id))} />
            {Array.from(times.steps.keys(), (i) => (
              <Marker key={i} at={[px(i), py(i)]} runId={run.id} radius={3.5} />
            ))}
          </g>
        );
      })}
      <CurveLabels tags={tags} area={area} />
    </>,
  );
}

function Growth({ times: { slope, perDecade } }: { times: HittingTimes }) {
  if (perDecade > 0) return <Tex tex={String.raw`\log(1/\varepsilon)`} />;
  return Number.isFinite(slope) ? <Tex tex={String.raw`1/\varepsilon^{${slope.toFixed(2)}}`} /> : "–";
}

function Card({ study }: PanelProps<object>) {
  const measured = hittingTimesOf(study);
  // Two targets: a modest ε, and the smallest ε that every run reaches. Runs that make no progress are left out.
  const arriving = measured.filter(({ times }) => times.epsilon.length > 0);
  const last = Math.min(...arriving.map(({ times }) => times.epsilon.length)) - 1;
  const levels = arriving.length === 0 ? [] : [...new Set([Math.min(6, Math.floor(last / 2)), last])];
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
            {measured.map(({ run }) => (
              <th key={run.index} scope="col">
                <Swatch runId={run.id} /> {methodName(run)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{t("rates.fit")}</th>
            {measured.map(({ run, times }) => (
              <td key={run.index}>
                <Growth times={times} />
              </td>
            ))}
          </tr>
          {levels.flatMap((level) =>
            (["steps", "cost"] as const).map((what) => (
              <tr key={`${level} ${what}`}>
                <th scope="row">
                  {t(`rates.to.${what}`, { epsilon: formatNumber(arriving[0]?.times.epsilon[level], 2) })}
                </th>
                {measured.map(({ run, times }) => (
                  <td key={run.index}>{formatNumber(times[what][level])}</td>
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

export const rates: PanelKind = { title: () => t("panel.rates"), Figure, Card, still: true };
