// Where the land's own lakes lie: on the floors of its lowest valleys, well away from the sea and from each other.
import { Random } from "../../grid/random.ts";
import { rangeOf } from "../../grid/range.ts";
import { distance, type Point } from "../../grid/rect.ts";
import { cellAt, cellTiles, placeOf, randomNear } from "./cells.ts";
import { type Lakes, strokeOn } from "./lakes.ts";
import { type DrainedLand, feedersOf, wayDown } from "./land.ts";

// These lengths and areas are in the cells of a full render.
/** So much land has `lakes` of them. More land has more by the root of that, and less has fewer in proportion. */
const USUAL = { land: 46000, lakes: 6.7 };
/** The half width of a lake's outline, and how many of those it runs along its valley. */
const RADIUS = { least: 5.6, most: 7.6 }, LENGTH = { least: 0.3, most: 1.9 };
const LEAST_CATCHMENT = 30;
/**
 * From the sea to a lake's middle, and to its shore. On the largest river it is `more`, to leave room for an estuary.
 */
const FROM_SEA = { middle: 20, shore: 9, more: 17 };
/** From a lake's middle to that of the next, and to a design's river. */
const APART = 36, FROM_GIVEN = 20;
/** Ground that is higher than this, so near to a lake, is a mountain or a landform that its basin would spoil. */
const HIGHEST_NEAR = 440, NEAR = 9;
const HIGHEST_FLOOR = 240;

interface Site extends Point {
  cell: number;
  /** That of its river, where the largest is 1. */
  size: number;
  /** The lower, the better. */
  score: number;
}

/** The places that could hold a lake, the best first. `toGiven` is each cell's way to a design's river. */
function sitesOn(land: DrainedLand, lakes: Lakes, key: number, toGiven?: Float32Array): Site[] {
  const { cells, heights, drainage: { catchment } } = land;
  const { coarseness } = cells;
  const near = NEAR * cellTiles(cells) / coarseness;
  const side = cells.map.width * cells.spacing;
  const largest = rangeOf(catchment).highest;
  const noise = new Random(key).noise();
  const sites: Site[] = [];
  // Neighbours would give much the same lake.
  for (let cell = 0; cell < heights.length; cell += 3) {
    if (catchment[cell] * coarseness * coarseness < LEAST_CATCHMENT || heights[cell] > HIGHEST_FLOOR) continue;
    const size = Math.sqrt(catchment[cell] / largest);
    if (lakes.toSea(cell) < FROM_SEA.middle + FROM_SEA.more * size) continue;
    if (toGiven && toGiven[cell] * coarseness < FROM_GIVEN) continue;
    const { x, y } = placeOf(cells, cell);
    const around = [-near, 0, near].flatMap((south) =>
      [-near, 0, near].map((east) => heights[cellAt(cells, x + east, y + south)])
    );
    // Ground under water is a lake already.
    if (around.some((height) => height > HIGHEST_NEAR || height < 0)) continue;
    const mean = around.reduce((sum, height) => sum + height) / around.length;
    // The noise is the same at every map size, and scatters lakes that would all lie on one plain.
    sites.push({ x, y, cell, size, score: Math.sqrt(mean) - 2 * size + 3 * noise(7 * x / side, 7 * y / side) });
  }
  return sites.sort((a, b) => a.score - b.score);
}

/**
 * Floods `share` of the usual number of valleys. Gives 1 for each cell on the way of a stream into a lake or out of it.
 */
export function floodValleys(
  lakes: Lakes,
  land: DrainedLand,
  share: number,
  key: number,
  toGiven?: Float32Array,
): Uint8Array {
  const { cells, heights, drainage } = land;
  const { coarseness } = cells;
  const tiles = cellTiles(cells) / coarseness;
  const plenty = heights.reduce((count, height) => count + +(height > 0), 0) * coarseness * coarseness / USUAL.land;
  const count = Math.round(share * USUAL.lakes * Math.min(plenty, Math.sqrt(plenty)));
  const streams = new Uint8Array(heights.length);
  const chosen: Site[] = [];
  for (const site of sitesOn(land, lakes, key, toGiven)) {
    if (chosen.length >= count) break;
    if (chosen.some((other) => distance(site, other) < APART * tiles)) continue;
    chosen.push(site);
    const random = randomNear(cells, key, site);
    const roll = random.between(0, 1);
    const radius = RADIUS.least + (RADIUS.most - RADIUS.least) * roll * roll;
    const half = Math.round(radius * random.between(LENGTH.least, LENGTH.most) / 2 / coarseness);
    const inflow = feedersOf(land, site.cell, half + radius / coarseness, HIGHEST_FLOOR);
    const outflow = wayDown(drainage, site.cell);
    for (const cell of [...inflow, ...outflow]) streams[cell] = 1;
    const floor = [...inflow.slice(0, half).reverse(), ...outflow.slice(0, half + 1)].map((cell) =>
      placeOf(cells, cell)
    );
    lakes.flood(strokeOn(cells, floor, radius * tiles), FROM_SEA.shore + FROM_SEA.more * site.size);
  }
  return streams;
}
