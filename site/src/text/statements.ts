// Mathematics that reads the same in every language.
const tex = String.raw;

export const statements: Record<string, string> = {
  "pl-constant": tex`\Delta_k\le(1-2\alpha\mu)^k\Delta_0+\frac{LG^2\alpha}{4\mu}`,
  "strong-constant": tex`{\Delta_k\le F+(1-\alpha\mu)^k(\Delta_0-F),}\allowbreak\ \ {F=\frac{\alpha L\sigma^2}{2\mu}}`,
  "strong-optimum": tex`\mathbb E\|x_k-x^*\|^2\le{(1-\alpha\mu)^kR^2+\frac{2\alpha\sigma_*^2}{\mu}}`,
  "pl-decreasing": tex`\Delta_k\le\frac{LG^2}{2\mu^2k}`,
  "strong-decreasing": tex`\Delta_k\le\frac{\max(2L\sigma^2/\mu^2,\ \gamma\Delta_0)}{\gamma+k}`,
  "convex-constant": tex`\mathbb E f(\bar x_k)-f^*\le{\frac{R^2}{2\alpha k}+\frac{\alpha G^2}{2}}`,
  "convex-decreasing": tex`\mathbb E f(\bar x_k)-f^*\le{\frac{5R^2}{4\alpha_0\sqrt k}+\frac{5\alpha_0G^2\ln(k+1)}{\sqrt k}}`,
  nonconvex: tex`\frac1k\sum_{j<k}\mathbb E\|\nabla f(x_j)\|^2\le{\frac{2\Delta_0}{\alpha k}+\alpha L\sigma^2}`,
};

export const constantSymbols: Record<string, string> = {
  alpha: tex`\alpha`,
  alpha0: tex`\alpha_0`,
  L: "L",
  Lmax: tex`L_{\max}`,
  Lbatch: tex`\mathcal L`,
  sigmaStar2: tex`\sigma_*^2`,
  mu: tex`\mu`,
  fStar: "f^*",
  gap0: tex`\Delta_0`,
  R: "R",
  G2: "G^2",
  sigma2: tex`\sigma^2`,
};

export const oneStepFacts = {
  unbiased: [tex`\mathbb E\,g`, tex`\nabla f`],
  expected: [tex`\mathbb E f(x-\alpha g)`, tex`f-\alpha\|\nabla f\|^2+\tfrac{L\alpha^2}{2}\mathbb E\|g\|^2`],
  single: [tex`f(x-g/L)`, tex`f-\tfrac1{2L}\|\nabla f\|^2+\tfrac1{2L}\|e\|^2`],
} as const;

/** Worst-case steps to accuracy ε: gradient descent, then SGD. */
export const worstCases = {
  pl: [tex`\log(1/\varepsilon)`, tex`1/\varepsilon`],
  convex: [tex`1/\varepsilon`, tex`1/\varepsilon^2`],
  nonconvex: [tex`1/\varepsilon`, tex`1/\varepsilon^2`],
} as const;

/** How a run's name writes its method's settings. */
export const settingSymbols = new Map(
  Object.entries({
    beta: "β",
    beta1: "β₁",
    beta2: "β₂",
    alpha: "ρ",
    rho: "ρ",
    eps: "ε",
  }),
);
