import type { ComponentChildren } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { printing } from "../platform/media";
import { type Area, Axes, areaOf, type Scale } from "../plot/Axes";
import { keyRow } from "../plot/KeyRow";
import { Layer } from "../plot/Layer";
import { Label, textSize, wrapped } from "../plot/marks";
import { Plain } from "../plot/plain";
import { theme } from "../plot/theme";
import { type Size, useSize } from "../plot/useSize";
import { axisNames } from "../scene/names";
import { contains, type Point, type Window } from "../scene/scene";
import { isNetwork, type Study, showsTest } from "../scene/study";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { startsOf } from "../workspace/slice";
import { useQuery } from "../workspace/useQuery";
import { Annotations } from "./Annotations";
import { Canvas } from "./Canvas";
import { viewportOf } from "./camera";
import { captionOf } from "./caption";
import { averageStrokes, Extras } from "./Extras";
import { Graph, graphStrokes } from "./Graph";
import { histogramStrokes } from "./Histogram";
import { lacksWebGL } from "./host";
import { InputLayer } from "./InputLayer";
import { around, overlap } from "./placement";
import { tilted } from "./pose";
import { Snapshot } from "./Snapshot";
import { StageHeader } from "./StageHeader";
import { Floor, SurfaceAxes } from "./SurfaceAxes";
import { keyWidth, Terrain, TerrainKey } from "./Terrain";
import { useLand } from "./useLand";
import { useShot } from "./useShot";
import { VectorPaths } from "./Vector";

/** Who draws the ground and the paths: the canvas, the SVG itself, or for a surface on a plate an image. */
type Medium = "canvas" | "vector" | "plate";

/** The stage's SVG layers, from the bottom up. A canvas goes between the first two. */
export function useStageLayers(study: Study, width: number, height: number, medium: Medium) {
  const workspace = useWorkspace();
  const isPlain = useContext(Plain);
  const { sliceOf } = workspace.slice;
  const { outline, scene } = study;
  const isGraph = outline.plane.kind === "graph";
  const shot = useShot(study, scene.view.surface && !isGraph && medium !== "vector" && !lacksWebGL.value, isPlain);
  const { raised } = shot;
  const size = isPlain && width > 420 && height > 300 ? (width > 700 ? 19 : 16) : textSize;
  const small = Math.max(size - 3, 13);
  const captions = wrapped(captionOf(workspace, study, raised > 0, width, isPlain).join(" "), width - 4, small);
  const captionTop = height - (small + 3) * captions.length;

  // A part shows axes only where its reader can tell what they measure.
  const isBare = isPlain && !isGraph && (outline.plane.kind !== "map" || outline.minima.length > 1);
  const loss = t(showsTest(study) ? "symbol.testLoss" : isPlain ? "stage.loss" : "symbol.loss");
  const names = isBare ? [] : isPlain && isGraph ? ["x", loss] : axisNames(study, isPlain);
  const titles = names.map((name, axis) => wrapped(name, axis ? captionTop - 44 : width - 74, textSize));
  const [under = 0, beside = 0] = titles.map((lines) => titleLeading * (lines.length - 1));
  const frame = areaOf(
    width,
    captionTop,
    isBare
      ? { top: 0, right: 0, left: 0, bottom: captions.length > 0 ? 4 : 0 }
      : {
          top: 7,
          right: isPlain ? 0 : 8,
          left: 58 + beside,
          bottom: 40 + under - (isPlain ? 0 : 30 * raised),
        },
  );
  const flat = viewportOf(study, shot.window, frame);
  const { area } = flat;
  // A map is widened to fill its frame. A surface needs that only in a part, where it rises out of the map with no jump.
  const widened = (wanted: Window) => (raised > 0 && !isPlain ? wanted : viewportOf(study, wanted, frame).window);
  const [window, swept] = [widened(shot.window), widened(shot.swept)];
  const { land, scale, family, strokes } = useLand(study, swept, raised > 0);
  const viewport = land.relief ? tilted(flat, window, land.relief, workspace.store.orbit.value, raised) : flat;
  const { pose } = viewport;
  const isVector = medium === "vector" || (medium === "plate" && raised === 0);
  const profile = useQuery(isGraph ? { job: "graph", args: { window: swept }, about: study } : null, family);
  const graphKey = profile && !isPlain ? [...graphStrokes(study, profile), ...histogramStrokes(study)] : [];
  const key = keyRow(isGraph ? graphKey : [...strokes, ...averageStrokes(study)], area.width - (isPlain ? 80 : 12));
  const keyBox = { left: area.left + 6, top: area.top + 4, width: area.width, height: key.top - 8 };
  const switchBox = { left: width - 70, top: 0, width: 70, height: isPlain && !isGraph ? 60 : 0 };

  // The key to the colours takes the first corner where it hides no landmark. The scale of a surface stands at the left.
  const ends = study.runs.map(({ results }) => Array.from(results.trail.value?.points.slice(-2) ?? []) as Point);
  const landmarks = [...startsOf(study), ...(isNetwork(study) ? ends : []), ...outline.minima.map(({ at }) => at)].map(
    (at) => around(viewport.at(at), 24),
  );
  const ramp = { width: keyWidth(small), height: 1.8 * small };
  const corners = [
    { ...ramp, left: keyBox.left, top: keyBox.top + keyBox.height + 2 },
    { ...ramp, left: keyBox.left, top: area.top + area.height - ramp.height - 6 },
  ] as const;
  const rampBox = (!pose && corners.find((box) => !landmarks.some((mark) => overlap(box, mark)))) || corners[0];
  const hasRamp = land.contours && ramp.width < area.width - (isPlain ? 70 : 12) && area.height > 120;

  // A network's plane is stretched to fit its paths. The axes count true lengths.
  const [x, y] = [flat.x, flat.y].map((axis) =>
    axis.copy().domain(axis.domain().map((end) => end * (sliceOf(study)?.plane.unit ?? 1))),
  ) as [Scale, Scale];
  const isCovered = [0, 1].every(
    (end) => land.contours && contains(land.contours.window, window.map((side) => side[end]) as Point),
  );
  return {
    viewport,
    land,
    ground: (
      <>
        {!isGraph && !pose && !isCovered && (
          // This stands in for ground that is still being computed.
          <rect x={area.left} y={area.top} width={area.width} height={area.height} fill={theme.value.high} />
        )}
        {profile && <Graph profile={profile} viewport={viewport} isGround />}
        {isVector && land.contours && <Terrain contours={land.contours} viewport={viewport} />}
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
        {isBare ? null : pose && scale ? (
          <SurfaceAxes
            viewport={viewport}
            pose={pose}
            names={names}
            scale={scale}
            title={scene.view.heights === "log" ? t("surface.logScale", { loss }) : loss}
            size={small}
          />
        ) : (
          <>
            <Axes area={area} x={x} y={y} names={["", ""]} grid={false} />
            <Titles area={area} titles={titles} />
          </>
        )}
        <Annotations
          study={study}
          viewport={viewport}
          size={size}
          taken={[keyBox, switchBox, ...(hasRamp ? [rampBox] : [])]}
          isPlain={isPlain}
          profile={profile}
        />
        {hasRamp && <TerrainKey box={rampBox} size={small} />}
        <g transform={`translate(${keyBox.left},${keyBox.top})`}>{key.content}</g>
        {captions.map((caption, i) => (
          <Label
            key={caption}
            at={[2, captionTop + (small + 3) * (i + 0.5)]}
            colour={pose || isPlain ? undefined : theme.value.muted}
            size={small}
          >
            {caption}
          </Label>
        ))}
      </>
    ),
  };
}

const titleLeading = 16;

/** The titles of the two axes, each in as many lines as it needs. */
function Titles({ area: { left, top, width, height }, titles }: { area: Area; titles: string[][] }) {
  const places = [`translate(${left + width / 2},${top + height + 31})`, `translate(9,${top + height / 2})rotate(-90)`];
  return (
    <>
      {titles.map((lines, axis) => (
        <g key={axis} transform={places[axis]}>
          {lines.map((line, i) => (
            <Label key={line} at={[0, i * titleLeading]} anchor="middle">
              {line}
            </Label>
          ))}
        </g>
      ))}
    </>
  );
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
