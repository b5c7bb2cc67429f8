// map.png: the world from the south and above, lit from the west. Every length is in tiles or height units, so the
// shading is the same at any map size. The light is in assembly/lighting.ts, and the rows in assembly/relief.ts.
import { inKernelMemory, kernels } from "../grid/kernels.ts";
import { view } from "../grid/arena.ts";
import { crop, type Grid, indexIn } from "../grid/grid.ts";
import { holding, type Layer, read } from "../grid/layer.ts";
import { grow, type Rect } from "../grid/rect.ts";
import type { Picture } from "../png/writer.ts";
import { heightOf } from "../wurm/mesh.ts";
import { GRASS_COLOURS, TYPE_COLOURS, WATER_COLOURS } from "./sunlight.ts";

interface ReliefJob {
  top: Layer<"i32">;
  /** No tile is higher. It bounds how far a hill can rise into the picture, or throw its shadow. */
  highest: number;
}

/** Height units in a tile's width. A tile is drawn a pixel higher for each. */
const TILE_WIDTH = 40;

const CUT_FACE = 0x3d3229;

/** The row of the picture at which a tile's top is drawn. Water is level. */
export function drawnRow(y: number, height: number): number {
  return y - ((height & ~(height >> 31)) / TILE_WIDTH | 0);
}

/** A shadow's edge sinks this much a tile. */
const SHADOW_FALL = 20;
/** How far the light looks around a tile, and a vector past the end of its row. */
const MARGIN = 6;

/** The three tables of assembly/lighting.ts, end to end. */
const TABLES = Int32Array.from([...TYPE_COLOURS, ...GRASS_COLOURS, ...WATER_COLOURS]);

/** `rect` with the ground that decides its light: its neighbours, and all that could cast a shadow on it. */
function lightingWindow({ highest }: ReliefJob, rect: Rect, fall: number): Rect {
  const reach = Math.ceil(Math.max(0, highest) / fall);
  const around = grow(rect, MARGIN);
  return { ...around, x: around.x - reach, width: around.width + reach };
}

/** A cliff that faces north is drawn up to this many pixels above its brink. */
const CLIFF_LIP = 2;

/** Ground to the south of a rectangle can rise into it. */
function obliqueWindow(job: ReliefJob, rect: Rect): Rect {
  const rise = CLIFF_LIP - drawnRow(0, job.highest);
  return lightingWindow(job, { ...rect, height: rect.height + rise }, SHADOW_FALL);
}

/** What both kernels take first, for a row of the map: where it is, and what is west of it. */
type RowPlace = [row: number, stride: number, west: number, width: number];

/** Gives the pixels of `rect` that `draw` leaves in the kernels' memory, where rows are whole vectors. */
function drawn(
  window: Grid<"i32">,
  rect: Rect,
  draw: (placeOf: (y: number) => RowPlace, at: Record<"tables" | "shades" | "pixels" | "horizon", number>) => void,
): Int32Array {
  const width = 4 * Math.ceil(rect.width / 4);
  const west = rect.x - window.x;
  const buffers = [window.data, TABLES, width, width * rect.height, width];
  return inKernelMemory(buffers, ([words, tables, shades, pixels, horizon]) => {
    kernels.prepareOpenWater(tables);
    const placeOf = (y: number): RowPlace => [words + 4 * indexIn(window, rect.x, y), 4 * window.width, west, width];
    draw(placeOf, { tables, shades, pixels, horizon });
    return crop({ ...rect, width, data: view("i32", kernels.memory.buffer, pixels, width * rect.height) }, rect).data;
  });
}

/** Land on the map's last row, `y`, stands above the foot of the picture, and shows the earth under it. */
function drawCutFace(window: Grid<"i32">, y: number, rect: Rect, pixels: Int32Array, horizon: Int32Array): void {
  for (let k = 0; k < rect.width; k++) {
    const row = Math.max(0, drawnRow(y, heightOf(window.data[indexIn(window, rect.x + k, y)])) + 1 - rect.y);
    for (; horizon[k] > row; horizon[k]--) pixels[(horizon[k] - 1) * horizon.length + k] = CUT_FACE;
  }
}

export const reliefPicture: Picture<ReliefJob> = {
  module: import.meta.url,
  name: "relief",
  format: "rgb",
  gather: (job, rect) => ({ ...job, top: holding(job.top, obliqueWindow(job, rect)) }),
  draw(job, rect) {
    const window = read(job.top, obliqueWindow(job, rect), "nearest");
    const nearest = Math.min(window.y + window.height - MARGIN, job.top.height) - 1;
    return drawn(window, rect, (placeOf, { tables, shades, pixels, horizon }) => {
      const { buffer } = kernels.memory;
      const [, , , width] = placeOf(nearest);
      const highest = view("i32", buffer, horizon, width).fill(rect.height);
      if (nearest === job.top.height - 1) drawCutFace(window, nearest, rect, view("i32", buffer, pixels), highest);
      for (let y = nearest; y >= rect.y; y--) {
        kernels.drawOblique(...placeOf(y), SHADOW_FALL, TILE_WIDTH, tables, shades, pixels, horizon, y - rect.y);
      }
    });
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
    const fall = SHADOW_FALL * job.spacing;
    const window = read(job.top, lightingWindow(job, rect, fall), "nearest");
    return drawn(window, rect, (placeOf, { tables, shades, pixels }) => {
      for (let row = 0; row < rect.height; row++) {
        const place = placeOf(rect.y + row);
        kernels.drawOverhead(...place, fall, run, tables, shades, pixels + 4 * row * place[3]);
      }
    });
  },
};
