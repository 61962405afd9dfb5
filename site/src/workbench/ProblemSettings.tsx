import { Select } from "../controls/Select";
import { type Arrival, offerTable } from "../import/tables";
import type { Study } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber, formatVector } from "../text/numbers";
import { Tex } from "../text/Prose";
import { constantSymbols } from "../text/statements";
import { useWorkspace } from "../workspace/context";
import { Fields } from "./Fields";
import { FormulaSettings } from "./FormulaSettings";
import { gallery, showExhibit } from "./gallery";
import { NetworkSettings } from "./NetworkSettings";
import { chooseProblem, presets } from "./presets";

function Constants({ study: { outline } }: { study: Study }) {
  const { constants } = outline;
  const rows = (["L", "Lmax", "mu", "fStar"] as const).flatMap((name) => {
    const constant = constants[name];
    const value = constant && Math.abs(constant.value) > outline.resolution ? constant.value : 0;
    return constant ? [[constantSymbols[name], formatNumber(value, 5), t(`basis.${constant.basis}`)]] : [];
  });
  if (constants.xStar.length > 0) rows.push(["x^*", formatVector(constants.xStar, 4), ""]);
  return (
    <table class="constants">
      <tbody>
        {[["n", formatNumber(outline.terms), ""], ...rows].map(([tex = "", value, basis]) => (
          <tr key={tex}>
            <td>
              <Tex tex={tex} />
            </td>
            <td>{value}</td>
            <td>{basis}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ProblemSettings({ study }: { study: Study }) {
  const workspace = useWorkspace();
  const { latest } = workspace.store;
  const { problem } = study.scene;
  const { csv, dataset } = problem.data ?? {};
  const origin = dataset ? { dataset } : csv !== undefined && { csv };
  return (
    <>
      <Select
        path="problem.kind"
        label={t("field.kind")}
        options={Object.keys(presets).map((kind) => [kind, t(`problem.${kind}`)])}
        onChange={(kind) => chooseProblem(workspace, String(kind))}
      />
      <div class="buttons">
        <button type="button" onClick={() => offerTable(workspace, origin ? ({ origin } as Arrival) : null)}>
          {t(origin ? "import.change" : "import.open")}
        </button>
        <select
          aria-label={t("gallery.title")}
          value=""
          onChange={({ currentTarget: { value } }) => showExhibit(workspace, value)}
        >
          <option value="" disabled>
            {t("gallery.title")}
          </option>
          {Object.keys(gallery).map((name) => (
            <option key={name} value={name}>
              {t(`gallery.${name}`)}
            </option>
          ))}
        </select>
      </div>
      {/* While another kind is on its way, these fields would show and edit a problem that is not theirs. */}
      {latest.value?.problem.kind === problem.kind && (
        <>
          {problem.kind === "formula" && <FormulaSettings study={study} />}
          {problem.kind === "network" && <NetworkSettings study={study} />}
          <Fields
            study={study}
            path="problem.data"
            except={["generator", "dataset", "target", "decimal", "ignoreCase"]}
          />
          <Fields study={study} path="problem" except={["kind"]} />
        </>
      )}
      {study.outline.notes.map(({ key, args }, i) => (
        <p key={i} class="aside">
          {t(key, args)}
        </p>
      ))}
      <Constants study={study} />
    </>
  );
}
