// The ground before any biome rule. Its arrays all cover one window.
import { appendIndices, firstLanes, storeBytes } from "./lanes";

function withBand(types: v128, heights: v128, band: usize): v128 {
  return v128.bitselect(types, v128.load32_splat(band, 20), i32x4.lt_s(heights, v128.load32_splat(band)));
}

/**
 * From rock in 1/256 units and its dirt to heights from the water line, and a type for each tile. `bands` has the
 * heights at which four bands begin, then the type below them all, that of each band, and that of bare rock.
 */
export function layGround(
  rock: usize,
  surface: usize,
  types: usize,
  fineRock: usize,
  dirt: usize,
  bands: usize,
  count: i32,
): void {
  const water = v128.load32_splat(bands);
  for (let i = 0; i < count; i += 4) {
    const fine = v128.load(fineRock + 4 * i), depth = v128.load(dirt + 4 * i);
    const above = i32x4.sub(fine, water);
    // Rounded toward the water line, from either side.
    const base = i32x4.shr_s(i32x4.add(above, i32x4.shr_u(i32x4.shr_s(above, 31), 24)), 8);
    v128.store(rock + 4 * i, base);
    v128.store(surface + 4 * i, i32x4.add(base, depth));

    const top = i32x4.add(fine, i32x4.shl(depth, 8));
    let type = v128.load32_splat(bands, 16);
    type = withBand(withBand(type, top, bands), top, bands + 4);
    type = withBand(withBand(type, top, bands + 8), top, bands + 12);
    storeBytes(types + i, v128.bitselect(v128.load32_splat(bands, 36), type, i32x4.eq(depth, i32x4.splat(0))));
  }
}

/**
 * Lists in `out` the tiles that are more than `depth` below all four neighbours, and gives how many there are. It
 * searches a rectangle whose first index is `first`, in rows of `across` tiles.
 */
export function findPits(
  out: usize,
  surface: usize,
  across: i32,
  first: i32,
  width: i32,
  height: i32,
  depth: i32,
): i32 {
  const stride: usize = 4 * across;
  let end = out;
  for (let y = 0; y < height; y++) {
    for (let x = 0, i = first + y * across; x < width; x += 4, i += 4) {
      const at = surface + 4 * i;
      const beside = i32x4.min_s(v128.load(at - 4), v128.load(at + 4));
      const rim = i32x4.min_s(beside, i32x4.min_s(v128.load(at - stride), v128.load(at + stride)));
      const isPit = i32x4.gt_s(i32x4.sub(rim, v128.load(at)), i32x4.splat(depth));
      end = appendIndices(end, i, firstLanes(width - x, isPit, i32x4.splat(0)));
    }
  }
  return i32(end - out) >> 2;
}

/** Lists in `out` the tiles of dry rock under at most one unit of dirt, and gives how many there are. */
export function findOutcrops(out: usize, rock: usize, surface: usize, count: i32): i32 {
  const zero = i32x4.splat(0);
  let end = out;
  for (let i = 0; i < count; i += 4) {
    const height = v128.load(rock + 4 * i);
    const isThin = i32x4.le_s(i32x4.sub(v128.load(surface + 4 * i), height), i32x4.splat(1));
    end = appendIndices(end, i, firstLanes(count - i, v128.and(isThin, i32x4.ge_s(height, zero)), zero));
  }
  return i32(end - out) >> 2;
}
