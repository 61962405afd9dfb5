import { range } from "d3-array";
import { Axes, areaOf, Clipped } from "../plot/Axes";
import { keyRow } from "../plot/KeyRow";
import { theme } from "../plot/theme";
import { axisNames } from "../scene/names";
import type { FocusSpec, Point } from "../scene/scene";
import { focusOf } from "../scene/study";
import { moveStart } from "../stage/actions";
import { stretched } from "../stage/camera";
import { t } from "../text/catalogue";
import { useWorkspace } from "../workspace/context";
import { titled } from "./focus";
import { Cells, cellAt, schemeOf } from "./heat";
import type { FigureProps, PanelKind } from "./kind";
import { useRows } from "./useRows";

function Figure({ study, spec, width, height, layers }: FigureProps<FocusSpec>) {
  const workspace = useWorkspace();
  const { camera } = workspace.store;
  const { outline } = study;
  const run = focusOf(study, spec);
  const window = camera.value;
  const isGraph = outline.plane.kind === "graph";
  const [columns, rowCount] = isGraph ? [200, 1] : [48, 32];
  const middle = (side: Point, cell: number, count: number) => side[0] + ((side[1] - side[0]) * (cell + 0.5)) / count;
  const rows = useRows(
    study,
    "startMapRow",
    range(rowCount).map((row) => ({
      run: run.index,
      span: window[0],
      columns,
      height: middle(window[1], row, rowCount),
    })),
  );

  const { ink, paper } = theme.value;
  const scheme = schemeOf(study, "wells", rows);
  const legend = keyRow(scheme.key, width);
  const area = areaOf(width, height, { top: legend.top });
  const viewport = stretched(window, area);
  const place = ([u, v]: Point): Point => [viewport.x(u), isGraph ? area.top + area.height / 2 : viewport.y(v)];
  const crosses = outline.minima.map(({ at }) => `M${place(at)}m-4,-4l8,8m0,-8l-8,8`).join("");
  const [cx, cy] = place(outline.start);
  const [xName, yName] = axisNames(study);

  const loadCell = (at: Point) => {
    const [column, row] = cellAt(area, columns, rowCount, at) ?? [];
    if (column === undefined || row === undefined) return;
    // To full precision: near a boundary between basins, a rounded start may end elsewhere.
    moveStart(workspace, study, null, [middle(window[0], column, columns), middle(window[1], row, rowCount)]);
  };

  return layers(
    <>
      {legend.content}
      <Cells study={study} area={area} rows={rows} scheme={scheme} />
      <Axes
        area={area}
        x={viewport.x}
        y={isGraph ? [] : viewport.y}
        names={[[t("map.startAxis", { name: xName }), xName], isGraph ? "" : yName]}
        grid={false}
      />
      <Clipped area={area}>
        <path d={crosses} stroke={paper} stroke-width={4} />
        <path d={crosses} stroke={ink} stroke-width={1.6} />
        <circle cx={cx} cy={cy} r={6} fill={paper} stroke={ink} stroke-width={2} />
      </Clipped>
    </>,
    null,
    { cursor: "pointer", up: loadCell },
  );
}

export const startMap: PanelKind<FocusSpec> = {
  title: () => t("panel.start-map"),
  Header: titled("panel.start-map"),
  Figure,
  still: true,
};
