import type { Verdict } from "../generated/engine";
import type { Run, Study } from "../scene/study";
import { hasText, t } from "../text/catalogue";
import { Line, Tex } from "../text/Prose";
import { type ProofLine, proofs } from "../text/proofs";
import { Measuring, NoiseValue, Value, ValuesNote } from "./proofValues";

const isInequality = ([formula]: ProofLine): boolean => formula.startsWith("\\le");

interface StageProps {
  lines: ProofLine[];
  /** Its place among the measured chains, if it is one. */
  chain: number | undefined;
  /** Unset where there are no values. */
  verdict: Verdict | undefined;
}

function Stage({ lines, chain, verdict }: StageProps) {
  return (
    <ol data-measured={Boolean(verdict)}>
      {lines.map((line, i) => {
        const [formula, reason, args] = line;
        const level = lines.slice(0, i + 1).filter(isInequality).length;
        const isNoise = reason === "G2" || reason === "sigma2";
        // The closing lines turn on their fractions, and have room to set them large.
        const isClosing = chain === undefined && !isNoise && reason !== "average";
        return (
          <li key={formula} data-reason={reason}>
            <div
              class="proof-formula"
              data-continues={isInequality(line) || formula.startsWith("=")}
              data-valued={Boolean(verdict) && (chain !== undefined || isNoise)}
            >
              <Tex tex={isClosing ? formula.replace(/\\t?frac/g, "\\dfrac") : formula} />
            </div>
            {verdict && chain !== undefined && <Value chain={chain} level={level} isInequality={isInequality(line)} />}
            {verdict && isNoise && <NoiseValue name={reason} verdict={verdict} />}
            <p class="proof-reason">
              <Line text={t(`why.${reason}`, args)} />
            </p>
          </li>
        );
      })}
    </ol>
  );
}

interface ProofLinesProps {
  study: Study;
  run: Run | undefined;
  bound: string;
  /** Shows only so many lines. */
  count?: number;
}

/** A theorem's proof, with its values at the playhead if the theorem applies to the run. */
export function ProofLines({ study, run, bound, count = Infinity }: ProofLinesProps) {
  const stages = Object.entries(proofs[bound] ?? {});
  const linesBefore = (stage: number) => stages.slice(0, stage).flatMap(([, lines]) => lines).length;
  const found = run?.results.summary.value?.theory?.bounds[bound];
  const verdict = found?.objection ? undefined : found;
  return (
    <Measuring study={study} run={verdict && run} bound={bound}>
      <div class="proof">
        {stages
          .filter((_, i) => linesBefore(i) < count)
          .map(([name, lines], i) => (
            <div key={name} data-stage={name}>
              <p class="proof-stage">
                <strong>{t(`proof.stage.${name}`)}</strong> {i === 0 && <Line text={t("proof.fixed")} />}
              </p>
              <Stage
                lines={lines.slice(0, count - linesBefore(i))}
                chain={name === "all" ? undefined : i}
                verdict={verdict}
              />
              {i === 0 && <ValuesNote />}
            </div>
          ))}
        {count >= linesBefore(stages.length) && hasText(`bound.${bound}.remark`) && (
          <p class="proof-stage">
            <Line text={t(`bound.${bound}.remark`)} />
          </p>
        )}
      </div>
    </Measuring>
  );
}
