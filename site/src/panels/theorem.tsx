import { useContext } from "preact/hooks";
import { Select } from "../controls/Select";
import type { Quantity } from "../generated/engine";
import { Plain } from "../plot/plain";
import { lookOf, theme } from "../plot/theme";
import { runName } from "../scene/names";
import type { TheoremSpec } from "../scene/scene";
import type { Study } from "../scene/study";
import { focusOf } from "../scene/study";
import { t } from "../text/catalogue";
import { Line } from "../text/Prose";
import { statements } from "../text/statements";
import { CurveChart, type Overlay } from "./CurveChart";
import { AxisChips, floorOf, levelLine } from "./chart";
import type { FigureProps, PanelKind, PanelProps } from "./kind";
import { outcomeOf, TheoremCard } from "./TheoremCard";
import { TheoremPlaque } from "./TheoremPlaque";

function Header({ study, path }: PanelProps<TheoremSpec>) {
  return (
    <>
      <Select
        path={`${path}.bound`}
        label={t("panel.theorem")}
        options={study.outline.bounds.map((id) => [id as TheoremSpec["bound"], t(`bound.${id}.name`)])}
        bare
      />
      <AxisChips path={path} />
    </>
  );
}

function overlaysOf(study: Study, spec: TheoremSpec, quantity: Quantity, isPlain: boolean): Overlay[] {
  const { ink, muted } = theme.value;
  const run = focusOf(study, spec);
  const { colour } = lookOf(run.id);
  const summary = run.results.summary.value;
  const overlays: Overlay[] = [];
  const add = (name: string, overlay: Omit<Overlay, "run" | "name">) =>
    overlays.push({ run, ...overlay, name: t(`theorem.${name}`, { run: runName(study, run) }) });

  const verdict = summary?.theory?.bounds[spec.bound];
  if (verdict && !verdict.objection) {
    const { value, falling, floor } = verdict;
    add(study.runs.length > 1 ? "boundFor" : "bound", { colour: ink, width: 3, values: value, framed: true });
    if (floor.some((value) => value > 0)) {
      add(floor.at(-1) === floor[0] ? "floor" : "noiseTerm", { colour: muted, dash: "2 3", width: 1.5, values: floor });
      // A term that fades by a fixed factor is plain from the bound itself.
      const fades = quantity === "gap" || quantity === "squaredDistance";
      if (!(isPlain && fades) && falling.some((value) => value > 0))
        add("falling", { colour: muted, dash: "6 4", width: 1.5, values: falling });
    }
  }
  const last = quantity === "averagedGap" && summary?.curves.gap;
  if (last) add("lastIterate", { colour, width: 1.2, opacity: 0.5, values: last.mean, framed: true });
  const floor = floorOf(study, run, quantity);
  if (floor) add("measuredFloor", { ...levelLine(run, floor), colour });
  for (const each of study.runs) {
    const values = each.results.summary.value?.theory?.exact[quantity];
    if (values) overlays.push({ name: t("theorem.exact"), colour: ink, width: 0.9, values, run: each });
  }
  return overlays;
}

function Figure(props: FigureProps<TheoremSpec>) {
  const { study, spec } = props;
  const isPlain = useContext(Plain);
  const y = study.outline.bounded[spec.bound] as Quantity;
  const run = focusOf(study, spec);
  const withheld = run.results.summary.value?.theory?.bounds[spec.bound]?.objection;
  const noBound = t("theorem.noBound") + (study.runs.length > 1 ? `: ${runName(study, run)}` : "");
  const keys = [
    { name: t("theorem.measured"), colour: lookOf(run.id).colour, width: 7, opacity: 0.45 },
    ...(withheld ? [{ name: noBound, colour: "none" }] : []),
  ];
  return (
    <CurveChart
      {...props}
      spec={{ ...spec, x: "step", y }}
      band="error"
      keys={isPlain ? [] : keys}
      role={y === "averagedGap" ? t("theorem.average") : undefined}
      overlays={overlaysOf(study, spec, y, isPlain)}
    />
  );
}

/** The statement, for which a phone has no room, and whether it applies. */
function Footer({ study, spec }: PanelProps<TheoremSpec>) {
  const run = focusOf(study, spec);
  const summary = run.results.summary.value;
  const verdict = summary?.theory?.bounds[spec.bound];
  const reason = verdict?.objection?.reason;
  return (
    <>
      <p class="spare">
        <Line text={`${t(`bound.${spec.bound}.if`)} $${statements[spec.bound]}$`} />
      </p>
      <p class={reason ? "withheld" : "holds"}>
        <strong>{verdict && t(reason ? "theorem.fails" : "theorem.holds")}</strong>{" "}
        {reason
          ? t(reason.key, reason.args)
          : summary && verdict && <span class="spare">{outcomeOf(run, verdict, summary)}</span>}
      </p>
    </>
  );
}

export const theorem: PanelKind<TheoremSpec> = {
  title: (_, { bound }) => t(`bound.${bound}.name`),
  Header,
  Figure,
  Footer,
  Card: TheoremCard,
  Plaque: TheoremPlaque,
};
