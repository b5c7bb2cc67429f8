// The CPU kernel of shaders/fractal.wgsl.
import { columnsOf, simplexRow, unpackGradients, withinRow } from "./simplex";
import { cellularRow, placeRow, repeatingSimplexRow, useTorus } from "./torus";

/** Fills `out` with a row's `u` and then `v` of each column, moved by its pushes. */
function pushColumns(out: usize, columns: usize, pushes: usize, width: i32, along: i32, across: i32): void {
  // All of `u` comes first, since its last vector may run on into `v`.
  for (let axis = 0; axis < 2; axis++) {
    for (let x = 0; x < width; x += 4) {
      const push = v128.load(pushes + 4 * x);
      const own = i32x4.shr_s(i32x4.shl(push, 16 * axis), 16), both = i32x4.extadd_pairwise_i16x8_s(push);
      const move = i32x4.add(i32x4.mul(own, i32x4.splat(along)), i32x4.mul(both, i32x4.splat(across)));
      const at = 4 * (axis * width + x);
      v128.store(out + at, i32x4.add(v128.load(columns + at), move));
    }
  }
}

function billow(signal: v128): v128 {
  return i32x4.sub(i32x4.shl(i32x4.abs(signal), 1), i32x4.splat(1 << 15));
}

function ridge(signal: v128, height: v128): v128 {
  const crest = i32x4.sub(i32x4.splat(1 << 15), i32x4.abs(signal));
  return i32x4.shr_s(i32x4.mul(i32x4.shr_s(i32x4.mul(crest, crest), 15), height), 15);
}

/** `row` is scratch for four rows and two vectors. */
export function addFractalOctave(
  sums: usize,
  pushes: usize,
  row: usize,
  params: usize,
  width: i32,
  height: i32,
): void {
  const isFirst = load<bool>(params, 0), isTorus = load<bool>(params, 4), isCellular = load<bool>(params, 8);
  const isBillow = load<bool>(params, 12), isRidged = load<bool>(params, 16);
  const weight = v128.load32_splat(params, 20);
  const along = load<i32>(params, 24), across = load<i32>(params, 28);
  const table = params + 32;
  const isWarped = (along | across) !== 0;
  const places = row + 4 * width + 16;
  const columns = isWarped ? places + 4 * width + 16 : columnsOf(table);
  if (isFirst) memory.fill(sums, 0, 4 * width * height);
  if (isTorus) useTorus(table);
  else unpackGradients(table);
  for (let y = 0; y < height; y++) {
    if (isWarped) pushColumns(columns, columnsOf(table), pushes + 4 * y * width, width, along, across);
    if (isTorus) placeRow(row, places, table, columns, width, height, y);
    if (isCellular) cellularRow(row, places, width);
    else if (isTorus) repeatingSimplexRow(row, places, width);
    else simplexRow(row, table, columns, width, height, y);
    for (let x = 0; x < width; x += 4) {
      const at = sums + 4 * (y * width + x);
      const sum = v128.load(at);
      let signal = i32x4.shr_s(v128.load(row + 4 * x), 9);
      if (isBillow) signal = billow(signal);
      if (isRidged) signal = ridge(signal, isFirst ? i32x4.splat(1 << 15) : i32x4.shr_s(sum, 9));
      v128.store(at, i32x4.add(sum, withinRow(i32x4.shr_s(i32x4.mul(signal, weight), 6), width - x)));
    }
  }
}

export function keepPush(sums: usize, pushes: usize, count: i32): void {
  for (let at: usize = 0; at < usize(4 * count); at += 4) {
    store<i32>(pushes + at, load<i32>(pushes + at) << 16 | load<i32>(sums + at) >> 9 & 0xffff);
  }
}
