// The CPU kernel of shaders/gullies.wgsl. A vector's four tiles are always in one cell of the lattice.
import { divided } from "./lanes";
import { randomBits } from "./random";

let stripes = i32x4.splat(0), softness = i32x4.splat(0);

/** Takes the constants that the shader is given. */
export function prepareGullies(stripesInCell: i32, forkSoftness: i32): void {
  stripes = i32x4.splat(stripesInCell);
  softness = i32x4.splat(forkSoftness);
}

function times256ths(a: v128, b: v128): v128 {
  return i32x4.shr_s(i32x4.mul(a, b), 8);
}

function within(value: v128, limit: v128): v128 {
  return i32x4.max_s(i32x4.neg(limit), i32x4.min_s(value, limit));
}

function zigzag(phase: v128): v128 {
  return i32x4.sub(i32x4.abs(i32x4.sub(v128.and(phase, i32x4.splat(1023)), i32x4.splat(512))), i32x4.splat(256));
}

/** From about −256 to 256, for the four tiles from (x, y). */
function waveAt(x: i32, y: i32, key: i32, bits: i32, acrossX: v128, acrossY: v128): v128 {
  const last = (1 << bits) - 1;
  const offsetX = i32x4.add(i32x4.splat(x & last), i32x4(0, 1, 2, 3)), offsetY = y & last;
  const towardX = i32x4.shr_s(i32x4.shl(offsetX, 8), bits), towardY = (offsetY << 8) >> bits;
  // Two waves a quarter turn apart, so that the blend of the corners can be brought back to full strength.
  let cosine = i32x4.splat(0), sine = cosine;
  for (let corner = 0; corner < 4; corner++) {
    const stepX = corner >> 1, stepY = corner & 1;
    const hash = randomBits(key, (x >> bits) + stepX, (y >> bits) + stepY);
    const nearX = stepX ? towardX : i32x4.sub(i32x4.splat(256), towardX);
    const weight = times256ths(nearX, i32x4.splat((stepY ? towardY : 256 - towardY) * (hash >> 23)));
    const way = i32x4.add(
      i32x4.mul(i32x4.sub(offsetX, i32x4.splat(stepX << bits)), acrossX),
      i32x4.mul(i32x4.splat(offsetY - (stepY << bits)), acrossY),
    );
    const phase = i32x4.add(i32x4.shr_s(way, bits), i32x4.splat(hash));
    cosine = i32x4.add(cosine, i32x4.mul(weight, zigzag(phase)));
    sine = i32x4.add(sine, i32x4.mul(weight, zigzag(i32x4.add(phase, i32x4.splat(256)))));
  }
  return divided(cosine, i32x4.add(i32x4.shr_s(i32x4.add(i32x4.abs(cosine), i32x4.abs(sine)), 8), softness));
}

/** Cuts one octave into a window at (`left`, `top`). `scratch` is two rows, each with a lattice cell more at both ends. */
export function cutGullyOctave(
  out: usize,
  rock: usize,
  scratch: usize,
  left: i32,
  top: i32,
  width: i32,
  height: i32,
  key: i32,
  bits: i32,
  water: i32,
  depth: i32,
  least: i32,
  most: i32,
): void {
  const side = 1 << bits, reach = side >> 2;
  const row = scratch + 4 * side, result = row + 4 * (width + 2 * side);
  for (let y = 0; y < height; y++) {
    const above = rock + 4 * width * max(0, y - reach), below = rock + 4 * width * min(height - 1, y + reach);
    memory.copy(row, rock + 4 * width * y, 4 * width);
    memory.copy(result, row, 4 * width);
    for (let k = 1; k <= reach; k++) {
      store<i32>(row - 4 * k, load<i32>(row));
      store<i32>(row + 4 * (width - 1 + k), load<i32>(row + 4 * (width - 1)));
    }
    for (let k = -(left & 3); k < width; k += 4) {
      const own = v128.load(row + 4 * k);
      const isDry = i32x4.gt_s(own, i32x4.splat(water));
      if (!v128.any_true(isDry)) continue;
      const north = v128.load(above + 4 * k), south = v128.load(below + 4 * k);
      const west = v128.load(row + 4 * (k - reach)), east = v128.load(row + 4 * (k + reach));
      const fallX = i32x4.sub(east, west), fallY = i32x4.sub(south, north);
      const longer = i32x4.max_s(i32x4.abs(fallX), i32x4.abs(fallY));
      const shorter = i32x4.min_s(i32x4.abs(fallX), i32x4.abs(fallY));
      // Its length to within 3%.
      const drop = i32x4.max_s(longer, i32x4.add(i32x4.sub(longer, i32x4.shr_s(longer, 3)), i32x4.shr_s(shorter, 1)));
      const isCut = v128.and(isDry, i32x4.gt_s(drop, i32x4.splat(least)));
      if (!v128.any_true(isCut)) continue;

      const unit = i32x4.add(i32x4.shr_s(drop, 4), i32x4.splat(1));
      const acrossX = i32x4.mul(divided(i32x4.shl(i32x4.neg(fallY), 4), unit), stripes);
      const acrossY = i32x4.mul(divided(i32x4.shl(fallX, 4), unit), stripes);
      const wave = waveAt(left + k, top + y, key, bits, acrossX, acrossY);

      // Beside a crest it only cuts, and beside a stream it only builds, so that both stay sharp and no stream is dammed.
      const bulge = i32x4.sub(i32x4.shl(own, 2), i32x4.add(i32x4.add(north, south), i32x4.add(west, east)));
      const bend = within(divided(i32x4.shl(bulge, 3), unit), i32x4.splat(128));
      const share = i32x4.sub(times256ths(wave, i32x4.sub(i32x4.splat(256), i32x4.abs(bend))), bend);
      const counted = i32x4.min_s(i32x4.sub(drop, i32x4.splat(least)), i32x4.splat(most));
      const change = times256ths(times256ths(counted, i32x4.splat(depth)), share);
      const room = i32x4.shr_s(i32x4.sub(own, i32x4.splat(water)), 1);
      v128.store(result + 4 * k, i32x4.add(own, v128.and(within(change, room), isCut)));
    }
    memory.copy(out + 4 * width * y, result, 4 * width);
  }
}
