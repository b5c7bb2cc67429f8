// Flat ground, and the places on it where a player could arrive.
import { inBands } from "../../grid/arena.ts";
import { type Grid, indexIn, unfilled } from "../../grid/grid.ts";
import { fillInKernel, kernels } from "../../grid/kernels.ts";
import { grow, overlap, type Rect, type Spot, square, whole } from "../../grid/rect.ts";
import { ARRIVAL_BAND } from "../../wurm/checks.ts";
import { heightOf, typeOf } from "../../wurm/mesh.ts";
import { GROUND, IS_PLANT, typeSet } from "../../wurm/tiles.ts";

/** Easy going: on a steeper slope riders regain no stamina. Walkers slip above 24, and carts stop above 40. */
export const FLAT_SLOPE = 20;
/** A site is the middle of a square of flat, firm tiles, which reaches this far from it. */
export const PAD_REACH = 2;
export const PAD_SIDE = 2 * PAD_REACH + 1;
/** Only every fourth tile of every fourth row is tried. Ground with room to settle has pads to spare. */
const SITE_SPACING = 4;
/** Half a metre keeps the waves off a player's feet. */
export const LOWEST_SITE = 5;

/** Stands for the slope of a wet or steep tile. One of these outweighs a whole pad of flat ones. */
export const UNFIT = FLAT_SLOPE * PAD_SIDE * PAD_SIDE + 1;

const TREACHEROUS: number[] = [GROUND.hole, GROUND.lava, GROUND.marsh, GROUND.tar, GROUND.cliff];
export const IS_FIRM = typeSet(({ kind, name }, id) =>
  kind !== "cave" && !TREACHEROUS.includes(id) && !/door/.test(name)
);

export interface SpawnSite extends Spot {
  /** The mean slope of its pad. */
  slope: number;
}

/** The steepest side of each flat, dry tile, and UNFIT for the rest. The last row and column lack corners. */
export function slopesOf(top: Grid<"i32">): Grid<"u16"> {
  const slopes = unfilled("u16", top);
  const { width } = top;
  slopes.data.fill(UNFIT, -width);
  inBands({ ...whole(top), height: top.height - 1 }, ({ height }, first) => {
    fillInKernel(
      [slopes.data.subarray(first, first + height * width)],
      [top.data.subarray(first, first + (height + 1) * width)],
      ([out, words]) => kernels.measureSlopes(out, words, width, height, FLAT_SLOPE, UNFIT),
    );
  });
  return slopes;
}

/**
 * The flattest site in a cell, if it has any; of equals, the first in reading order.
 * `top` and `slopes` are as wide as the map, and reach a pad's length beyond the cell.
 */
export function flattestSite(top: Grid<"i32">, slopes: Grid<"u16">, cell: Rect): SpawnSite | undefined {
  const area = overlap(cell, grow(whole(square(top.width)), -ARRIVAL_BAND));
  let site: SpawnSite | undefined;
  let least = UNFIT;
  for (let y = area.y; y < area.y + area.height; y += SITE_SPACING) {
    for (let x = area.x; x < area.x + area.width; x += SITE_SPACING) {
      const i = indexIn(top, x, y);
      const height = heightOf(top.data[i]);
      if (height < LOWEST_SITE || IS_PLANT[typeOf(top.data[i])]) continue;
      const sum = padSlopes(top.data, slopes.data, top.width, i, least);
      if (sum >= least) continue;
      least = sum;
      site = { x, y, height, slope: sum / (PAD_SIDE * PAD_SIDE) };
    }
  }
  return site;
}

/** Adds up the slopes of the pad around a tile, giving up once they reach `limit`. */
function padSlopes(words: Int32Array, slopes: Uint16Array, width: number, middle: number, limit: number): number {
  let sum = 0;
  for (let row = -PAD_REACH; row <= PAD_REACH && sum < limit; row++) {
    for (let i = middle + row * width - PAD_REACH, end = i + PAD_SIDE; i < end; i++) {
      sum += IS_FIRM[typeOf(words[i])] ? slopes[i] : UNFIT;
    }
  }
  return sum;
}
