// A source's heights at the hexes. A hex may cover millions of tiles, so rows are shrunk first, and then columns.
import { clamp } from "../base/numbers.ts";
import { withArena } from "../grid/arena.ts";
import { blank, copyRect, type Grid, indexIn } from "../grid/grid.ts";
import { read } from "../grid/layer.ts";
import { cut, overlap, type Rect, tilesIn, whole } from "../grid/rect.ts";
import { resampled } from "../grid/resample.ts";
import { type HeightField, readHeights } from "../heights/field.ts";
import type { Heightmap } from "../heights/heightmap.ts";
import { create } from "../heights/operators.ts";
import { type Lattice, sampleAt, sampleGrid } from "./lattice.ts";

/** Work that yields each share of it that it has done, so that a caller may report progress, or stop. */
export type Stepwise<Result> = Generator<number, Result>;

/** Columns of samples that are made together. */
const STRIP = 32;
/** About the most of the source's heights that are read at once. */
const WINDOW = 2 ** 18;

/** The source lies on `ground`, in the lattice's sample grid. Beyond it, its edges repeat. */
export function* heightsAtHexes(field: HeightField, lattice: Lattice, ground: Rect): Stepwise<Heightmap> {
  const seen = overlap(whole(ground), { ...sampleGrid(lattice), x: -ground.x, y: -ground.y });
  const samples = blank("f32", seen);
  const narrow = { width: ground.width, height: field.height };
  const rows = Math.ceil(WINDOW / (field.width * Math.min(1, STRIP / ground.width)));

  for (const strip of cut(seen, { width: STRIP, height: seen.height })) {
    const grid = blank("f32", { ...strip, y: 0, height: field.height });
    for (const band of cut(grid, { width: STRIP, height: Math.min(rows, WINDOW / STRIP) })) {
      withArena(() => copyRect(resampled((rect) => readHeights(field, rect), field, narrow, band), grid, band));
      yield tilesIn(band) / (seen.width * field.height);
    }
    withArena(() => copyRect(withRows(grid, ground.height, strip), samples, strip));
  }

  return create(lattice, (column, row) => {
    const { x, y } = sampleAt(lattice, column, row);
    const [across, down] = [clamp(x - ground.x, 0, ground.width - 1), clamp(y - ground.y, 0, ground.height - 1)];
    return samples.data[indexIn(samples, across, down)];
  });
}

/** The rows of `part`, once a strip of whole columns is resampled to `height` rows. */
function withRows(strip: Grid<"f32">, height: number, part: Rect): Grid<"f32"> {
  const layer = { kind: "f32", width: strip.width, height: strip.height, store: { grid: { ...strip, x: 0 } } } as const;
  const made = resampled((rect) => read(layer, rect, "nearest"), layer, { ...layer, height }, { ...part, x: 0 });
  return { ...made, x: part.x };
}
