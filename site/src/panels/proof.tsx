import { signal } from "@preact/signals";
import { useContext, useEffect, useRef } from "preact/hooks";
import { Select } from "../controls/Select";
import { printing } from "../platform/media";
import { Plain } from "../plot/plain";
import type { ProofSpec } from "../scene/scene";
import { focusOf, type Run } from "../scene/study";
import { t } from "../text/catalogue";
import { Line, Tex } from "../text/Prose";
import { proofs } from "../text/proofs";
import { statements } from "../text/statements";
import { perWorkspace, useWorkspace } from "../workspace/context";
import { FocusSelect } from "./focus";
import type { PanelKind, PanelProps } from "./kind";
import { ProofLines } from "./ProofLines";
import { outcomeOf } from "./TheoremCard";

const firstLines = 2;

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

/** How many lines the reader has asked for, and during which visit. */
const linesAskedOf = perWorkspace(() => signal({ visit: -1, count: firstLines }));

/** A reader of a part asks for one line after another. A talk and a print show them all. */
function usePace(bound: string) {
  const workspace = useWorkspace();
  const [asked, visit] = [linesAskedOf(workspace), workspace.store.visit.value];
  const isPaced = useContext(Plain) && !workspace.options.presenting.value && !printing.value;
  const total = Object.values(proofs[bound] ?? {}).flat().length;
  const count = !isPaced ? total : asked.value.visit === visit ? asked.value.count : firstLines;
  const ask = (next: number) => {
    asked.value = { visit, count: next };
  };
  return { isPaced, count, total, ask };
}

function Footer({ spec }: PanelProps<ProofSpec>) {
  const { isPaced, count, total, ask } = usePace(spec.bound);
  const button = (label: string, next: number) => (
    <button type="button" disabled={count >= total} onClick={() => ask(next)}>
      {t(label)}
    </button>
  );
  return isPaced ? (
    <div class="buttons">
      {button("proof.next", count + 1)}
      {button("proof.rest", total)}
    </div>
  ) : null;
}

function Card({ study, spec }: PanelProps<ProofSpec>) {
  const { isPaced, count, total } = usePace(spec.bound);
  const theorem = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const card = theorem.current?.parentElement;
    card?.scrollTo({ top: isPaced && count > firstLines ? card.scrollHeight : 0 });
  }, [count, spec.bound]);
  // A part of a lesson may show no run.
  const run: Run | undefined = focusOf(study, spec);
  const summary = run?.results.summary.value;
  const verdict = summary?.theory?.bounds[spec.bound];
  const reason = verdict?.objection?.reason;
  return (
    <>
      <p class="proof-theorem" ref={theorem}>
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
      <ProofLines study={study} run={run} bound={spec.bound} count={count} />
      {summary && verdict && !reason && count >= total && <p class="outcome">{outcomeOf(run, verdict, summary)}</p>}
    </>
  );
}

export const proof: PanelKind<ProofSpec> = { title: () => t("panel.proof"), Header, Card, Footer };
