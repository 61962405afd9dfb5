// Every theorem's proof, line by line. sim/theory/chains.go measures the chains, and lists their inequalities in the same order.
import type { Args } from "./message";
import { statements } from "./statements";

const tex = String.raw;

/** A formula and the name of its reason. One that begins with = or ≤ continues the line above. */
export type ProofLine = [formula: string, reason: string, args?: Args];

/** The stages "noise" and "step" are chains about one step from x_k. The stage "all" leads from there to the statement. */
export type Proof = Partial<Record<"noise" | "step" | "all", ProofLine[]>>;

const [alpha, alphaK] = [tex`\alpha`, tex`\alpha_k`];
const gap = "f(x_k)-f^*";
const slope2 = tex`\|\nabla f\|^2`;
const moment = tex`\mathbb E\|g\|^2`;
const variance = tex`\mathbb E\|g-\nabla f\|^2`;
const drift = tex`\mathbb E\|g-g_*\|^2`;
const distance = tex`\|x_k-x^*\|^2`;
const meanDistance = tex`\mathbb E${distance}`;
const nextDistance = tex`\mathbb E\|x_{k+1}-x^*\|^2`;
const sum = tex`\sum_{j<k}`;

// In what follows, `a` is how the step size is written.
const half = (a: string) => tex`\tfrac{L${a}^2}2`;

const descent = (a: string): ProofLine[] => [
  [tex`\mathbb Ef(x_{k+1})-f^*`, "nextGap"],
  [tex`\le\mathbb E\big[f(x_k)+{\nabla f\cdot(x_{k+1}-x_k)}+{\tfrac L2\|x_{k+1}-x_k\|^2\big]}-f^*`, "smooth"],
  [tex`=${gap}-{${a}\nabla f\cdot\mathbb Eg}+${half(a)}${moment}`, "step", { a }],
  [`=${gap}-${a}${slope2}+${half(a)}${moment}`, "unbiased"],
];

const plStep = (a: string): ProofLine[] => [
  ...descent(a),
  [tex`\le ${gap}-{2${a}\mu(${gap})}+${half(a)}${moment}`, "pl"],
  [tex`=(1-2${a}\mu)(${gap})+${half(a)}${moment}`, "collect"],
];

const smallStep = (a: string): ProofLine[] => [
  ...descent(a),
  [`=${gap}-${a}${slope2}+${half(a)}${slope2}+{${half(a)}${variance}}`, "split"],
  [tex`\le ${gap}-\tfrac{${a}}2${slope2}+{${half(a)}${variance}}`, a === alpha ? "smallStep" : "safeStep"],
];

const strongStep = (a: string): ProofLine[] => [
  ...smallStep(a),
  [tex`\le ${gap}-{${a}\mu(${gap})}+{${half(a)}${variance}}`, "pl"],
  [tex`=(1-${a}\mu)(${gap})+{${half(a)}${variance}}`, "collect"],
];

const expansion = (a: string): ProofLine[] => [
  [nextDistance, "nextDistance"],
  [tex`=\mathbb E\|x_k-x^*-${a} g\|^2`, "step", { a }],
  [tex`=${distance}-{2${a}\,\mathbb Eg\cdot(x_k-x^*)}+${a}^2${moment}`, "expand"],
  [tex`=${distance}-{2${a}\nabla f\cdot(x_k-x^*)}+${a}^2${moment}`, "unbiased"],
];

const convexStep = (a: string): ProofLine[] => [
  ...expansion(a),
  [tex`\le${distance}-{2${a}(${gap})}+${a}^2${moment}`, "convex"],
];

/** Averages a step's inequality over all paths, and bounds its last factor by G² or σ². */
const averaged = (left: string, right: string, noise: "G2" | "sigma2"): ProofLine[] => [
  [tex`${left}\le ${right}{${noise === "G2" ? moment : variance}}`, "average"],
  [tex`\le ${right} ${noise === "G2" ? "G^2" : tex`\sigma^2`}`, noise],
];

const nextDelta = tex`\Delta_{k+1}`;
const plMean = (a: string) => averaged(nextDelta, tex`(1-2${a}\mu)\Delta_k+${half(a)}`, "G2");
const strongMean = (a: string) => averaged(nextDelta, tex`(1-${a}\mu)\Delta_k+${half(a)}`, "sigma2");
const convexMean = (a: string): ProofLine[] => [
  ...averaged(nextDistance, tex`${meanDistance}-2${a}\Delta_k+${a}^2`, "G2"),
  [tex`2${a}\Delta_k\le${meanDistance}-{${nextDistance}}+${a}^2G^2`, "rearrange"],
];

/** Solves a recursion that shrinks by 1 − rate and adds some noise at each step. */
const unrolled = (left: string, rate: string, first: string, noise: string): ProofLine[] => [
  [tex`${left}\le(1-${rate})^k${first}+{${noise}${sum}(1-${rate})^j}`, "unroll", { rate }],
  [tex`\le(1-${rate})^k${first}+{${noise}\cdot\tfrac1{${rate}}}`, "geometric", { rate }],
];

const shrunk = tex`(1-\alpha\mu)${distance}`;
const gained = tex`${shrunk}-{2\alpha(${gap})}`;
const atOptimum = tex`2\alpha^2\sigma_*^2`;
const slopeOfH = tex`c\,\mathbb E\|\nabla h_i(x_k)\|^2`;
const meanGap = tex`\tfrac1k${sum}\Delta_j`;
const harmonic = tex`R^2+{\alpha_0^2G^2(1+\ln k)}`;
const sharper = tex`\tfrac{R^2}{2\alpha_0\sqrt k}+\tfrac{\alpha_0G^2(1+\ln k)}{2\sqrt k}`;
const noiseSum = tex`k${half(alpha)}\sigma^2`;

const last = (id: string, reason: string, args?: Args): ProofLine => [statements[id] as string, reason, args];

export const proofs: Record<string, Proof> = {
  "pl-constant": {
    step: plStep(alpha),
    all: [
      ...plMean(alpha),
      ...unrolled(tex`\Delta_k`, tex`2\alpha\mu`, tex`\Delta_0`, `${half(alpha)}G^2`),
      last("pl-constant", "cancel"),
    ],
  },
  "strong-constant": {
    step: strongStep(alpha),
    all: [
      ...strongMean(alpha),
      [tex`=(1-\alpha\mu)\Delta_k+\alpha\mu F`, "floor"],
      [tex`\Delta_{k+1}-F\le(1-\alpha\mu)(\Delta_k-F)`, "subtractFloor"],
      [tex`\Delta_k-F\le(1-\alpha\mu)^k(\Delta_0-F)`, "shrink"],
      last("strong-constant", "addFloor"),
    ],
  },
  "strong-optimum": {
    noise: [
      [drift, "drift"],
      [tex`=(1-c)${slope2}+{c\,\mathbb E\|\nabla f_i(x_k)-\nabla f_i(x^*)\|^2}`, "batchShare"],
      [`=(1-c)${slope2}+${slopeOfH}`, "aboveTangent"],
      [tex`\le2(1-c)L(${gap})+${slopeOfH}`, "slopeByGap"],
      [tex`\le2(1-c)L(${gap})+2cL_{\max}\mathbb Eh_i(x_k)`, "slopeByHeight"],
      [tex`=2\mathcal L(${gap})`, "expectedSmoothness"],
    ],
    step: [
      ...expansion(alpha),
      [tex`\le${gained}+\alpha^2${moment}`, "stronglyConvex"],
      [tex`\le${gained}+{2\alpha^2${drift}}+${atOptimum}`, "twoSquares"],
      [tex`\le${gained}+{4\alpha^2\mathcal L(${gap})}+${atOptimum}`, "useNoise"],
      [tex`\le${shrunk}+${atOptimum}`, "gapsCancel"],
    ],
    all: [
      [tex`${nextDistance}\le{(1-\alpha\mu)${meanDistance}}+${atOptimum}`, "average"],
      ...unrolled(meanDistance, tex`\alpha\mu`, "R^2", atOptimum),
      last("strong-optimum", "cancel"),
    ],
  },
  "pl-decreasing": {
    step: plStep(alphaK),
    all: [
      ...plMean(alphaK),
      [tex`=\tfrac{k^2}{(k+1)^2}\Delta_k+\tfrac{LG^2(2k+1)^2}{8\mu^2(k+1)^4}`, "plSchedule"],
      [tex`\le\tfrac{k^2}{(k+1)^2}\Delta_k+\tfrac{LG^2}{2\mu^2(k+1)^2}`, "roundUp"],
      [tex`(k+1)^2\Delta_{k+1}\le k^2\Delta_k+\tfrac{LG^2}{2\mu^2}`, "multiply"],
      [tex`k^2\Delta_k\le k\tfrac{LG^2}{2\mu^2}`, "grow"],
      last("pl-decreasing", "divide", { by: "k^2" }),
    ],
  },
  "strong-decreasing": {
    step: strongStep(alphaK),
    all: [
      ...strongMean(alphaK),
      [tex`=(1-\tfrac2t)\Delta_k+\tfrac{2L\sigma^2}{\mu^2t^2}`, "safeSchedule"],
      [tex`\le(1-\tfrac2t)\Delta_k+\tfrac\nu{t^2}`, "numerator"],
      [tex`\le(1-\tfrac2t)\tfrac\nu t+\tfrac\nu{t^2}`, "suppose"],
      [tex`=\tfrac{\nu(t-1)}{t^2}`, "collect"],
      [tex`\le\tfrac\nu{t+1}`, "nextBound"],
      last("strong-decreasing", "induction"),
    ],
  },
  "convex-constant": {
    step: convexStep(alpha),
    all: [
      ...convexMean(alpha),
      [tex`2\alpha${sum}\Delta_j\le R^2-{${meanDistance}}+k\alpha^2G^2`, "telescope", { first: "R^2" }],
      [tex`\le R^2+k\alpha^2G^2`, "drop", { term: meanDistance }],
      [tex`${meanGap}\le\tfrac{R^2}{2\alpha k}+\tfrac{\alpha G^2}2`, "divide", { by: tex`2\alpha k` }],
      last("convex-constant", "jensen"),
    ],
  },
  "convex-decreasing": {
    step: convexStep(alphaK),
    all: [
      ...convexMean(alphaK),
      [tex`2${sum}\alpha_j\Delta_j\le R^2-{${meanDistance}}+G^2${sum}\alpha_j^2`, "telescope", { first: "R^2" }],
      [tex`\le R^2+G^2${sum}\alpha_j^2`, "drop", { term: meanDistance }],
      [tex`\le ${harmonic}`, "harmonic"],
      [tex`\tfrac{2\alpha_0}{\sqrt k}${sum}\Delta_j\le ${harmonic}`, "leastStep"],
      [tex`${meanGap}\le${sharper}`, "divide", { by: tex`2\alpha_0\sqrt k` }],
      [tex`\mathbb Ef(\bar x_k)-f^*\le${sharper}`, "jensen"],
      last("convex-decreasing", "loosen"),
    ],
  },
  nonconvex: {
    step: smallStep(alpha),
    all: [
      ...averaged(nextDelta, tex`\Delta_k-\tfrac\alpha2\mathbb E${slope2}+${half(alpha)}`, "sigma2"),
      [tex`\tfrac\alpha2\mathbb E${slope2}\le\Delta_k-\Delta_{k+1}+${half(alpha)}\sigma^2`, "rearrange"],
      [
        tex`\tfrac\alpha2${sum}\mathbb E\|\nabla f(x_j)\|^2\le\Delta_0-\Delta_k+${noiseSum}`,
        "telescope",
        { first: tex`\Delta_0` },
      ],
      [tex`\le\Delta_0+${noiseSum}`, "drop", { term: tex`\Delta_k` }],
      last("nonconvex", "divide", { by: tex`\alpha k/2` }),
    ],
  },
};
