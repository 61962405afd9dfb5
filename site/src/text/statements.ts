// Mathematics that reads the same in every language.
const tex = String.raw;

export const statements: Record<string, string> = {
  "pl-constant": tex`\Delta_k\le(1-2\alpha\mu)^k\Delta_0+\frac{LG^2\alpha}{4\mu}`,
  "strong-constant": tex`{\Delta_k\le F+(1-\alpha\mu)^k(\Delta_0-F),}\allowbreak\ \ {F=\frac{\alpha L\sigma^2}{2\mu}}`,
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
export const settingSymbols: Record<string, string> = { beta: "β", beta1: "β₁", beta2: "β₂", alpha: "ρ", eps: "ε" };

const descend = (direction: string) => tex`x\leftarrow x-\alpha ${direction}`;
const rescaled = descend(tex`\,g/(\sqrt s+\varepsilon)`);

/** Each method's update, in the order that it is carried out. g is the batch's gradient at x. */
export const updateRules: Record<string, string[]> = {
  sgd: [descend("g")],
  momentum: [tex`v\leftarrow\beta v+g`, descend("v")],
  nesterov: [tex`v\leftarrow\beta v+g`, descend(tex`(g+\beta v)`)],
  adagrad: [tex`s\leftarrow s+g^2`, rescaled],
  rmsprop: [tex`s\leftarrow\rho s+(1-\rho)g^2`, rescaled],
  adam: [
    tex`m\leftarrow\beta_1m+(1-\beta_1)g`,
    tex`s\leftarrow\beta_2s+(1-\beta_2)g^2`,
    descend(tex`\tfrac{m}{1-\beta_1^k}\big/\big(\sqrt{\tfrac{s}{1-\beta_2^k}}+\varepsilon\big)`),
  ],
  sag: [tex`t_i\leftarrow\nabla f_i(x),\ i\in B`, descend(tex`\,\bar t`)],
  saga: [descend(tex`(g-t_B+\bar t\,)`), tex`t_i\leftarrow\nabla f_i(x_k),\ i\in B`],
  svrg: [descend(tex`\big(g(x)-g(\tilde x)+\nabla f(\tilde x)\big)`)],
};
