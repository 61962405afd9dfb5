// A small picture of the lesson that the site shows until its engine has arrived, and in the course map. scripts/previews computes it.

import { signal } from "@preact/signals";
import type { Contours } from "../generated/engine";
import { holderOf, readAsset } from "../platform/assets";
import { pathOf } from "../plot/marks";
import { lookOf, theme } from "../plot/theme";
import { runIdIn } from "../scene/parts";
import { stretched } from "../stage/camera";
import { Terrain } from "../stage/Terrain";
import { perWorkspace, useWorkspace } from "../workspace/context";
import { nameOf } from "../workspace/library";
import type { Workspace } from "../workspace/workspace";

export interface Sketch {
  aspect: number;
  contours?: Contours;
  curve?: number[];
  /** By the id of the run. */
  trails: (number[] | null)[];
}

const previewOf = perWorkspace(() => signal<Sketch | null>(null));

/** Resolves to null for a lesson or variant that has no picture here. */
export async function sketchOf(lesson: string): Promise<Sketch | null> {
  const name = `preview.${lesson.replace("/", ".")}`;
  return holderOf(name)
    ? readAsset(name).then(
        (response) => response.json(),
        () => null,
      )
    : null;
}

export async function loadPreview(workspace: Workspace): Promise<void> {
  const topic = workspace.library.findLesson(workspace.route.requestedLesson());
  const part = topic?.part;
  const isShown = topic && (part?.show?.includes("stage") ?? true);
  const sketch = isShown ? await sketchOf(nameOf(topic.lesson, topic.variant)) : null;
  // The sketch is that of the variant, whose runs a part may hide or give other colours.
  const trailOf = (id: number, all: Sketch["trails"]) =>
    (!part?.hide?.includes(id) && all.find((_, own) => (part ? runIdIn(part, own) : own) === id)) || null;
  previewOf(workspace).value = sketch && { ...sketch, trails: sketch.trails.map((_, id, all) => trailOf(id, all)) };
}

export const Preview = () => {
  const sketch = previewOf(useWorkspace());
  return sketch.value && <Sketched sketch={sketch.value} />;
};

export function Sketched({ sketch: { aspect, contours, curve, trails }, bold = 1 }: { sketch: Sketch; bold?: number }) {
  const area = { left: 0, top: 0, width: 400 * aspect, height: 400 };
  const viewport = stretched(
    [
      [0, 1],
      [0, 1],
    ],
    area,
  );
  const line = (points: number[]) =>
    pathOf(
      points.length / 2,
      (i) => viewport.x(points[2 * i] as number),
      (i) => viewport.y(points[2 * i + 1] as number),
    );
  return (
    <svg viewBox={`0 0 ${area.width} ${area.height}`} fill="none" stroke-linejoin="round" aria-hidden="true">
      {contours && <Terrain contours={contours} viewport={viewport} />}
      {curve && <path d={line(curve)} stroke={theme.value.ink} stroke-width={2 * bold} />}
      {trails
        .map(
          (points, id) =>
            points && (
              <g key={id}>
                <path d={line(points)} stroke={theme.value.paper} stroke-width={3.6 * bold} />
                <path d={line(points)} stroke={lookOf(id).colour} stroke-width={1.8 * bold} />
              </g>
            ),
        )
        .reverse()}
    </svg>
  );
}
