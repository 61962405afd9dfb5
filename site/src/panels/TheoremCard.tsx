import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Objection, Summary, Verdict } from "../generated/engine";
import { withChanges } from "../scene/json";
import type { PanelPath } from "../scene/paths";
import { runPath } from "../scene/paths";
import type { TheoremSpec } from "../scene/scene";
import type { Run } from "../scene/study";
import { focusOf } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { Line, Prose, Tex } from "../text/Prose";
import { constantSymbols, statements } from "../text/statements";
import { useWorkspace } from "../workspace/context";
import { FocusSelect } from "./focus";
import type { PanelProps } from "./kind";
import { ProofLines } from "./ProofLines";

interface WithheldProps {
  objection: Objection;
  run: Run;
  path: PanelPath;
}

function Withheld({ objection: { reason, offer, fix }, run, path }: WithheldProps) {
  const { edit, set } = useWorkspace().store;
  const changes = fix.map(({ path, value }) => ({
    path: path.startsWith("problem") ? path : `${runPath(run.spec)}.${path}`,
    value,
  }));
  // Either button goes once it has been pressed, and its card takes the focus.
  const pressing = (act: () => unknown) => (event: Event) => {
    (event.currentTarget as Element).closest<HTMLElement>(".card")?.focus({ preventScroll: true });
    act();
  };
  // No setting makes a problem convex, so the nearest thing is another theorem.
  const needsOtherTheorem =
    !offer && ["withheld.convex", "withheld.pl", "withheld.stronglyConvex"].includes(reason.key);
  return (
    <div class="withheld">
      <p>
        <strong>{t("theorem.withheld")}</strong> {t(reason.key, reason.args)}
      </p>
      {offer && (
        <button type="button" onClick={pressing(() => edit((scene) => withChanges(scene, changes)))}>
          {t(offer.key, offer.args)}
        </button>
      )}
      {needsOtherTheorem && (
        <button type="button" onClick={pressing(() => set(`${path}.bound`, "nonconvex"))}>
          {t("theorem.tryNonconvex")}
        </button>
      )}
    </div>
  );
}

export function outcomeOf(run: Run, verdict: Verdict, summary: Summary): string {
  const curve = summary.curves[verdict.quantity];
  const [mean, error, bound] = [curve?.mean.at(-1), curve?.error.at(-1), verdict.value.at(-1)];
  if (!curve) return t("withheld.budget");
  const numbers = { bound: formatNumber(bound), mean: formatNumber(mean), error: formatNumber(error, 1) };
  return t(error ? "theorem.outcome" : "theorem.outcomeExact", { steps: run.outline.steps, ...numbers });
}

function Numbers({ run, verdict, summary }: { run: Run; verdict: Verdict; summary: Summary }) {
  const workspace = useWorkspace();
  const { presenting } = workspace.options;
  const { set } = workspace.store;
  const estimate = summary.theory?.floorEstimate ?? Number.NaN;
  return (
    <>
      <table class="constants">
        <tbody>
          {verdict.constants.map(({ name, value, basis }) => (
            <tr key={name}>
              <td>
                <Tex tex={constantSymbols[name] ?? name} />
              </td>
              <td>{formatNumber(value, basis === "measured" || presenting.value ? 3 : 5)}</td>
              <td title={t(`basis.${basis}.help`)}>{t(`basis.${basis}`)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="outcome">{outcomeOf(run, verdict, summary)}</p>
      {(verdict.falling[0] as number) < 0 && <p class="aside">{t("theorem.rises")}</p>}
      {verdict.tuned > 0 && (
        <>
          <p class="aside">
            <Line text={t("theorem.tuned")} />
          </p>
          <button type="button" onClick={() => set(`${runPath(run.spec)}.step.size`, verdict.tuned)}>
            {t("offer.constant", { size: verdict.tuned })}
          </button>
        </>
      )}
      {verdict.quantity === "gap" && estimate > 0 && (
        <p class="aside">
          <Line text={t("theorem.estimate", { estimate: formatNumber(estimate, 2) })} />
        </p>
      )}
    </>
  );
}

/** A theorem's statement with its live constants, or why it does not apply. */
export function TheoremCard(props: PanelProps<TheoremSpec>) {
  const { study, spec, path } = props;
  const run = focusOf(study, spec);
  const summary = run.results.summary.value;
  const verdict = summary?.theory?.bounds[spec.bound];
  // A closed proof is neither typeset nor measured.
  const [showsProof, setShowsProof] = useState(false);
  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (showsProof) details.current?.parentElement?.scrollTo({ top: details.current.offsetTop });
  }, [showsProof]);
  return (
    <>
      <FocusSelect {...props} />
      <p class="aside">
        <Line text={t(`bound.${spec.bound}.if`)} />
      </p>
      <p class="statement">
        <Tex tex={`\\displaystyle ${statements[spec.bound]}`} />
      </p>
      {verdict?.objection && <Withheld objection={verdict.objection} run={run} path={path} />}
      {summary && verdict && !verdict.objection && <Numbers run={run} verdict={verdict} summary={summary} />}
      <details ref={details} onToggle={({ currentTarget }) => setShowsProof(currentTarget.open)}>
        <summary>{t("panel.proof")}</summary>
        {showsProof && <ProofLines study={study} run={run} bound={spec.bound} />}
      </details>
      <details>
        <summary>{t("theorem.notation")}</summary>
        <Prose text={t("theorem.symbols")} />
      </details>
    </>
  );
}
