import { Select } from "../controls/Select";
import { Toggle } from "../controls/Toggle";
import type { Quantity } from "../engine/jobs";
import type { ChartSpec } from "../state/scene";
import { t } from "../text/catalogue";
import { CurveChart } from "./CurveChart";
import type { PanelKind, PanelProps } from "./kind";
import { quantityName } from "./series";

export function AxisChips({ path }: { path: string }) {
  return (
    <span class="chips">
      <Toggle path={`${path}.logX`} label={t("chart.logX")} chip />
      <Toggle path={`${path}.logY`} label={t("chart.logY")} chip />
    </span>
  );
}

function Header({ study, spec, path }: PanelProps<ChartSpec>) {
  const quantities = study.outline.choices.quantity as Quantity[];
  const timed = study.scene.view.lanes > 1 || spec.x === "time";
  return (
    <>
      <Select
        path={`${path}.y`}
        label={t("chart.quantity")}
        options={quantities.map((y) => [y, t(`quantity.${quantityName(study, y)}`)])}
        bare
      />
      <Select
        path={`${path}.x`}
        label={t("chart.abscissa")}
        options={["step", "epoch", "cost", ...(timed ? ["time"] : [])].map((x) => [x, t(`chart.by.${x}`)])}
        bare
      />
      <AxisChips path={path} />
    </>
  );
}

export const chart: PanelKind<ChartSpec> = {
  title: (study, { x, y }) => `${t(`quantity.${quantityName(study, y)}`)} ${t(`chart.by.${x}`)}`,
  Header,
  Figure: (props) => <CurveChart {...props} band="spread" />,
};
