import { useRef } from "preact/hooks";
import { useJob } from "../engine/useJob";
import { Axes, areaOf } from "../plot/Axes";
import { keyRow } from "../plot/KeyRow";
import { Layer } from "../plot/Layer";
import { type Size, useSize } from "../plot/useSize";
import { axisNames } from "../state/names";
import { camera } from "../state/store";
import type { Study } from "../state/study";
import { Annotations } from "./Annotations";
import { Canvas } from "./Canvas";
import { viewportOf } from "./camera";
import { Extras } from "./Extras";
import { Graph, graphStrokes } from "./Graph";
import { histogramStrokes } from "./Histogram";
import { Surface } from "./Surface";

function Layers({ study, size }: { study: Study; size: Size }) {
  const viewport = viewportOf(study, camera.value, areaOf(size.width, size.height, { top: 4, right: 4 }));
  const { area, window } = viewport;
  const isGraph = study.outline.plane.kind === "graph";
  const contours = useJob(study.source, "contours", isGraph ? null : { window });
  const profile = useJob(study.source, "graph", isGraph ? { window } : null);
  return (
    <>
      <Layer size={size}>{profile && <Graph profile={profile} viewport={viewport} />}</Layer>
      <Canvas study={study} window={window} contours={contours ?? null} area={area} unit={size.unit} />
      <Layer size={size}>
        <Extras study={study} viewport={viewport} />
      </Layer>
      <Layer size={size}>
        <Axes {...viewport} names={axisNames(study)} grid={false} />
        <Annotations study={study} viewport={viewport} />
        {profile && (
          <g transform={`translate(${area.left + 6},${area.top + 4})`}>
            {keyRow([...graphStrokes(study, profile), ...histogramStrokes(study)], area.width - 120).content}
          </g>
        )}
      </Layer>
      <Surface study={study} viewport={viewport} />
    </>
  );
}

export function Stage({ study }: { study: Study }) {
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);
  return (
    <div class="stage" ref={element}>
      {size && <Layers study={study} size={size} />}
    </div>
  );
}
