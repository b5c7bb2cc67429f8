// One row of a lit picture. `row` is its first word in a window that reaches `west` tiles farther that way, for the
// ground that could cast a shadow on it.
import { highestLane } from "./lanes";
import { BROAD, facesAt, levelsAt, lit } from "./lighting";

/** A face that is turned away gains a pixel for each time that it falls this far, up to MOST_GAINED. */
const FALL_FOR_PIXEL: i32 = 128;
const MOST_GAINED: i32 = 2;
/** Which of 32 beds of rock, each a pixel thick, are the darker ones. */
const DARK_BEDS: u32 = 0x92c9_48a5;

/** Writes how far each tile is below the edge of the shadow from the ground to its west. Water is level. */
function castShadows(row: usize, west: i32, width: i32, fall: i32, shades: usize): void {
  for (let x = -west, edge = 0; x < width; x++) {
    const height = max(0, i32(load<i16>(row + 4 * x)));
    edge = max(edge - fall, height);
    store<i32>(shades + 4 * max(0, x), edge - height);
  }
}

/** From straight above. */
export function drawOverhead(
  row: usize,
  stride: usize,
  west: i32,
  width: i32,
  fall: i32,
  run: f32,
  tables: usize,
  shades: usize,
  pixels: usize,
): void {
  castShadows(row, west, width, fall, shades);
  for (let x: usize = 0; x < usize(4 * width); x += 16) {
    v128.store(pixels + x, lit(row + x, stride, v128.load(shades + x), tables, run));
  }
}

/**
 * The heights at which four tiles are drawn. A face that falls to the north would be hidden by its own brink, so it is
 * drawn as high as that, and shows beyond it as it would from straight above.
 */
function shownHeights(at: usize, stride: usize, faces: v128, tileWidth: i32): v128 {
  const own = levelsAt(at);
  let brink = own;
  for (let k = 1; k <= BROAD; k++) brink = i32x4.max_s(brink, levelsAt(at + k * stride));
  const fall = v128.and(i32x4.sub(brink, own), faces);
  const gained = i32x4.min_s(i32x4.shr_u(fall, ctz(FALL_FOR_PIXEL)), i32x4.splat(MOST_GAINED));
  return i32x4.add(i32x4.add(own, fall), i32x4.mul(gained, i32x4.splat(tileWidth)));
}

/**
 * From the south and above: a tile of row `y` is drawn a pixel higher for each `tileWidth` of its height. Rows come from
 * near to far, and `horizon` has each column's highest pixel so far: only what is above that shows. `width` is a
 * multiple of four.
 */
export function drawOblique(
  row: usize,
  stride: usize,
  west: i32,
  width: i32,
  fall: i32,
  tileWidth: i32,
  tables: usize,
  shades: usize,
  pixels: usize,
  horizon: usize,
  y: i32,
): void {
  const zero = i32x4.splat(0);
  const pitch: usize = 4 * width;
  let shadowsKnown = false;
  for (let x: usize = 0; x < pitch; x += 16) {
    const faces = facesAt(row + x, stride);
    const heights = v128.any_true(faces) ? shownHeights(row + x, stride, faces, tileWidth) : levelsAt(row + x);
    const lifts = f32x4.div(f32x4.convert_i32x4_s(heights), f32x4.splat(f32(tileWidth)));
    const tops = i32x4.max_s(i32x4.sub(i32x4.splat(y), i32x4.trunc_sat_f32x4_s(lifts)), zero);
    const bottoms = v128.load(horizon + x);
    const showing = i32x4.lt_s(tops, bottoms);
    if (!v128.any_true(showing)) continue;
    if (!shadowsKnown) castShadows(row, west, width, fall, shades);
    shadowsKnown = true;

    const colours = lit(row + x, stride, v128.load(shades + x), tables, f32(tileWidth));
    const darker = i8x16.sub(colours, v128.and(faces, i8x16.shr_u(colours, 3)));
    v128.store(horizon + x, i32x4.min_s(tops, bottoms));
    // Whatever is painted above a column's own top is painted again by the rows behind it.
    const last = highestLane(v128.and(bottoms, showing));
    for (let at = -highestLane(i32x4.neg(v128.bitselect(tops, i32x4.splat(last), showing))); at < last; at++) {
      const pixel = pixels + at * pitch + x;
      const bed = (DARK_BEDS >> (y - at)) & 1 ? darker : colours;
      v128.store(pixel, v128.bitselect(bed, v128.load(pixel), i32x4.lt_s(i32x4.splat(at), bottoms)));
    }
  }
}
