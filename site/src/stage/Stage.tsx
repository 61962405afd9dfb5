import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { printing } from "../platform/media";
import { Axes, areaOf, type Scale } from "../plot/Axes";
import { keyRow } from "../plot/KeyRow";
import { Layer } from "../plot/Layer";
import { Label } from "../plot/marks";
import { theme } from "../plot/theme";
import { type Size, useSize } from "../plot/useSize";
import { axisNames } from "../scene/names";
import { type Study, showsTest } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { useQuery } from "../workspace/useQuery";
import { Annotations } from "./Annotations";
import { Canvas } from "./Canvas";
import { viewportOf } from "./camera";
import { captionLeading, captionsOf } from "./caption";
import { averageStrokes, Extras } from "./Extras";
import { Graph, graphStrokes } from "./Graph";
import { histogramStrokes } from "./Histogram";
import { lacksWebGL } from "./host";
import { InputLayer } from "./InputLayer";
import { tilted } from "./pose";
import { Snapshot } from "./Snapshot";
import { StageHeader } from "./StageHeader";
import { Floor, SurfaceAxes } from "./SurfaceAxes";
import { useLand } from "./useLand";
import { useRaised } from "./useRaised";
import { VectorLandscape, VectorPaths } from "./Vector";

/** Who draws the ground and the paths: the canvas, the SVG itself, or for a surface on a plate an image. */
type Medium = "canvas" | "vector" | "plate";

/** The stage's SVG layers, from the bottom up. A canvas goes between the first two. */
export function useStageLayers(study: Study, width: number, height: number, medium: Medium) {
  const workspace = useWorkspace();
  const { sliceOf } = workspace.slice;
  const { camera, orbit } = workspace.store;
  const { view } = study.scene;
  const isGraph = study.outline.plane.kind === "graph";
  const raised = useRaised(view.surface && !isGraph && medium !== "vector" && !lacksWebGL.value);
  const captions = captionsOf(workspace, study, raised > 0, width);
  const captionTop = height - captionLeading * captions.length;
  const flat = viewportOf(
    study,
    camera.value,
    areaOf(width, captionTop, { top: 7, right: 8, bottom: 40 - 30 * raised }),
  );
  const { area } = flat;
  // A map is widened to fill its frame. A surface has no need of that, and its wells come out larger.
  const window = raised > 0 ? camera.value : flat.window;
  const { land, scale, family, strokes } = useLand(study, window, raised > 0);
  const viewport = land.relief ? tilted(flat, window, land.relief, orbit.value, raised) : flat;
  const { pose } = viewport;
  const isVector = medium === "vector" || (medium === "plate" && raised === 0);
  const profile = useQuery(isGraph ? { job: "graph", args: { window }, about: study } : null, family);
  const key = keyRow(
    profile ? [...graphStrokes(study, profile), ...histogramStrokes(study)] : [...strokes, ...averageStrokes(study)],
    area.width - 12,
  );
  // A network's plane is stretched to fit its paths. The axes count true lengths.
  const [x, y] = [flat.x, flat.y].map((axis) =>
    axis.copy().domain(axis.domain().map((end) => end * (sliceOf(study)?.plane.unit ?? 1))),
  ) as [Scale, Scale];
  const loss = t(showsTest(study) ? "symbol.testLoss" : "symbol.loss");
  const names = axisNames(study);
  return {
    viewport,
    land,
    ground: (
      <>
        {profile && <Graph profile={profile} viewport={viewport} />}
        {isVector && land.contours && <VectorLandscape contours={land.contours} viewport={viewport} />}
        {pose && <Floor viewport={viewport} pose={pose} />}
        {pose && medium === "plate" && <Snapshot study={study} land={land} viewport={viewport} />}
      </>
    ),
    moving: (
      <>
        {isVector && <VectorPaths study={study} viewport={viewport} />}
        <Extras study={study} viewport={viewport} />
      </>
    ),
    labels: (
      <>
        {pose && scale ? (
          <SurfaceAxes
            viewport={viewport}
            pose={pose}
            names={names}
            scale={scale}
            title={view.heights === "log" ? t("surface.logScale", { loss }) : loss}
          />
        ) : (
          <Axes area={area} x={x} y={y} names={names} grid={false} />
        )}
        <Annotations study={study} viewport={viewport} keyHeight={key.top - 8} />
        <g transform={`translate(${area.left + 6},${area.top + 4})`}>{key.content}</g>
        {captions.map((caption, i) => (
          <Label
            key={caption}
            at={[2, captionTop + captionLeading * (i + 0.5)]}
            colour={pose ? undefined : theme.value.muted}
            size={13}
          >
            {caption}
          </Label>
        ))}
      </>
    ),
  };
}

function Layers({ study, size }: { study: Study; size: Size }) {
  const [canvasMissing, setCanvasMissing] = useState(false);
  const medium = canvasMissing || printing.value ? "vector" : "canvas";
  const { viewport, land, ground, moving, labels } = useStageLayers(study, size.width, size.height, medium);
  return (
    <>
      <Layer size={size}>{ground}</Layer>
      <Canvas study={study} land={land} viewport={viewport} unit={size.unit} onMissing={setCanvasMissing} />
      <Layer size={size}>{moving}</Layer>
      <Layer size={size}>{labels}</Layer>
      <InputLayer study={study} viewport={viewport} />
    </>
  );
}

/** Its children stand at the end of its header. */
export function Stage({ study, children }: { study: Study; children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);
  return (
    <>
      <StageHeader study={study}>{children}</StageHeader>
      <div
        class="stage"
        ref={element}
        data-awaited={study.runs.some(({ results }) => !results.trail.value) || undefined}
      >
        {size && <Layers study={study} size={size} />}
      </div>
    </>
  );
}
