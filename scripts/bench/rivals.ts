// JavaScript for the shapes that baseline.mjs does not cover, written in the same way. Each runs in the page, so stands alone.

export interface Workload {
  size: number;
  batches: number[];
  steps: number;
  repeats: number;
  checkpoints: number;
}

export function leastSquares(
  rows: number[][],
  targets: number[],
  { size, batches, steps, repeats, checkpoints }: Workload,
) {
  const [n, d, every] = [rows.length, rows[0]?.length ?? 0, steps / checkpoints];
  const [a, y] = [Float64Array.from(rows.flat()), Float64Array.from(targets)];
  const [x, g] = [new Float64Array(d), new Float64Array(d)];
  const residual = (i: number) => {
    let z = -(y[i] as number);
    for (let j = 0; j < d; j++) z += (a[i * d + j] as number) * (x[j] as number);
    return z;
  };
  return batches.map((batch) => {
    const meanLoss = new Float64Array(checkpoints);
    for (let r = 0; r < repeats; r++) {
      x.fill(1);
      for (let k = 1; k <= steps; k++) {
        for (let s = 0; s < batch; s++) {
          const i = (Math.random() * n) | 0;
          const weight = residual(i);
          for (let j = 0; j < d; j++) g[j] = (g[j] as number) + weight * (a[i * d + j] as number);
        }
        for (let j = 0; j < d; j++) {
          x[j] = (x[j] as number) - size * ((g[j] as number) / batch + (x[j] as number));
          g[j] = 0;
        }
        if (k % every) continue;
        let loss = 0;
        for (let i = 0; i < n; i++) loss += residual(i) ** 2 / 2 / n;
        for (let j = 0; j < d; j++) loss += (x[j] as number) ** 2 / 2;
        meanLoss[k / every - 1] = (meanLoss[k / every - 1] as number) + loss / repeats;
      }
    }
    return meanLoss;
  });
}

export function twoWells(_rows: unknown, _targets: unknown, { size, batches, steps, repeats, checkpoints }: Workload) {
  const [n, every] = [32, steps / checkpoints];
  const offsets = Float64Array.from({ length: 2 * n }, (_, at) => {
    const i = at >> 1;
    return 0.3 * Math.sqrt((i + 0.5) / n) * (at % 2 ? Math.sin : Math.cos)(i * Math.PI * (3 - Math.sqrt(5)));
  });
  const sum = new Float64Array(3);
  const add = (x: number, y: number, i: number) => {
    const ux = x - (offsets[2 * i] as number) + 1.2;
    const uy = y - (offsets[2 * i + 1] as number) - 0.5;
    const vx = ux - 2.2;
    const vy = uy + 0.8;
    const wide = Math.exp(-(vx * vx + vy * vy) / 2);
    const narrow = 3.2 * Math.exp(-(ux * ux + uy * uy) / 0.045);
    sum[0] = (sum[0] as number) + (0.1 + wide) * vx + (narrow * 2 * ux) / 0.045;
    sum[1] = (sum[1] as number) + (0.1 + wide) * vy + (narrow * 2 * uy) / 0.045;
    sum[2] = (sum[2] as number) + 1.5 + 0.05 * (vx * vx + vy * vy) - wide - narrow;
  };
  return batches.map((batch) => {
    const meanLoss = new Float64Array(checkpoints);
    for (let r = 0; r < repeats; r++) {
      let x = 1;
      let y = 1;
      for (let k = 1; k <= steps; k++) {
        sum[0] = 0;
        sum[1] = 0;
        for (let s = 0; s < batch; s++) add(x, y, (Math.random() * n) | 0);
        x -= (size * sum[0]) / batch;
        y -= (size * sum[1]) / batch;
        if (k % every) continue;
        sum[2] = 0;
        for (let i = 0; i < n; i++) add(x, y, i);
        meanLoss[k / every - 1] = (meanLoss[k / every - 1] as number) + sum[2] / n / repeats;
      }
    }
    return meanLoss;
  });
}
