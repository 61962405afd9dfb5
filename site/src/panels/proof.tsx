import { Select } from "../controls/Select";
import type { ProofSpec } from "../scene/scene";
import { focusOf, type Run } from "../scene/study";
import { t } from "../text/catalogue";
import { Line, Tex } from "../text/Prose";
import { statements } from "../text/statements";
import { FocusSelect } from "./focus";
import type { PanelKind, PanelProps } from "./kind";
import { ProofLines } from "./ProofLines";
import { outcomeOf } from "./TheoremCard";

function Header(props: PanelProps<ProofSpec>) {
  return (
    <>
      <h2>{t("panel.proof")}</h2>
      <Select
        path={`${props.path}.bound`}
        label={t("panel.theorem")}
        options={props.study.outline.bounds.map((id) => [id as ProofSpec["bound"], t(`bound.${id}.name`)])}
        bare
      />
      <FocusSelect {...props} />
    </>
  );
}

function Card({ study, spec }: PanelProps<ProofSpec>) {
  // A part of a lesson may show no run.
  const run: Run | undefined = focusOf(study, spec);
  const summary = run?.results.summary.value;
  const verdict = summary?.theory?.bounds[spec.bound];
  const reason = verdict?.objection?.reason;
  return (
    <>
      <p class="proof-theorem">
        <span>
          <Line text={t(`bound.${spec.bound}.if`)} />
        </span>
        <span class="statement">
          <Tex tex={`\\displaystyle ${statements[spec.bound]}`} />
        </span>
      </p>
      {reason && (
        <p class="withheld">
          <strong>{t("proof.withheld")}</strong> {t(reason.key, reason.args)}
        </p>
      )}
      <ProofLines study={study} run={run} bound={spec.bound} />
      {summary && verdict && !reason && <p class="outcome">{outcomeOf(run, verdict, summary)}</p>}
    </>
  );
}

export const proof: PanelKind<ProofSpec> = { title: () => t("panel.proof"), Header, Card };
