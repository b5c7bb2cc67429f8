// The ground as the dirt step leaves it, in the mesh's own units, before any biome rule is applied.
import { allocate } from "../grid/arena.ts";
import { type Grid, indexIn } from "../grid/grid.ts";
import { fillInKernel, kernels, listInKernel } from "../grid/kernels.ts";
import { isAnyAbove } from "../grid/range.ts";
import { grow, overlap, type Rect } from "../grid/rect.ts";
import { ROCK_UNIT } from "../heights/units.ts";
import type { Only } from "../settings/table.ts";
import { GROUND } from "../wurm/tiles.ts";

export const GROUND_SETTINGS = ["waterHeight", "tundraHeight", "snowHeight"] as const;
export type GroundSettings = Only<typeof GROUND_SETTINGS>;

/** The heights and tile types of one window of the map. Heights count from the water line. */
export interface Ground extends Rect {
  /** Tiles from one sample to the next. It is 1 except in a sketch. */
  spacing: number;
  rock: Int32Array;
  surface: Int32Array;
  types: Uint8Array;
  /** The data byte that each tile has if it ends as grass: see `grassData`. */
  grass: Uint8Array;
  /** The paint file's type for each tile, or 0. */
  paint?: Uint8Array;
  /** 1 for each tile that took its paint before the biomes grew. */
  painted?: Uint8Array;
  /** From 0 to 1 on a river's flood plain. */
  damp?: Float32Array;
}

const BAND_TYPES = [GROUND.dirt, GROUND.grass, GROUND.tundra, GROUND.packedDirt, GROUND.snow, GROUND.rock];
const PACKED_SHARE = 0.66;
/** Below this, the sea floor is plain dirt. */
export const SHALLOWS = -200;
export const SHALLOWEST_MARSH = -7;
const HOLE = { depth: 10, soilAround: 5, filledPercent: 95 };

export const MEDIUM_GRASS = 1;
/** The data byte of lava that never cools, though it still spreads. Until it is saved, it is held in `Ground.grass`. */
export const UNCOOLING_LAVA = 255;

/** `growth` runs from 0 for short to 3 for wild. `flower` is 0 for none, or 1 to 7. */
export function grassData(growth: number, flower: number): number {
  return (growth << 6) | flower;
}

/** The flower for a random number from 0 to 1, where `share` of the grass has one. */
export function flowerOf(random: number, share: number): number {
  // A product, because a branch on a random number is often mispredicted.
  return +(random < share) * (1 + (7 * random / (share || 1) | 0));
}

/** Gives each tile its type by its height. Tiles off the map must come with no dirt, and so are rock. */
export function groundOf(rock: Grid<"i32">, dirt: Int32Array, settings: GroundSettings, spacing = 1): Ground {
  const { x, y, width, height } = rock;
  const count = width * height;
  const ground: Ground = {
    x,
    y,
    width,
    height,
    spacing,
    rock: allocate("i32", count, true),
    surface: allocate("i32", count, true),
    types: allocate("u8", count, true),
    grass: allocate("u8", count, true).fill(grassData(MEDIUM_GRASS, 0)),
  };
  const water = settings.waterHeight * ROCK_UNIT, tundra = settings.tundraHeight * ROCK_UNIT;
  const snow = settings.snowHeight * ROCK_UNIT;
  const packed = snow > tundra ? Math.ceil(tundra + PACKED_SHARE * (snow - tundra)) : snow;
  const bands = Int32Array.of(water, tundra, packed, snow, ...BAND_TYPES);
  fillInKernel(
    [ground.rock, ground.surface, ground.types],
    [rock.data, dirt, bands],
    ([rock, surface, types, fine, dirt, bands]) => kernels.layGround(rock, surface, types, fine, dirt, bands, count),
  );
  return ground;
}

/** Whether `test` holds for the index of any tile of `area`. */
export function someTile(ground: Ground, area: Rect, test: (i: number) => boolean): boolean {
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let i = indexIn(ground, area.x, y), end = i + area.width; i < end; i++) if (test(i)) return true;
  }
  return false;
}

/** How many tiles of deep sea lie in a line from `start`, up to `most`. */
function deepRun(surface: Int32Array, start: number, step: number, most: number): number {
  let count = 0;
  while (count < most && surface[start + count * step] < SHALLOWS) count++;
  return count;
}

/** The least rectangle that holds every tile of the window which is not deep sea, or nothing if there is none. */
export function shallowBounds({ x, y, width, height, surface }: Ground): Rect | undefined {
  if (!isAnyAbove(surface, SHALLOWS - 1)) return undefined;
  let west = width, east = -1, north = -1, south = -1;
  for (let row = 0; row < height; row++) {
    const first = deepRun(surface, row * width, 1, width);
    if (first === width) continue;
    west = Math.min(west, first);
    east = width - 1 - deepRun(surface, (row + 1) * width - 1, -1, width - 1 - east);
    if (north < 0) north = row;
    south = row;
  }
  return { x: x + west, y: y + north, width: east - west + 1, height: south - north + 1 };
}

/** A rise from one sample to the next, as a slope. */
export function perTile(rise: number, spacing: number): number {
  return spacing === 1 ? rise : Math.round(rise / spacing);
}

/** The larger difference across a tile's two diagonals. */
export function slopeAt({ surface, width, spacing }: Ground, i: number): number {
  const rise = Math.max(Math.abs(surface[i] - surface[i + width + 1]), Math.abs(surface[i + 1] - surface[i + width]));
  return perTile(rise, spacing);
}

/** Nearly fills each one-tile pit in `area` that has soil around it. */
export function fillHoles(ground: Ground, area: Rect): void {
  const { rock, surface, types, width } = ground;
  const inner = overlap(area, grow(ground, -1));
  const first = indexIn(ground, inner.x, inner.y);
  const pits = listInKernel(
    surface.length,
    [surface],
    ([out, at]) => kernels.findPits(out, at, width, first, inner.width, inner.height, HOLE.depth),
  );
  const soil = (i: number): boolean => surface[i] - rock[i] >= HOLE.soilAround;
  const holes = pits.filter((i) => types[i] !== GROUND.snow && soil(i - width) && soil(i - 1) && soil(i - width - 1));
  // No two pits are side by side, so filling one changes no other's depth.
  for (const i of holes) surface[i] += Math.floor(leastRise(surface, width, i) * HOLE.filledPercent / 100);
}

function leastRise(surface: Int32Array, width: number, i: number): number {
  return Math.min(surface[i - width], surface[i - 1], surface[i + 1], surface[i + width]) - surface[i];
}

/** The indices of the tiles of dry rock under at most one unit of dirt. */
export function outcropsOf({ rock, surface }: Ground): Int32Array {
  return listInKernel(
    rock.length,
    [rock, surface],
    ([out, at, top]) => kernels.findOutcrops(out, at, top, rock.length),
  );
}
