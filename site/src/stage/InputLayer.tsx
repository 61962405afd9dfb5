import { useState } from "preact/hooks";
import { contains, type Point } from "../scene/scene";
import { isNetwork, type Study } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber, formatVector } from "../text/numbers";
import { useWorkspace } from "../workspace/context";
import { useQuery } from "../workspace/useQuery";
import type { Viewport } from "./camera";
import { useGestures } from "./gestures";
import { useOrbiting } from "./orbiting";

interface InputProps {
  study: Study;
  viewport: Viewport;
}

/** Where a point of the plane lies on the layer, in CSS. */
const placeOf = ({ area, x, y }: Viewport, [u, v]: Point) => ({
  left: `${(100 * (x(u) - area.left)) / area.width}%`,
  top: `${(100 * (y(v) - area.top)) / area.height}%`,
});

function Readout({ study, viewport, at }: InputProps & { at: Point }) {
  const { sliceOf } = useWorkspace().slice;
  const plane = sliceOf(study)?.plane ?? null;
  const reading = useQuery(isNetwork(study) && !plane ? null : { job: "reading", args: { at, plane }, about: study });
  if (!reading) return null;
  const { window } = viewport;
  // More digits as the zoom deepens. A graph's two axes have scales of their own.
  const depth = Math.max(...window.map(([low, high], j) => Math.abs(at[j] as number) / (high - low)), 1);
  const digits = 3 + Math.min(Math.ceil(Math.log10(depth)), 12);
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

/** Lies over the plotting area and takes all its input. */
export function InputLayer({ study, viewport }: InputProps) {
  const [hover, setHover] = useState<Point | null>(null);
  const [panning, orbiting] = [useGestures(study, viewport, setHover), useOrbiting(study)];
  const { area, window, pose } = viewport;
  const { start } = study.outline;
  const rem = (length: number) => `${length / 16}rem`;
  return (
    <div
      class="surface"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it.
      tabIndex={0}
      aria-label={t(pose ? "surface.help" : "stage.help")}
      style={{ left: rem(area.left), top: rem(area.top), width: rem(area.width), height: rem(area.height) }}
      data-tilted={Boolean(pose)}
      {...(pose ? orbiting : panning)}
    >
      {contains(window, start) && !isNetwork(study) && !pose && (
        <button type="button" class="start" style={placeOf(viewport, start)} aria-label={t("stage.startHelp")} />
      )}
      {hover && !pose && contains(window, hover) && <Readout study={study} viewport={viewport} at={hover} />}
    </div>
  );
}
