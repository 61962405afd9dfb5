import { useRef, useState } from "preact/hooks";
import { Axes, areaOf, type Scale } from "../plot/Axes";
import { keyRow } from "../plot/KeyRow";
import { Layer } from "../plot/Layer";
import { type Size, useSize } from "../plot/useSize";
import { axisNames } from "../state/names";
import { printing } from "../state/options";
import { sliceOf } from "../state/slice";
import { camera } from "../state/store";
import { isNetwork, type Study, showsTest } from "../state/study";
import { useJob } from "../state/useJob";
import { Annotations } from "./Annotations";
import { Canvas } from "./Canvas";
import { viewportOf } from "./camera";
import { Extras } from "./Extras";
import { Graph, graphStrokes } from "./Graph";
import { histogramStrokes } from "./Histogram";
import { Surface } from "./Surface";
import { VectorLandscape, VectorPaths } from "./Vector";

/** The stage's SVG sheets, from the bottom up. Unless it is all vector, the canvas goes between the first two. */
export function useStageSheets(study: Study, width: number, height: number, vector: boolean) {
  const viewport = viewportOf(study, camera.value, areaOf(width, height, { top: 4, right: 8 }));
  const { area, window } = viewport;
  const isGraph = study.outline.plane.kind === "graph";
  // While a problem is edited, its last landscape stays for the moment until the next is ready.
  const request = { window, depends: study.problemId };
  const family = `${study.scene.problem.kind} ${study.outline.dimension}`;
  const plane = sliceOf(study)?.plane ?? null;
  const ground = isGraph || (isNetwork(study) && !plane) ? null : { ...request, plane, test: showsTest(study) };
  const contours = useJob(study.source, "contours", ground, family) ?? null;
  // A network's plane is stretched to fit its paths. The axes count true lengths.
  const [x, y] = [viewport.x, viewport.y].map((scale) =>
    scale.copy().domain(scale.domain().map((end) => end * (plane?.unit ?? 1))),
  ) as [Scale, Scale];
  const profile = useJob(study.source, "graph", isGraph ? request : null, family);
  const key = profile && keyRow([...graphStrokes(study, profile), ...histogramStrokes(study)], area.width - 120);
  return {
    viewport,
    contours,
    ground: (
      <>
        {profile && <Graph profile={profile} viewport={viewport} />}
        {vector && contours && <VectorLandscape contours={contours} viewport={viewport} />}
      </>
    ),
    moving: (
      <>
        {vector && <VectorPaths study={study} viewport={viewport} />}
        <Extras study={study} viewport={viewport} />
      </>
    ),
    labels: (
      <>
        <Axes area={area} x={x} y={y} names={axisNames(study)} grid={false} />
        <Annotations study={study} viewport={viewport} />
        {key && <g transform={`translate(${area.left + 6},${area.top + 4})`}>{key.content}</g>}
      </>
    ),
  };
}

function Layers({ study, size }: { study: Study; size: Size }) {
  const [canvasMissing, setCanvasMissing] = useState(false);
  const { viewport, contours, ground, moving, labels } = useStageSheets(
    study,
    size.width,
    size.height,
    canvasMissing || printing.value,
  );
  return (
    <>
      <Layer size={size}>{ground}</Layer>
      <Canvas
        study={study}
        window={viewport.window}
        contours={contours}
        area={viewport.area}
        unit={size.unit}
        onMissing={setCanvasMissing}
      />
      <Layer size={size}>{moving}</Layer>
      <Layer size={size}>{labels}</Layer>
      <Surface study={study} viewport={viewport} />
    </>
  );
}

export function Stage({ study }: { study: Study }) {
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);
  return (
    <div class="stage" ref={element} data-awaited={study.runs.some(({ results }) => !results.trail.value) || undefined}>
      {size && <Layers study={study} size={size} />}
    </div>
  );
}
