// The filters of up to 32 rows, compiled. Each measure has a table that gives, as the bits of a word, the rows which
// accept a value. So the rows that fit a tile are a few look-ups ANDed together, however many rows there are.
import { type Biome, type Measure, MEASURES } from "../../settings/biome_row.ts";

/** The finest difference that a filter can tell, as steps to the unit. */
const STEPS: Partial<Record<Measure, number>> = { temperature: 8, moisture: 2 };

const DEFAULT_FILTERS: Biome["where"] = { height: { min: 0 }, soil: { min: 1 } };

/** The first row is the highest bit, so `Math.clz32` of a set is its first row, and 32 if it has none. */
export function bitOfRow(row: number): number {
  return 1 << (31 - row);
}

class RangeTable {
  readonly rows: Int32Array;
  readonly least: number;
  readonly steps: number;

  constructor(rows: readonly Biome[], measure: Measure) {
    const [least, most] = MEASURES[measure];
    this.least = least;
    this.steps = STEPS[measure] ?? 1;
    const table = this.rows = new Int32Array((most - least) * this.steps + 1);
    // Each row's bit is flipped where its range starts and again past its end, and the flips are carried along.
    rows.forEach(({ where }, row) => {
      const { min = least, max = most } = where?.[measure] ?? DEFAULT_FILTERS?.[measure] ?? {};
      const first = Math.ceil((Math.max(min, least) - least) * this.steps);
      const end = Math.floor((max - least) * this.steps) + 1;
      if (first >= end) return;
      if (first < table.length) table[first] ^= bitOfRow(row);
      if (end < table.length) table[end] ^= bitOfRow(row);
    });
    for (let k = 1; k < table.length; k++) table[k] ^= table[k - 1];
  }

  rowsAt(value: number): number {
    const step = (value - this.least) * this.steps | 0, last = this.rows.length - 1;
    // Not `clamp`, which sees fractions elsewhere and would make this index one.
    return this.rows[step < 0 ? 0 : step > last ? last : step];
  }
}

export type Classifier = Record<Measure, RangeTable> & {
  rows: readonly Biome[];
  /** The number of its first row, counted across all classifiers. */
  first: number;
};

export function classifierOf(rows: readonly Biome[], first: number): Classifier {
  const tables = Object.keys(MEASURES).map((measure) => [measure, new RangeTable(rows, measure as Measure)]);
  return { ...Object.fromEntries(tables), rows, first };
}
