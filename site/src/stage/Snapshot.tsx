// The surface in an export: a stage of its own draws it at the plate's size, and the SVG holds that as an image.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Study } from "../scene/study";
import { useWorkspace } from "../workspace/context";
import type { Viewport } from "./camera";
import { frameOf } from "./frame";
import type { Land } from "./painter";
import { usePainter } from "./usePainter";

export function Snapshot({ study, land, viewport }: { study: Study; land: Land; viewport: Viewport }) {
  const workspace = useWorkspace();
  const { filming, position } = workspace.playback;
  const { jobsUnderWay } = workspace.queries;
  const holder = useRef(document.createElement("div"));
  const painter = usePainter(holder, () => {}, true);
  const [picture, setPicture] = useState<{ of: string; href: string }>();
  const { left, top, width, height } = viewport.area;
  const scale = filming.value ? 2 : 4;
  const frame = frameOf(study, position.value, viewport, scale);
  const about = JSON.stringify([frame, study.runs.map(({ results }) => results.progress.value === 1)]);
  const isCurrent = picture?.of === about;

  // An export waits for it as for any other part.
  useEffect(() => {
    if (isCurrent) return;
    jobsUnderWay.value++;
    return () => void jobsUnderWay.value--;
  }, [isCurrent]);
  useEffect(() => {
    if (!painter) return;
    painter.paint(study, land, frame, Math.round(scale * width), Math.round(scale * height));
    // A stage that has only just started draws a moment later.
    const timer = setTimeout(() => setPicture({ of: about, href: painter.host.picture() }), picture ? 0 : 300);
    return () => clearTimeout(timer);
  }, [painter, land, about]);
  return picture ? <image x={left} y={top} width={width} height={height} href={picture.href} /> : null;
}
