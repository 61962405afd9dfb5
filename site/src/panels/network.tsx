// A network at the playhead: what each unit answers over the input plane, and the weights between the units.

import { useMemo } from "preact/hooks";
import type { Examples, Inside } from "../generated/engine";
import { type Area, Clipped } from "../plot/Axes";
import { keyRow } from "../plot/KeyRow";
import { fitted, Label } from "../plot/marks";
import { theme } from "../plot/theme";
import type { FocusSpec } from "../scene/scene";
import { focusOf } from "../scene/study";
import { stretched } from "../stage/camera";
import { t } from "../text/catalogue";
import { useQuery } from "../workspace/useQuery";
import { classColour, Dots, Regions } from "./classes";
import { titled } from "./focus";
import type { FigureProps, PanelKind } from "./kind";
import { usePredictions } from "./usePredictions";

/** A unit's colour deepens at each of these sizes of its answer. */
const levels = [0, 0.2, 0.4, 0.6, 0.8];

interface DiagramProps {
  inside: Inside;
  examples: Examples;
  top: number;
  width: number;
  height: number;
}

function Diagram({ inside: { layers, side, output }, examples, top, width, height }: DiagramProps) {
  const { ink, muted, paper } = theme.value;
  const last = layers.length - 1;
  const room = height - top - 22;
  const large = Math.max(Math.min(0.38 * width, room), 10);
  const pitch = (width - large - 4) / last;
  const drop = room / Math.max(...layers.map(({ units }) => units.length));
  const small = Math.max(Math.min(0.52 * pitch, 0.84 * drop), 4);
  const squareOf = (layer: number, unit: number): Area => {
    const size = layer === last ? large : small;
    const middle = top + 20 + room / 2 + (unit - ((layers[layer]?.units.length ?? 1) - 1) / 2) * drop;
    return { left: 2 + layer * pitch, top: middle - size / 2, width: size, height: size };
  };
  return layers.map(({ units, total }, layer) => {
    const first = squareOf(layer, 0);
    const counted = units.length < total ? t("model.some", { shown: units.length, total }) : undefined;
    const name = layer === last ? t("network.output") : layer ? t("network.layer", { layer }) : t("network.inputs");
    return (
      <g key={layer}>
        <Label at={[first.left + (layer && first.width / 2), first.top - 11]} anchor={layer ? "middle" : "start"} bold>
          {fitted(counted ?? name, layer === last ? large : pitch)}
        </Label>
        {units.map(({ answers, weights }, unit) => {
          const area = squareOf(layer, unit);
          return (
            <g key={unit} class="unit">
              {Array.from(weights, (weight, source) => {
                const { left, top: above } = squareOf(layer - 1, source);
                // The lines end side by side, so that none hides another.
                const end = area.top + area.height * (0.3 + (0.4 * (source + 0.5)) / weights.length);
                const [start, bend] = [above + small / 2, (left + small + area.left) / 2];
                return (
                  <path
                    key={source}
                    class="weight"
                    d={`M${left + small},${start}C${bend},${start} ${bend},${end} ${area.left},${end}`}
                    fill="none"
                    stroke={classColour(Number(weight > 0))}
                    stroke-opacity={0.85}
                    stroke-width={0.3 + (small / 6) * Math.tanh(Math.abs(weight) / 4)}
                  />
                );
              })}
              <Clipped area={area}>
                <rect x={area.left} y={area.top} width={area.width} height={area.height} fill={paper} />
                {layer === last ? (
                  <>
                    <Regions leadsByClass={output.leads} side={examples.side} area={area} edge={[ink, 1.5]} />
                    <Dots rows={examples.train} viewport={stretched(examples.window, area)} />
                  </>
                ) : (
                  <Regions
                    // A ReLU that is off answers exactly zero, which has neither colour.
                    leadsByClass={[-1, 1].map((sign) => answers.map((answer) => sign * answer || -1e-9))}
                    side={side}
                    area={area}
                    levels={levels}
                    edge={["none", 0]}
                  />
                )}
              </Clipped>
              <rect x={area.left} y={area.top} width={area.width} height={area.height} fill="none" stroke={muted} />
            </g>
          );
        })}
      </g>
    );
  });
}

function Figure({ study, spec, width, height, layers }: FigureProps<FocusSpec>) {
  const examples = useQuery({ job: "examples", args: {}, about: study });
  const inside = usePredictions(study, focusOf(study, spec), "inside");
  const key = keyRow(
    ["network.negative", "network.positive"].map((name, i) => ({ name: t(name), colour: classColour(i), width: 8 })),
    width,
  );
  // The playhead moves at every frame, but the weights change only at the kept steps.
  const diagram = useMemo(
    () => examples && inside && <Diagram {...{ inside, examples, width, height }} top={key.top} />,
    [inside, examples, width, height, key.top],
  );
  return layers(key.content, diagram);
}

export const network: PanelKind<FocusSpec> = {
  title: () => t("panel.network"),
  broad: true,
  Header: titled("panel.network"),
  Figure,
  bold: true,
};
