// What covers a world, on a plan that is small enough to hold whatever the world's size.
import { withArena } from "../grid/arena.ts";
import { distanceField } from "../grid/distance.ts";
import { spreadFrom } from "../grid/flood.ts";
import { type Layer, subsample } from "../grid/layer.ts";
import type { Size } from "../grid/rect.ts";
import { heightOf, typeOf } from "../wurm/mesh.ts";
import { GROUND, IS_PAVING, IS_TREE } from "../wurm/tiles.ts";
import type { Stepwise } from "./samples.ts";

const WATERS = ["sea", "lake", "river"] as const;
const COVERS = ["beach", "marsh", "grassland", "forest", "steppe", "desert", "tundra", "snow"] as const;
const RELIEFS = ["hills", "mountains", "peaks"] as const;
const SETTLEMENTS = ["farmland", "town"] as const;

export const TERRAINS = [...WATERS, ...COVERS, ...RELIEFS, ...SETTLEMENTS] as const;

/** What a hex of a world is mostly covered by. */
export type HexTerrain = typeof TERRAINS[number];

/** Each terrain's place in TERRAINS. */
export const TERRAIN = Object.fromEntries(TERRAINS.map((name, n) => [name, n])) as Record<HexTerrain, number>;

export function isWater(terrain: number): boolean {
  return terrain < WATERS.length;
}

/** Trees are forest and paving is town. Whatever else is not listed is grassland. Bare rock stands for mountains. */
const GROUND_OF_TERRAIN: Partial<Record<HexTerrain, (keyof typeof GROUND)[]>> = {
  marsh: ["marsh", "peat", "tar", "reed"],
  steppe: ["steppe"],
  desert: ["sand"],
  tundra: ["tundra"],
  snow: ["snow"],
  mountains: ["rock", "cliff", "gravel", "lava"],
  farmland: ["field", "field2"],
};

const TERRAIN_OF_TYPE = IS_TREE.map((isTree, type) => {
  const listed = TERRAINS.findIndex((terrain) => GROUND_OF_TERRAIN[terrain]?.some((name) => GROUND[name] === type));
  return listed >= 0 ? listed : TERRAIN[isTree ? "forest" : IS_PAVING[type] ? "town" : "grassland"];
});

export interface Cover extends Size {
  /** The world's tiles from one cell to the next. */
  spacing: number;
  /** Above the water. */
  heights: Int16Array;
  /** Places in TERRAINS. No cell is hills or peaks, which only a whole hex can be. */
  terrain: Uint8Array;
}

/** A world's surface, of which `top` may hold only every `spacing`th tile. */
export interface Ground {
  top: Layer;
  spacing: number;
  seaLevel: number;
}

/** The most cells a side: at the most hexes, each still has a few. */
const PLAN_SIDE = 1024;
/** The plan, and the distances and floods over it. */
export const COVER_BYTES = 32 * PLAN_SIDE ** 2;
const BAND_ROWS = 16;

/** Sand is a beach so many tiles from the water, and so high above it. */
const BEACH = { tiles: 40, height: 50 };
/** Marsh and reeds stand in water this deep, and are not a lake for that. */
const WADING_DEPTH = 12;

export function* coverOf({ top, spacing, seaLevel }: Ground): Stepwise<Cover> {
  const stride = Math.ceil(Math.max(top.width, top.height) / PLAN_SIDE);
  const placesAlong = (side: number): Int32Array => new Int32Array(Math.ceil(side / stride)).map((_, i) => i * stride);
  const columns = placesAlong(top.width), rows = placesAlong(top.height);
  const width = columns.length, height = rows.length;
  const heights = new Int16Array(width * height), terrain = new Uint8Array(width * height);

  for (let y = 0; y < height; y += BAND_ROWS) {
    const band = rows.subarray(y, y + BAND_ROWS);
    withArena(() =>
      subsample(top, columns, band).forEach((word, i) => {
        const above = heightOf(word) - seaLevel;
        const own = TERRAIN_OF_TYPE[typeOf(word)];
        heights[y * width + i] = Math.min(Math.max(0, above), 32767);
        terrain[y * width + i] = above < (own === TERRAIN.marsh ? -WADING_DEPTH : 0) ? TERRAIN.sea : own;
      })
    );
    yield band.length / height;
  }
  const cover = { width, height, spacing: spacing * stride, heights, terrain };
  markBeaches(cover);
  markInlandWater(cover);
  return cover;
}

function markBeaches(cover: Cover): void {
  const { heights, terrain, spacing } = cover;
  const reach = Math.max(2, BEACH.tiles / spacing);
  const toWater = distanceField(cover, (i) => isWater(terrain[i]), reach + 1);
  for (let i = 0; i < terrain.length; i++) {
    if (terrain[i] === TERRAIN.desert && toWater[i] <= reach && heights[i] <= BEACH.height) terrain[i] = TERRAIN.beach;
  }
}

/**
 * A world has one water level, and rivers join most lakes to the sea. So open water, which is farther from land than
 * any of a river is, decides: it is sea if it reaches the map's edge, and otherwise a lake. Each has its shallows too.
 */
function markInlandWater(cover: Cover): void {
  const { width, height, terrain, spacing } = cover;
  // In tiles. The styles' rivers grow with the root of the map's side.
  const offshore = Math.sqrt(Math.max(width, height) * spacing) / 4;
  const reach = Math.max(2, offshore / spacing);
  const toLand = distanceField(cover, (i) => !isWater(terrain[i]), reach + 1);
  const isOpen = (i: number): boolean => toLand[i] > reach;
  const shore = edgeCells(cover).filter((i) => isWater(terrain[i]));
  const openSea = spreadFrom(cover, shore, isOpen);

  const shallows = 3 * reach;
  const toSea = distanceField(cover, (i) => openSea[i] === 1, shallows + 1);
  const toLake = distanceField(cover, (i) => isOpen(i) && !openSea[i], shallows + 1);
  const sea = spreadFrom(cover, shore, (i) => isWater(terrain[i]) && toSea[i] <= Math.min(shallows, toLake[i]));
  // Narrow water that does not lead to the sea is a pond.
  const linked = spreadFrom(cover, shore, (i) => isWater(terrain[i]));
  for (let i = 0; i < terrain.length; i++) {
    if (!isWater(terrain[i]) || sea[i]) continue;
    terrain[i] = linked[i] && toLake[i] > shallows ? TERRAIN.river : TERRAIN.lake;
  }
}

function edgeCells({ width, height }: Size): number[] {
  const cells: number[] = [];
  for (let x = 0; x < width; x++) cells.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) cells.push(y * width, (y + 1) * width - 1);
  return cells;
}
