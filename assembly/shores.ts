// The profiles of cliffs, coves, stacks, beaches and spits. Each changes the block of block.ts, and its arrays cover that.
// `ways` are tiles inland, `shares` say how much of that kind of shore a place has, and `room` how far the sea floor may
// be built up. A sea cliff, from the side:
//
//                    .-~~~~--..__        the lift, on top of the old ground
//                   /|      __..--
//                  | :  _.-'
//     ~~~~~~~~~~~~~| .-'                 the face is cut back from the old shore
//          _,------'.'
//     __.-'  platform
import {
  BEACH_INLAND,
  BEACH_SEAWARD,
  CLIFF_INLAND,
  CLIFF_SEAWARD,
  COVE_FADE,
  FLANK,
  liftAt,
  STRAND,
} from "../src/terrain/coasts/profile.ts";
import { dirtAt, height, left, setGround, soil, spacing, surfaceAt, top, toward, width } from "./block";
import { floatAt, greater, lesser, noiseAt, smoothstep } from "./cells";
import { randomBits } from "./random";

/** The height of the rock in front of a cliff. No boat floats over it, but one can wade. */
const PLATFORM = -4.0;
/** The rise a tile of a face, and how much that varies. */
const FACE = 104.0, FACE_SWING = 44.0;

function isCut(way: f64, share: f64): bool {
  return share > 0 && way > -CLIFF_SEAWARD && way < CLIFF_INLAND;
}

/** The three noises have waves of about 50, 16 and 6 tiles. The cliffs are `usually` so high. */
export function cutCliffs(
  ways: usize,
  shares: usize,
  room: usize,
  longs: usize,
  middles: usize,
  shorts: usize,
  usually: f64,
): void {
  for (let i = 0; i < width * height; i++) {
    const way = floatAt(ways, i), share = lesser(1, floatAt(shares, i));
    if (!isCut(way, share)) continue;
    const long = noiseAt(longs, i), middle = noiseAt(middles, i), short = noiseAt(shorts, i);
    const before = surfaceAt(i), dirt = dirtAt(i);
    // The zeros of the noise are weak seams, which the sea has cut into clefts.
    const cleft = smoothstep(0.3, 0, abs(middle));
    const fromFoot = way - share * (2 + 3 * long + 2.6 * cleft + 0.9 * short);

    let surface: f64, cover: f64;
    if (fromFoot < 0) {
      const brink = -fromFoot - share * (4.5 + 4 * long + 2 * middle);
      const platform = PLATFORM + 1.5 * short - (brink > 0 ? brink * (3 + brink) : 0);
      surface = before > PLATFORM ? lesser(platform, -1) : greater(before, platform);
      cover = platform > before || before > PLATFORM ? 0 : dirt;
    } else {
      const uneven = 1 - 0.33 * long + 0.06 * middle;
      const lift = liftAt(way, usually) * share * uneven * smoothstep(3 * usually, usually, before);
      const steep = FACE + FACE_SWING * middle;
      const face = PLATFORM + steep * fromFoot, crest = greater(before, 0) + lift;
      surface = lesser(face, crest);
      // The brink is bare too, or grass would hang down the face.
      cover = dirt * smoothstep(1.7 * steep, 3 * steep, face - crest);
    }
    const weight = smoothstep(0.04, 0.35, share);
    setGround(i, toward(i, surface, weight, floatAt(room, i)), weight < 0.6 ? dirt : cover);
  }
}

/** Cuts a `Cove` of src/terrain/coasts/coves.ts through the cliffs. It starts wherever the shore turns out to be. */
export function cutCove(
  ways: usize,
  shares: usize,
  roughs: usize,
  x: f64,
  y: f64,
  inlandX: f64,
  inlandY: f64,
  length: f64,
  bend: f64,
  slack: f64,
  grade: f64,
): void {
  for (let i = 0; i < width * height; i++) {
    const way = floatAt(ways, i);
    if (!isCut(way, floatAt(shares, i))) continue;
    const east = left + i % width * spacing - x, south = top + i / width * spacing - y;
    const along = east * inlandX + south * inlandY;
    const aside = south * inlandX - east * inlandY - bend * smoothstep(8, length, along);
    const rough = noiseAt(roughs, i);
    const halfWidth = 2.5 + 6 * smoothstep(14, -4, way);
    const beyondEnds = greater(along - length - 2 * slack, -along - 12 - slack);
    const side = greater(greater(0, abs(aside) - halfWidth - 0.8 * rough), beyondEnds);
    if (side >= COVE_FADE) continue;

    const wall = side * (5 + 1.2 * side) * (1 + 0.3 * rough) * COVE_FADE / (COVE_FADE - side);
    const run = greater(way, along - slack);
    const bed = run < STRAND ? 2.5 * run : 2.5 * STRAND + grade * (run - STRAND);
    const ceiling = greater(PLATFORM, bed + wall);
    if (ceiling < surfaceAt(i)) setGround(i, ceiling, ceiling < 0 ? 0 : 0.6 * soil * smoothstep(150, 20, wall));
  }
}

/** Raises a stack at (`x`, `y`), with its apron of rock, within `reach` tiles. It is longer along its grain. */
export function raiseStack(
  x: i32,
  y: i32,
  reach: i32,
  radius: f64,
  tall: f64,
  grainX: f64,
  grainY: f64,
  key: i32,
): void {
  for (let row = max(top, y - reach); row <= min(top + height - 1, y + reach); row++) {
    for (let column = max(left, x - reach); column <= min(left + width - 1, x + reach); column++) {
      const along = 0.8 * ((column - x) * grainX + (row - y) * grainY);
      const across = 1.15 * ((row - y) * grainX - (column - x) * grainY);
      const rough = f64(randomBits(key, column, row)) / 2147483648 - 0.5;
      const inside = radius - sqrt(along * along + across * across) + 0.7 * rough;
      const apron = lesser(0, inside + 1);
      const crest = tall * (1 + 0.03 * along + 0.05 * rough);
      const wall = (0.45 + 0.2 * rough) * tall * (inside + 0.3);
      const surface = inside > 0 ? lesser(crest, wall) : PLATFORM - 12 * apron * apron;
      const i = (row - top) * width + column - left;
      if (surface > surfaceAt(i)) setGround(i, surface, inside > 2.8 ? 8 : 0);
    }
  }
}

/** The height of a beach's back, the range of the tiles from there to the water, and its fall a tile under the water. */
const BACK = 16.0, NARROWEST = 6.5, WIDEST = 16.0, FALL = 2.0;

/** A beach is a smooth ramp of deep sand, which runs on under the water. `widths` is noise. */
export function layBeaches(ways: usize, shares: usize, room: usize, widths: usize): void {
  for (let i = 0; i < width * height; i++) {
    const way = floatAt(ways, i), share = floatAt(shares, i);
    if (share <= 0 || way <= -BEACH_SEAWARD || way >= BEACH_INLAND) continue;
    const breadth = NARROWEST + (WIDEST - NARROWEST) * smoothstep(-0.5, 0.9, noiseAt(widths, i));
    const weight = smoothstep(0, 0.7, share) *
      (way < 0 ? smoothstep(-BEACH_SEAWARD, -8, way) : smoothstep(breadth + 20, breadth - 1, way));
    const sand = way < 0 ? way * (FALL - 0.06 * way) : BACK * way / breadth;
    setGround(i, toward(i, sand, weight, floatAt(room, i)), greater(dirtAt(i), weight * soil));
  }
}

/** A spit stands so high at the most, and rises so much a tile. */
const CREST = 15.0, RISE = 2.4;

/** `depths` are each tile's way inside a spit. Its flanks steepen until they meet any sea floor. */
export function laySpits(depths: usize): void {
  for (let i = 0; i < width * height; i++) {
    const depth = floatAt(depths, i);
    if (depth <= -FLANK) continue;
    const before = surfaceAt(i);
    const sand = depth > 0 ? lesser(CREST, RISE * depth) : depth * (1.6 + 0.035 * depth * depth);
    // The rock stays where it was, so a spit can be dredged.
    if (sand > before) setGround(i, sand, dirtAt(i) + sand - before);
  }
}
