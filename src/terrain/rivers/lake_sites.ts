// Where the land's own lakes lie: on the lowest reaches of its rivers, well away from the sea and from each other.
import { clamp } from "../../base/numbers.ts";
import { type Outline, outlineOf } from "../../design/outline.ts";
import { Random } from "../../grid/random.ts";
import { distance, type Point } from "../../grid/rect.ts";
import { cellAt, type Cells, cellTiles } from "./cells.ts";
import type { Lakes } from "./lakes.ts";
import type { DrainedLand } from "./land.ts";
import type { River } from "./river.ts";

// These lengths and areas are in the cells of a full render.
const LAND_PER_LAKE = 6300;
/** The half width of a lake's outline, and how many of those it runs along its river. */
const RADIUS = { least: 5.2, most: 8 }, LENGTH = { least: 0.4, most: 1.9 };
/** From a lake's middle to the sea, and from its shore. */
const FROM_SEA = { middle: 24, shore: 11 };
const APART = 36;
/** Ground that is higher than this, within a lake's reach, is a mountain or a landform that its basin would spoil. */
const HIGHEST_NEAR = 380;
const REACH = 11;

interface Site extends Point {
  river: River;
  k: number;
  /** The lower, the better. */
  score: number;
}

/** The heights at the middle, the sides and the corners of a square. */
function heightsAround({ cells, heights }: DrainedLand, { x, y }: Point, tiles: number): number[] {
  return [-tiles, 0, tiles].flatMap((south) =>
    [-tiles, 0, tiles].map((east) => heights[cellAt(cells, x + east, y + south)])
  );
}

/** A stroke through places that are in tiles, as an outline in cells. */
export function strokeOn(cells: Cells, places: readonly Point[], radius: number): Outline {
  const side = cells.map.width * cells.spacing;
  return outlineOf(
    { points: places.map(({ x, y }) => [x / side, y / side]), width: 2 * radius / side },
    cells.width - 1,
  );
}

/** Floods some reaches of the rivers from `firstOwn` on. Those before it are a design's, and stay as they were drawn. */
export function floodReaches(
  lakes: Lakes,
  land: DrainedLand,
  rivers: readonly River[],
  firstOwn: number,
  key: number,
): void {
  const { cells, heights } = land;
  const tiles = cellTiles(cells) / cells.coarseness;
  const side = cells.map.width * cells.spacing;
  const random = new Random(key);
  const noise = random.noise();
  const sites: Site[] = [];
  for (const river of rivers.slice(firstOwn)) {
    // One that joins a design's river ends short of it.
    const last = river.mouth - (river.joins !== undefined && river.joins < firstOwn ? Math.ceil(APART * tiles / 6) : 0);
    for (let k = Math.ceil(4 * tiles / cells.spacing); k < last; k += 5) {
      const place = { x: river.x[k], y: river.y[k] };
      if (lakes.toSea(cellAt(cells, place.x, place.y)) < FROM_SEA.middle) continue;
      const around = heightsAround(land, place, REACH * tiles);
      // Ground under water is a lake already.
      if (around.some((height) => height > HIGHEST_NEAR || height < 0)) continue;
      const mean = around.reduce((sum, height) => sum + height) / around.length;
      // The noise is the same at every map size, and scatters lakes that would all lie on one plain.
      sites.push({ ...place, river, k, score: Math.sqrt(mean) + 3 * noise(9 * place.x / side, 9 * place.y / side) });
    }
  }
  const landCells = heights.reduce((count, height) => count + +(height > 0), 0) * cells.coarseness * cells.coarseness;
  const chosen: Site[] = [];
  for (const site of sites.sort((a, b) => a.score - b.score)) {
    if (chosen.length >= Math.round(landCells / LAND_PER_LAKE)) break;
    if (chosen.some((other) => distance(site, other) < APART * tiles)) continue;
    chosen.push(site);
    const roll = random.between(0, 1);
    const radius = tiles * (RADIUS.least + (RADIUS.most - RADIUS.least) * roll * roll);
    const half = radius * random.between(LENGTH.least, LENGTH.most) / 2;
    lakes.flood(strokeOn(cells, [along(site, -1, half), site, along(site, 1, half)], radius), FROM_SEA.shore);
  }
}

/** The first point of a site's river, upstream or down, that is `tiles` from it. */
function along(site: Site, direction: number, tiles: number): Point {
  const { x, y, mouth } = site.river;
  let k = site.k;
  while (k === clamp(k, 1, mouth - 1) && distance(site, { x: x[k], y: y[k] }) < tiles) k += direction;
  return { x: x[k], y: y[k] };
}
