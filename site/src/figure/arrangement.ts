// Where the stage and the panels stand. The one that shows the lesson's main point is the largest.

export interface Tile {
  /** It has no use for more height than it asks for. */
  fixed?: boolean;
  /** It needs a whole row. */
  broad?: boolean;
  /** It has a card beside its figure. */
  wide?: boolean;
}

export interface Arrangement {
  columns: string;
  rows: string;
  /** A CSS grid area for the lead, and then for each of the others. */
  areas: string[];
}

const shares = (...parts: number[]): string => parts.map((part) => `minmax(0, ${part}fr)`).join(" ");

export function arrange(lead: Tile, others: Tile[]): Arrangement {
  const count = others.length;
  if (count === 0) return { columns: shares(1), rows: shares(1), areas: ["1 / 1"] };
  if (lead.broad && count > 1) {
    // The first of the others, which is the stage as a rule, has a column to itself.
    const under = others.slice(1).map((_, i) => `2 / ${i + 1}`);
    const columns = shares(...under.map(() => 13 / under.length), 7);
    return { columns, rows: shares(1.1, 1), areas: ["1 / 1 / 2 / -2", "1 / -2 / -1", ...under] };
  }
  const flexible = others.filter(({ fixed }) => !fixed).length;
  if (flexible <= 2) {
    const rows = [...others.map(({ fixed }) => (fixed ? "auto" : shares(1))), ...(flexible === 0 ? [shares(1)] : [])];
    const columns = shares(lead.wide ? 13 : lead.broad ? 9 : 7, 5);
    return { columns, rows: rows.join(" "), areas: ["1 / 1 / -1", ...others.map((_, i) => `${i + 1} / 2`)] };
  }
  // With an odd number of tiles, the first is twice as tall.
  const odd = count % 2;
  const place = (i: number) => i + Number(odd && i > 1);
  const areas = others.map(
    (_, i) => `${(place(i) >> 1) + 1} / ${(place(i) % 2) + 2}${odd && i === 0 ? " / span 2" : ""}`,
  );
  return {
    columns: shares(lead.wide ? 12 : 6, 4, 4),
    rows: shares(...new Array((count + odd) / 2).fill(1)),
    areas: ["1 / 1 / -1", ...areas],
  };
}
