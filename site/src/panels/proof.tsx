import type { RefObject } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { Select } from "../controls/Select";
import { printing } from "../platform/media";
import { Plain } from "../plot/plain";
import type { ProofSpec } from "../scene/scene";
import { focusOf, type Run } from "../scene/study";
import { t } from "../text/catalogue";
import { Line, Tex } from "../text/Prose";
import { proofs } from "../text/proofs";
import { statements } from "../text/statements";
import { useWorkspace } from "../workspace/context";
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

/** A reader of a part asks for one line after another. A talk and a print show them all. */
function useLinesRead(bound: string, inCard: RefObject<Element | null>) {
  const { presenting } = useWorkspace().options;
  const isPaced = useContext(Plain) && !presenting.value && !printing.value;
  const [read, setRead] = useState({ bound, count: firstLines });
  const total = Object.values(proofs[bound] ?? {}).flat().length;
  const count = !isPaced ? total : read.bound === bound ? read.count : firstLines;
  useEffect(() => {
    const card = inCard.current?.parentElement;
    if (read.count > firstLines) card?.scrollTo({ top: card.scrollHeight });
  }, [read]);
  const button = (label: string, next: number) => (
    <button type="button" onClick={() => setRead({ bound, count: next })}>
      {t(label)}
    </button>
  );
  const pacer = count < total && (
    <div class="buttons">
      {button("proof.next", count + 1)}
      {button("proof.rest", total)}
    </div>
  );
  return { count, pacer };
}

function Card({ study, spec }: PanelProps<ProofSpec>) {
  const theorem = useRef<HTMLParagraphElement>(null);
  const { count, pacer } = useLinesRead(spec.bound, theorem);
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
      {pacer}
      {summary && verdict && !reason && !pacer && <p class="outcome">{outcomeOf(run, verdict, summary)}</p>}
    </>
  );
}

export const proof: PanelKind<ProofSpec> = { title: () => t("panel.proof"), Header, Card };
