import { scaleLinear } from "d3-scale";
import { useState } from "preact/hooks";
import { Select } from "../controls/Select";
import { Axes, across, areaOf, type Scale, upwards } from "../plot/Axes";
import type { AssumptionSpec, Point } from "../scene/scene";
import type { Study } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { useWorkspace } from "../workspace/context";
import { useQuery } from "../workspace/useQuery";
import { AssumptionMarks, Sides } from "./AssumptionMarks";
import { captionOf, findingOf, numbersOf } from "./assumptionCaption";
import type { FigureProps, PanelKind, PanelProps } from "./kind";

const clamped = (value: number, [low, high]: Point): number => Math.min(Math.max(value, low), high);

/** The same scale with no ticks, for a plot that shares the axis of the one under it. */
const untick = (scale: Scale): Scale => Object.assign(scale.copy(), { ticks: () => [] });

function Header({ path }: PanelProps<AssumptionSpec>) {
  const options = (["smooth", "convex", "pl"] as const).map((shows) => [shows, t(`assumption.${shows}`)] as const);
  return <Select path={`${path}.shows`} label={t("panel.assumption")} options={options} bare />;
}

/** Where the reader has put the point. It goes back to the start when that or the problem changes. */
function usePoint({ problemId, outline }: Study, span: Point): [number, (x: number) => void] {
  const origin = `${problemId} ${outline.start[0]}`;
  const [moved, setMoved] = useState<{ origin: string; x: number }>();
  return [clamped(moved?.origin === origin ? moved.x : outline.start[0], span), (x) => setMoved({ origin, x })];
}

function Figure({ study, spec: { shows }, width, height, layers }: FigureProps<AssumptionSpec>) {
  const window = useWorkspace().store.camera.value;
  const [at, moveTo] = usePoint(study, window[0]);
  const drawn = useQuery(
    { job: "assumption", args: { shows, window, at }, about: study },
    `${study.problemId} ${shows}`,
  );
  if (!drawn) return null;
  const size = width > 400 ? 14 : 13;
  const caption = captionOf(shows, drawn, width, size);
  const whole = areaOf(width, height, { top: caption.top });
  // PL's two sides have a plot of their own, under the loss.
  const lower = drawn.left.length > 0 ? whole.height / 2 : 0;
  const area = { ...whole, height: whole.height - lower - (lower && 8) };
  const [x, y] = [scaleLinear(window[0], across(area)), scaleLinear(window[1], upwards(area))];
  const drag = ([pixel]: Point) => moveTo(x.invert(pixel));
  const [low, high] = window[0];
  const [back, forth] = [at - (high - low) / 100, at + (high - low) / 100];
  const keys: Record<string, number> = {
    ArrowLeft: back,
    ArrowDown: back,
    ArrowRight: forth,
    ArrowUp: forth,
    Home: low,
    End: high,
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const target = keys[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    moveTo(target);
  };
  return (
    <>
      {layers(
        <Axes
          area={area}
          x={lower ? untick(x) : x}
          y={y}
          names={lower ? ["", ""] : ["x", t("quantity.loss")]}
          grid={false}
        />,
        <>
          {caption.content}
          <AssumptionMarks study={study} shows={shows} drawn={drawn} viewport={{ area, x, y }} size={size} />
          {lower > 0 && (
            <Sides
              {...{ study, drawn, x, size }}
              area={{ ...whole, top: whole.top + whole.height - lower, height: lower }}
            />
          )}
        </>,
        { cursor: "ew-resize", down: drag, move: drag },
      )}
      {/* Nothing inside the layers can take the focus. This handle is unseen SVG, so an export may hold it too. */}
      <svg class="layer" viewBox={`0 0 ${width} ${height}`} role="none">
        <circle
          class="assumption-handle"
          cx={x(at)}
          cy={y(clamped(drawn.point[1] || 0, window[1]))}
          r={17}
          fill="none"
          role="slider"
          tabindex={0}
          aria-label={t("assumption.point")}
          aria-valuemin={low}
          aria-valuemax={high}
          aria-valuenow={at}
          aria-valuetext={`x = ${formatNumber(at)}: ${numbersOf(shows, drawn).join(" ")}. ${findingOf(shows, drawn)}`}
          onKeyDown={onKeyDown}
        />
      </svg>
    </>
  );
}

export const assumption: PanelKind<AssumptionSpec> = {
  title: (_, { shows }) => t(`assumption.${shows}`),
  Header,
  Figure,
  still: true,
  needsNoRun: true,
};
