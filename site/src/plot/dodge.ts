import type { Point } from "../scene/scene";

/** Moves labels along a line, keeping their order, until none overlaps another or leaves the bounds. */
export function dodge(labels: { at: number; size: number }[], [low, high]: Point): number[] {
  const order = labels.map((label, index) => ({ ...label, index })).sort((a, b) => a.at - b.at);
  const rounds = 40;
  for (let round = 0; round < rounds; round++) {
    order.forEach((label, i) => {
      const before = order[i - 1];
      const overlap = before ? (before.size + label.size) / 2 - (label.at - before.at) : 0;
      if (before && overlap > 0) [before.at, label.at] = [before.at - overlap / 2, label.at + overlap / 2];
    });
    for (const label of order) label.at = Math.min(Math.max(label.at, low + label.size / 2), high - label.size / 2);
  }
  return order.sort((a, b) => a.index - b.index).map((label) => label.at);
}
