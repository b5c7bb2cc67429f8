// map.png: the world from the south and above, lit from the west. Every length is in tiles or height units, so the
// shading is the same at any map size.
import { ramp } from "../base/colour.ts";
import { allocate } from "../grid/arena.ts";
import { blank, type Grid, indexIn, rowsOf } from "../grid/grid.ts";
import { type Layer, read } from "../grid/layer.ts";
import { grow, type Rect } from "../grid/rect.ts";
import type { Picture } from "../png/writer.ts";
import { NATURAL_COLOURS, WATER } from "../wurm/colours.ts";
import { heightOf, typeOf } from "../wurm/mesh.ts";
import { GROUND } from "../wurm/tiles.ts";

export interface ReliefJob {
  top: Layer<"i32">;
  /** No tile is higher. It bounds how far a hill can rise into the picture, or throw its shadow. */
  highest: number;
}

/** Height units in a tile's width. A tile is drawn a pixel higher for each. */
const TILE_WIDTH = 40;
/** Slopes are measured across one tile, for texture, and this far each way, for the form of the land. */
const BROAD = 3;
/** Toward the sun: west and up, and a little south so that the slopes which face the viewer are lit. */
const SUN = { x: -0.74, y: 0.08, z: 0.67 };
/** A shadow's edge sinks this much a tile, and is full this far below the edge. */
const SHADOW = { fall: 20, softness: 90 };
/** Sunlight is warm and the sky's light is cool; level ground in the sun gets about 1 of each channel. */
const SUNLIGHT = { red: 0.92, green: 0.86, blue: 0.7 };
const SKYLIGHT = { red: 0.42, green: 0.45, blue: 0.54 };
/** The sea floor shows through water down to this depth. */
const CLEAR_DEPTH = 70;
/** The floor's relief shades the water down to this depth. */
const SHADED_DEPTH = 300;

const CUT_FACE = 0x3d3229;
const LAND_COLOURS = Int32Array.from(NATURAL_COLOURS);
/** Indexed by depth / 4. */
const WATER_COLOURS = rampTable(WATER, 4);
/** Deep water in full sun: half of most maps. */
const OPEN_WATER = WATER_COLOURS.map((water) => underLight(water >> 16, water >> 8 & 255, water & 255, SUN.z, 1));
/** Grass is lush by the sea and dry on the heights. Indexed by height / 16. */
const GRASS_COLOURS = rampTable([[0, 0x6fa343], [450, 0x5c9139], [1100, 0x7c9645], [2200, 0x9a9a5c]], 16);

function rampTable(stops: Parameters<typeof ramp>[0], step: number): Int32Array {
  return new Int32Array(stops.at(-1)![0] / step + 1).map((_, i) => ramp(stops, step * i));
}

function entry(table: Int32Array, index: number): number {
  return table[Math.min(index, table.length - 1)];
}

/** The row of the picture at which a tile's top is drawn. Water is level. */
export function drawnRow(y: number, height: number): number {
  return y - ((height & ~(height >> 31)) / TILE_WIDTH | 0);
}

/** Writes, for one row, how much sun reaches each tile over the ground to its west: 0 to 1. */
function sunOnRow(words: Int32Array, start: number, sun: Float32Array, fall: number): void {
  for (let k = 0, edge = 0; k < sun.length; k++) {
    const height = Math.max(0, heightOf(words[start + k]));
    edge = Math.max(edge - fall, height);
    sun[k] = edge - height < SHADOW.softness ? 1 - (edge - height) / SHADOW.softness : 0;
  }
}

/** `run` is the width of a cell of the window, in height units. */
function lit({ data, width }: Grid<"i32">, i: number, sun: number, run: number): number {
  const height = heightOf(data[i]);
  const type = typeOf(data[i]);
  if (height <= -SHADED_DEPTH && sun === 1) return entry(OPEN_WATER, -height >> 2);
  const east = 0.3 * (heightOf(data[i + 1]) - heightOf(data[i - 1])) +
    0.6 / BROAD * (heightOf(data[i + BROAD]) - heightOf(data[i - BROAD]));
  const south = 0.3 * (heightOf(data[i + width]) - heightOf(data[i - width])) +
    0.6 / BROAD * (heightOf(data[i + BROAD * width]) - heightOf(data[i - BROAD * width]));
  const up = run / Math.sqrt(east * east + south * south + run * run);
  const facing = (SUN.z - (SUN.x * east + SUN.y * south) / run) * up;
  let direct = facing > 0 ? facing * (0.25 + 0.75 * sun) : 0;
  let sky = 0.7 + 0.3 * up;

  const ground = type === GROUND.grass && height > 0 ? entry(GRASS_COLOURS, height >> 4) : LAND_COLOURS[type];
  let red = ground >> 16;
  let green = ground >> 8 & 255;
  let blue = ground & 255;
  if (height < 0) {
    const water = entry(WATER_COLOURS, -height >> 2);
    const clarity = height > -CLEAR_DEPTH ? 0.45 * (1 + height / CLEAR_DEPTH) : 0;
    red = red * clarity + (water >> 16) * (1 - clarity);
    green = green * clarity + (water >> 8 & 255) * (1 - clarity);
    blue = blue * clarity + (water & 255) * (1 - clarity);
    const floor = height > -SHADED_DEPTH ? 0.3 * (1 + height / SHADED_DEPTH) : 0;
    direct = direct * floor + SUN.z * (0.6 + 0.4 * sun) * (1 - floor);
    sky = 1;
  }
  return underLight(red, green, blue, direct, sky);
}

function underLight(red: number, green: number, blue: number, direct: number, sky: number): number {
  return Math.min(255, red * (SUNLIGHT.red * direct + SKYLIGHT.red * sky) | 0) << 16 |
    Math.min(255, green * (SUNLIGHT.green * direct + SKYLIGHT.green * sky) | 0) << 8 |
    Math.min(255, blue * (SUNLIGHT.blue * direct + SKYLIGHT.blue * sky) | 0);
}

/** Rows are drawn from near to far, and each column keeps the highest row drawn so far: only what is above it shows. */
interface View {
  rect: Rect;
  pixels: Int32Array;
  horizon: Int32Array;
  /** For the row in hand, from the window's west edge. */
  sun: Float32Array;
}

function drawRow(window: Grid<"i32">, y: number, { rect, pixels, horizon, sun }: View): void {
  const { data } = window;
  const { width, y: top } = rect;
  const start = indexIn(window, rect.x, y);
  const west = rect.x - window.x;
  for (let k = 0, sunKnown = false; k < width; k++) {
    const row = Math.max(top, drawnRow(y, heightOf(data[start + k])));
    if (row >= horizon[k]) continue;
    if (!sunKnown) sunOnRow(data, start - west, sun, SHADOW.fall);
    sunKnown = true;
    const colour = lit(window, start + k, sun[west + k], TILE_WIDTH);
    for (let r = row; r < horizon[k]; r++) pixels[(r - top) * width + k] = colour;
    horizon[k] = row;
  }
}

/** Land on the map's last row, `y`, stands above the foot of the picture, and shows the earth under it. */
function drawCutFace(window: Grid<"i32">, y: number, { rect, pixels, horizon }: View): void {
  for (let k = 0; k < rect.width; k++) {
    const row = Math.max(rect.y, drawnRow(y, heightOf(window.data[indexIn(window, rect.x + k, y)])) + 1);
    for (; horizon[k] > row; horizon[k]--) pixels[(horizon[k] - 1 - rect.y) * rect.width + k] = CUT_FACE;
  }
}

/** `rect` with the ground that decides its light: its neighbours, and all that could cast a shadow on it. */
function readLighting({ top, highest }: ReliefJob, rect: Rect, fall: number): Grid<"i32"> {
  const reach = Math.ceil(Math.max(0, highest) / fall);
  const around = grow(rect, BROAD);
  return read(top, { ...around, x: around.x - reach, width: around.width + reach }, "nearest");
}

export const reliefPicture: Picture<ReliefJob> = {
  module: import.meta.url,
  name: "relief",
  format: "rgb",
  draw(job, rect) {
    const lift = -drawnRow(0, job.highest);
    const window = readLighting(job, { ...rect, height: rect.height + lift }, SHADOW.fall);
    const view: View = {
      rect,
      pixels: allocate("i32", rect.width * rect.height, true),
      horizon: allocate("i32", rect.width).fill(rect.y + rect.height),
      sun: allocate("f32", window.width - BROAD),
    };
    const nearest = Math.min(rect.y + rect.height + lift, job.top.height) - 1;
    if (nearest === job.top.height - 1) drawCutFace(window, nearest, view);
    for (let y = nearest; y >= rect.y; y--) drawRow(window, y, view);
    return view.pixels;
  },
};

/**
 * The same colours from straight above, so that each pixel is its own tile and no hill hides one. `spacing` is how
 * many tiles apart the cells of `top` are.
 */
export const overheadPicture: Picture<ReliefJob & { spacing: number }> = {
  module: import.meta.url,
  name: "overhead",
  format: "rgb",
  draw(job, rect) {
    // Slopes measured across many tiles come out gentle. Counting less than the whole distance keeps them in sight.
    const run = TILE_WIDTH * job.spacing ** 0.7;
    const fall = SHADOW.fall * job.spacing;
    const window = readLighting(job, rect, fall);
    const west = rect.x - window.x;
    const pixels = blank("i32", rect);
    const sun = allocate("f32", west + rect.width);
    for (const [row, y] of rowsOf(pixels)) {
      const start = indexIn(window, rect.x, y);
      sunOnRow(window.data, start - west, sun, fall);
      for (let k = 0; k < row.length; k++) row[k] = lit(window, start + k, sun[west + k], run);
    }
    return pixels.data;
  },
};
