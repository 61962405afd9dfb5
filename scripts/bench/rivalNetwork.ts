// JavaScript for the networks that baseline-network.mjs does not cover, written in the same way. It runs in the page, so stands alone.

export interface NetworkWorkload {
  hidden: number[];
  activation?: "relu";
  /** Set for the softmax loss. */
  classes?: number;
  adam?: boolean;
  size: number;
  batch: number;
  steps: number;
  repeats: number;
  checkpoints: number;
}

type Numbers = Float64Array;

export function trainAny(rows: number[][], labels: number[], start: number[], workload: NetworkWorkload) {
  const { hidden, activation, classes, adam, size, batch, steps, repeats, checkpoints } = workload;
  const [n, width, isRelu] = [rows.length, rows[0]?.length ?? 0, activation === "relu"];
  const sizes = [width, ...hidden, classes ?? 1];
  const last = sizes.length - 1;
  const [X, y] = [Float64Array.from(rows.flat()), Float64Array.from(labels)];
  const [w, g, m, s] = [0, 1, 2, 3].map(() => new Float64Array(start.length)) as [Numbers, Numbers, Numbers, Numbers];
  const [values, deltas] = [0, 1].map(() => sizes.map((count) => new Float64Array(count))) as [Numbers[], Numbers[]];
  const [inputs, outputs, slopes] = [values[0], values[last], deltas[last]] as [Numbers, Numbers, Numbers];

  function forward(i: number): void {
    for (let j = 0; j < width; j++) inputs[j] = X[i * width + j] as number;
    for (let l = 0, p = 0; l < last; l++) {
      const a = values[l] as Numbers;
      const z = values[l + 1] as Numbers;
      const I = a.length;
      const O = z.length;
      for (let o = 0; o < O; o++) {
        let sum = w[p + I * O + o] as number;
        for (let j = 0, q = p + o * I; j < I; j++) sum += (w[q + j] as number) * (a[j] as number);
        z[o] = l + 1 === last ? sum : isRelu ? Math.max(sum, 0) : 1 - 2 / (1 + Math.exp(2 * sum));
      }
      p += I * O + O;
    }
  }

  /** Sets the slopes of a row's loss, and returns the chance that the network gives its label. */
  function differentiate(i: number): number {
    const label = y[i] as number;
    if (!classes) {
      const wrong = 1 / (1 + Math.exp(label * (outputs[0] as number)));
      slopes[0] = -label * wrong;
      return 1 - wrong;
    }
    let top = -Infinity;
    let total = 0;
    for (let c = 0; c < classes; c++) top = Math.max(top, outputs[c] as number);
    for (let c = 0; c < classes; c++) {
      slopes[c] = Math.exp((outputs[c] as number) - top);
      total += slopes[c] as number;
    }
    for (let c = 0; c < classes; c++) slopes[c] = (slopes[c] as number) / total - (c === label ? 1 : 0);
    return (slopes[label] as number) + 1;
  }

  function backward(): void {
    for (let l = last - 1, p = w.length; l >= 0; l--) {
      const a = values[l] as Numbers;
      const below = deltas[l] as Numbers;
      const above = deltas[l + 1] as Numbers;
      const I = a.length;
      const O = above.length;
      p -= I * O + O;
      below.fill(0);
      for (let o = 0; o < O; o++) {
        const d = above[o] as number;
        g[p + I * O + o] = (g[p + I * O + o] as number) + d;
        for (let j = 0, q = p + o * I; j < I; j++) {
          g[q + j] = (g[q + j] as number) + d * (a[j] as number);
          below[j] = (below[j] as number) + d * (w[q + j] as number);
        }
      }
      for (let j = 0; j < I; j++) {
        const value = a[j] as number;
        below[j] = (below[j] as number) * (isRelu ? Number(value > 0) : 1 - value * value);
      }
    }
  }

  function stepByAdam(k: number): void {
    const first = size / (1 - 0.9 ** k);
    const second = 1 / (1 - 0.999 ** k);
    for (let j = 0; j < w.length; j++) {
      const mean = (g[j] as number) / batch;
      m[j] = 0.9 * (m[j] as number) + 0.1 * mean;
      s[j] = 0.999 * (s[j] as number) + 0.001 * mean * mean;
      w[j] = (w[j] as number) - (first * (m[j] as number)) / (Math.sqrt(second * (s[j] as number)) + 1e-8);
    }
  }

  const [losses, every] = [new Float64Array(checkpoints), steps / checkpoints];
  for (let repeat = 0; repeat < repeats; repeat++) {
    w.set(start);
    m.fill(0);
    s.fill(0);
    for (let k = 1; k <= steps; k++) {
      g.fill(0);
      for (let r = 0; r < batch; r++) {
        const i = (Math.random() * n) | 0;
        forward(i);
        differentiate(i);
        backward();
      }
      if (adam) stepByAdam(k);
      else for (let j = 0, scale = size / batch; j < w.length; j++) w[j] = (w[j] as number) - scale * (g[j] as number);
      for (let i = 0; i < n && k % every === 0; i++) {
        forward(i);
        losses[k / every - 1] = (losses[k / every - 1] as number) - Math.log(differentiate(i)) / (n * repeats);
      }
    }
  }
  return losses;
}
