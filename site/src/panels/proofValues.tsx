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

/** A value as a share of a whole, with its slack as a red end. */
function Bar({ value, slack, whole }: { value: number; slack: number; whole: number }) {
  const share = (part: number) => ({ width: `${(100 * part) / (whole || 1)}%` });
  return (
    <span class="proof-bar">
      <span style={share(value - slack)} />
      {slack > 0 && <span style={share(slack)} />}
    </span>
  );
}

/** A line's value over a bar, whose end shows what the line's inequality has added. */
export function Value({ chain, level, isInequality }: ValueProps) {
  const values = useContext(Measured)?.chains[chain];
  if (!values) return <div class="proof-value" />;
  const slacks = values.map((value, i) => value - (values[i - 1] ?? value));
  const [value, slack] = [values[level] as number, isInequality ? (slacks[level] as number) : 0];
  return (
    <div class="proof-value" data-most={slack > 0 && slack === Math.max(...slacks)}>
      <span class="proof-number">{formatNumber(value, 4)}</span>
      {isInequality && <span class="proof-slack">{slack > 0 ? `+${formatNumber(slack, 2)}` : t("proof.tight")}</span>}
      <Bar value={value} slack={slack} whole={values.at(-1) as number} />
    </div>
  );
}

/** Sets G² or σ² beside what it stands in for. One path may exceed it, so this is no link of a chain. */
export function NoiseValue({ name, verdict }: { name: "G2" | "sigma2"; verdict: Verdict }) {
  const proof = useContext(Measured);
  const most = verdict.constants.find((one) => one.name === name)?.value ?? 0;
  const here = proof?.chains.length ? proof[name === "G2" ? "secondMoment" : "variance"] : undefined;
  return (
    <div class="proof-value proof-noise">
      <span>{t("proof.here", { value: formatNumber(here) })}</span>
      <span>
        <Tex tex={constantSymbols[name] as string} /> = {formatNumber(most)}
      </span>
      {here !== undefined && <Bar value={most} slack={here < 0.9999 * most ? most - here : 0} whole={most} />}
    </div>
  );
}
