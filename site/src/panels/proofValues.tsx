// The numbers in a proof. Only these follow the playhead, so the formulas are typeset once.
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Proof, Verdict } from "../generated/engine";
import { stepOf } from "../scene/cursor";
import type { Run, Study } from "../scene/study";
import { t } from "../text/catalogue";
import { formatNumber } from "../text/numbers";
import { Tex } from "../text/Prose";
import { constantSymbols } from "../text/statements";
import { useWorkspace } from "../workspace/context";
import { useQuery } from "../workspace/useQuery";

const Measured = createContext<Proof | undefined>(undefined);

interface MeasuringProps {
  study: Study;
  /** Unset to measure nothing. */
  run: Run | undefined;
  bound: string;
  children: ComponentChildren;
}

export function Measuring({ study, run, bound, children }: MeasuringProps) {
  const { position } = useWorkspace().playback;
  const args = run && { run: run.index, step: Math.floor(stepOf(study, run, position.value)), bound };
  const proof = useQuery(args ? { job: "proof", args, about: study } : null, `${study.problemId} ${bound}`);
  return <Measured.Provider value={proof}>{children}</Measured.Provider>;
}

/** Says where the numbers come from, or why this step has none. */
export function ValuesNote() {
  const proof = useContext(Measured);
  if (!proof) return null;
  const { step, chains, sampled } = proof;
  if (chains.length === 0) return <p class="proof-note">{t("proof.broken", { step })}</p>;
  return (
    <p class="proof-note">
      {t("proof.values", { step })} {sampled && t("proof.sampled")}
    </p>
  );
}

interface ValueProps {
  chain: number;
  /** How many inequalities lead to this line. */
  level: number;
  isInequality: boolean;
}

/** A line's value over a bar, whose end shows what the line's inequality has added. */
export function Value({ chain, level, isInequality }: ValueProps) {
  const values = useContext(Measured)?.chains[chain];
  if (!values) return <div class="proof-value" />;
  const slacks = values.map((value, i) => value - (values[i - 1] ?? value));
  const [value, slack] = [values[level] as number, isInequality ? (slacks[level] as number) : 0];
  const share = (part: number) => `${(100 * part) / (values.at(-1) || 1)}%`;
  return (
    <div class="proof-value" data-most={slack > 0 && slack === Math.max(...slacks)}>
      <span class="proof-number">{formatNumber(value, 4)}</span>
      {isInequality && <span class="proof-slack">{slack > 0 ? `+${formatNumber(slack, 2)}` : t("proof.tight")}</span>}
      <span class="proof-bar">
        <span style={{ width: share(value - slack) }} />
        {slack > 0 && <span style={{ width: share(slack) }} />}
      </span>
    </div>
  );
}

/** Sets G² or σ² beside what it stands in for. One path may exceed it, so this is no link of a chain. */
export function NoiseValue({ name, verdict }: { name: "G2" | "sigma2"; verdict: Verdict }) {
  const proof = useContext(Measured);
  const constant = verdict.constants.find((one) => one.name === name);
  const here = proof?.chains.length ? proof[name === "G2" ? "secondMoment" : "variance"] : undefined;
  return (
    <div class="proof-noise">
      <span>
        <Tex tex={constantSymbols[name] as string} /> = {formatNumber(constant?.value)}
      </span>{" "}
      <span>{t("proof.here", { value: formatNumber(here) })}</span>
    </div>
  );
}
