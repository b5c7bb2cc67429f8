// The CPU kernels of shaders/noise.wgsl and shaders/fade.wgsl.
import { clamped, columnsFrom, firstLanes, floored, highDoubles, lowDoubles } from "./lanes";
import { columnsOf, simplexRow, unpackGradients, withinRow } from "./simplex";

/**
 * Adds one wave's noise, halved `octave` times, to each of `sums`, and keeps them from `floor` to `ceiling`.
 * `row` is scratch.
 */
export function addOctave(
  sums: usize,
  row: usize,
  table: usize,
  width: i32,
  height: i32,
  octave: i32,
  floor: i32,
  ceiling: i32,
): void {
  const floors = i32x4.splat(floor), ceilings = i32x4.splat(ceiling);
  unpackGradients(table);
  for (let y = 0; y < height; y++) {
    simplexRow(row, table, columnsOf(table), width, height, y);
    for (let x = 0; x < width; x += 4) {
      const noise = withinRow(i32x4.shr_s(v128.load(row + 4 * x), octave), width - x);
      const at = sums + 4 * (y * width + x);
      v128.store(at, i32x4.min_s(i32x4.max_s(i32x4.add(v128.load(at), noise), floors), ceilings));
    }
  }
}

/**
 * Fills `sums` straight between nodes that are four tiles apart, `columns` to a row. The first tile is (`east`, `south`)
 * from the first node. `row` is scratch, for eight tiles more than a row.
 */
export function spreadNoise(
  sums: usize,
  row: usize,
  nodes: usize,
  columns: i32,
  east: i32,
  south: i32,
  width: i32,
  height: i32,
): void {
  for (let y = south; y < south + height; y++, sums += 4 * width) {
    let at = nodes + 4 * (y >> 2) * columns;
    let left = between(at, columns, y & 3);
    for (let x = 0; x < east + width; x += 4) {
      const right = between(at += 4, columns, y & 3);
      const rises = i32x4.mul(i32x4.splat(right - left), i32x4(0, 1, 2, 3));
      v128.store(row + 4 * x, i32x4.shr_s(i32x4.add(i32x4.splat(4 * left), rises), 4));
      left = right;
    }
    memory.copy(sums, row + 4 * east, 4 * width);
  }
}

/** Four times the value so many quarters of the way from a node to the one south of it. */
function between(node: usize, columns: i32, quarters: i32): i32 {
  return load<i32>(node) * (4 - quarters) + load<i32>(node + 4 * columns) * quarters;
}

/** Turns sums into heights: shifted up by `lift` and halved if that is not 0, then faded toward the map's border. */
export function fadeToEdge(
  sums: usize,
  left: i32,
  top: i32,
  width: i32,
  height: i32,
  lift: i32,
  mapSize: i32,
  minEdge: i32,
  fadeWidth: i32,
): void {
  const halving = i32(lift !== 0);
  const fades = i32x4.splat(fadeWidth);
  for (let y = top; y < top + height; y++) {
    const toRowEdge = i32x4.splat(min(y, mapSize - y));
    for (let x = 0; x < width; x += 4) {
      const at = sums + 4 * ((y - top) * width + x), columns = columnsFrom(left + x);
      const toEdge = i32x4.min_s(toRowEdge, i32x4.min_s(columns, i32x4.sub(i32x4.splat(mapSize), columns)));
      const fade = clamped(i32x4.sub(toEdge, i32x4.splat(minEdge)), 0, fadeWidth);
      const sum = v128.load(at);
      let level = i32x4.shr_s(i32x4.add(sum, i32x4.splat(lift)), halving);
      if (v128.any_true(i32x4.lt_s(fade, fades))) {
        const low = f64x2.div(f64x2.mul(lowDoubles(level), lowDoubles(fade)), lowDoubles(fades));
        level = floored(low, f64x2.div(f64x2.mul(highDoubles(level), highDoubles(fade)), lowDoubles(fades)));
      }
      v128.store(at, firstLanes(width - x, level, sum));
    }
  }
}
