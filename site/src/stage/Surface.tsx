import { useState } from "preact/hooks";
import { IconButton } from "../controls/IconButton";
import { Select } from "../controls/Select";
import { contains, type Point } from "../state/scene";
import { sliceOf } from "../state/slice";
import { isNetwork, type Study } from "../state/study";
import { useJob } from "../state/useJob";
import { t } from "../text/catalogue";
import { formatNumber, formatVector } from "../text/numbers";
import { fitView, zoom } from "./actions";
import type { Viewport } from "./camera";
import { useGestures } from "./gestures";

interface SurfaceProps {
  study: Study;
  viewport: Viewport;
}

/** Where a point of the plane lies on the surface, in CSS. */
const placeOf = ({ area, x, y }: Viewport, [u, v]: Point) => ({
  left: `${(100 * (x(u) - area.left)) / area.width}%`,
  top: `${(100 * (y(v) - area.top)) / area.height}%`,
});

function Readout({ study, viewport, at }: SurfaceProps & { at: Point }) {
  const plane = sliceOf(study)?.plane ?? null;
  const reading = useJob(study.source, "reading", isNetwork(study) && !plane ? null : { at, plane });
  if (!reading) return null;
  const { window } = viewport;
  const digits = 3 + Math.max(Math.ceil(Math.log10(Math.hypot(...at) / (window[0][1] - window[0][0]))), 0);
  const lengths = at.map((value) => value * (plane?.unit ?? 1));
  const side = (j: 0 | 1) => at[j] > (window[j][0] + window[j][1]) / 2;
  return (
    <output class="readout" style={placeOf(viewport, at)} data-left={side(0)} data-below={side(1)}>
      <span>
        {study.outline.plane.kind === "graph" ? `x = ${formatNumber(at[0], digits)}` : formatVector(lengths, digits)}
      </span>
      <span>f = {formatNumber(reading.loss, digits + 1)}</span>
      <span>‖∇f‖ = {formatNumber(reading.gradientNorm)}</span>
      {study.outline.hasTestRows && (
        <span>
          {t("symbol.testLoss")} = {formatNumber(reading.testLoss, digits + 1)}
        </span>
      )}
    </output>
  );
}

/** Which loss the map shows, and for a network on which plane. */
function Choices({ study }: { study: Study }) {
  const choice = (name: "ground" | "plane", values: string[]) => (
    <Select
      path={`view.${name}`}
      label={t(`stage.choose.${name}`)}
      options={values.map((value) => [value, t(`${name}.${value}`)])}
      bare
    />
  );
  return (
    <div class="stage-tools stage-choices">
      {study.outline.hasTestRows && study.outline.plane.kind !== "graph" && choice("ground", ["train", "test"])}
      {isNetwork(study) && choice("plane", ["principal", "ends"])}
    </div>
  );
}

/** Lies over the plotting area and takes all its input. */
export function Surface({ study, viewport }: SurfaceProps) {
  const [hover, setHover] = useState<Point | null>(null);
  const gestures = useGestures(study, viewport, setHover);
  const { area, window } = viewport;
  const { start } = study.outline;
  const rem = (length: number) => `${length / 16}rem`;
  return (
    <div
      class="surface"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it.
      tabIndex={0}
      aria-label={t("stage.help")}
      style={{ left: rem(area.left), top: rem(area.top), width: rem(area.width), height: rem(area.height) }}
      {...gestures}
    >
      {contains(window, start) && !isNetwork(study) && (
        <button type="button" class="start" style={placeOf(viewport, start)} aria-label={t("stage.startHelp")} />
      )}
      <Choices study={study} />
      <div class="stage-tools">
        <IconButton icon="plus" label={t("stage.zoomIn")} onClick={() => zoom(study, 1.5)} />
        <IconButton icon="minus" label={t("stage.zoomOut")} onClick={() => zoom(study, 1 / 1.5)} />
        <IconButton icon="fit" label={t("stage.fit")} onClick={() => fitView(study)} />
      </div>
      {hover && contains(window, hover) && <Readout study={study} viewport={viewport} at={hover} />}
    </div>
  );
}
