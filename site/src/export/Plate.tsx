// A figure laid out for export: one SVG that holds its legend, axes and labels.

import type { ComponentChildren } from "preact";
import { troubleOf } from "../figure/Legend";
import { repeatsDone } from "../figure/Status";
import { panelKinds } from "../panels/table";
import { fitted, Key, Label, widthOf } from "../plot/marks";
import { theme } from "../plot/theme";
import { fullName } from "../scene/names";
import type { PanelSpec, Point } from "../scene/scene";
import type { Study } from "../scene/study";
import type { View } from "../scene/suits";
import { useStageLayers } from "../stage/Stage";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";

export const plateSize = { width: 960, height: 540 };

const [padding, lineHeight, titleHeight] = [12, 20, 22];

interface Cell {
  study: Study;
  width: number;
  height: number;
}

function StageCell({ study, width, height }: Cell) {
  const { ground, moving, labels } = useStageLayers(study, width, height, "plate");
  return <g class="stage">{[ground, moving, labels]}</g>;
}

const plaqueWidth = 320;

function PanelCell({ study, width: whole, height, index, isAlone }: Cell & { index: number; isAlone: boolean }) {
  const spec = study.scene.view.panels[index] as PanelSpec;
  const { Figure, Plaque, title } = panelKinds[spec.kind];
  const path = `view.panels[${index}]` as const;
  const width = whole - (Plaque && isAlone ? plaqueWidth + 6 : 0);
  const layers = (still: ComponentChildren, moving?: ComponentChildren) => (
    <g transform={`translate(0,${titleHeight})`}>{[still, moving]}</g>
  );
  return (
    <g data-kind={spec.kind}>
      <Label at={[0, 9]} size={15} bold>
        {fitted(title(study, spec), width, 15)}
      </Label>
      {Figure && (
        <Figure study={study} spec={spec} path={path} width={width} height={height - titleHeight - 4} layers={layers} />
      )}
      {Plaque && isAlone && (
        <g transform={`translate(${whole - plaqueWidth},0)`}>
          <Plaque study={study} spec={spec} path={path} width={plaqueWidth} height={height} />
        </g>
      )}
    </g>
  );
}

function Clock({ study, at }: { study: Study; at: Point }) {
  const { position } = useWorkspace().playback;
  const { race } = study.scene.view;
  return (
    <Label at={at} anchor="end" colour={theme.value.muted} size={13}>
      {t(`export.at.${race}`, { at: Math.floor(position.value), repeats: repeatsDone(study) })}
    </Label>
  );
}

function legendOf(study: Study, room: number) {
  let [x, row] = [0, 0];
  const entries = study.runs.map((run) => {
    const trouble = troubleOf(study, run);
    const text = fitted(fullName(study, run) + (trouble ? ` (${trouble})` : ""), room - 40);
    const length = 48 + widthOf(text);
    if (x > 0 && x + length > room) [x, row] = [0, row + 1];
    const middle = (row + 0.4) * lineHeight;
    x += length;
    return (
      <g key={run.index} class="legend">
        <Key at={[x - length + 13, middle]} runId={run.id} />
        <Label at={[x - length + 31, middle]}>{text}</Label>
      </g>
    );
  });
  return { entries, height: (row + 1) * lineHeight + 4 };
}

/** The first view stands on the left, and the others share the right. */
function boxesOf(study: Study, views: View[], width: number, height: number) {
  const gap = 14;
  const first = views.length === 1 ? width : Math.round(width * (views.length > 3 ? 0.36 : 0.53));
  const others = views.slice(1).map((view) => {
    const spec = study.scene.view.panels[view as number] as PanelSpec;
    const needed = panelKinds[spec.kind].height?.(study);
    return needed && needed + titleHeight + 8;
  });
  const [left, rest] = [first + gap, width - first - gap];
  const boxes = [{ x: 0, y: 0, width: first, height }];
  if (others.length > 2) {
    const [w, h] = [(rest - gap) / 2, height / Math.ceil(others.length / 2)];
    const tall = others.length === 3;
    const place = (i: number) => (tall && i > 1 ? i + 1 : i);
    return [
      ...boxes,
      ...others.map((_, i) => ({
        x: left + (place(i) % 2) * (w + gap),
        y: (place(i) >> 1) * h,
        width: w,
        height: tall && i === 0 ? height : h,
      })),
    ];
  }
  const share =
    (height - others.reduce((sum: number, needed) => sum + (needed ?? 0), 0)) /
    others.filter((needed) => !needed).length;
  let y = 0;
  for (const needed of others) {
    boxes.push({ x: left, y, width: rest, height: needed ?? share });
    y += needed ?? share;
  }
  return boxes;
}

export function Plate({ study, views }: { study: Study; views: View[] }) {
  const { width, height } = plateSize;
  const inner = width - 2 * padding;
  const legend = legendOf(study, inner - 200);
  const boxes = boxesOf(study, views, inner, height - 2 * padding - legend.height);
  return (
    <svg
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      font-family="Helvetica, Arial, 'Liberation Sans', sans-serif"
    >
      <title>SGD Lab</title>
      <rect width={width} height={height} fill={theme.value.paper} />
      <g transform={`translate(${padding},${padding})`}>
        {legend.entries}
        <Clock study={study} at={[inner, 0.4 * lineHeight]} />
        {boxes.map(({ x, y, ...size }, i) => {
          const view = views[i] as View;
          return (
            <g key={view} transform={`translate(${x},${y + legend.height})`}>
              {view === "stage" ? (
                <StageCell study={study} {...size} />
              ) : (
                <PanelCell study={study} index={view} isAlone={views.length === 1} {...size} />
              )}
            </g>
          );
        })}
      </g>
    </svg>
  );
}
