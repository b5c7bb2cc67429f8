// Choosing one site for each kingdom so that they share the land evenly. The shares are estimated on samples of it.
import type { Point } from "../../grid/rect.ts";
import type { Overview } from "./overview.ts";

/** Places on the land, each of which stands for `tiles` of it. */
interface Samples {
  x: Float32Array;
  y: Float32Array;
  tiles: Float32Array;
}

/** One for each of `count` × `count` squares that has land, at the centre of that land. */
function samplesOf({ across, side, cells }: Overview, count: number): Samples {
  const squares = Math.min(count, across);
  const step = across / squares;
  const [x, y, tiles] = Array.from({ length: 3 }, () => new Float64Array(squares * squares));
  cells.land.forEach((land, cell) => {
    const column = cell % across, row = Math.floor(cell / across);
    const i = Math.floor(row / step) * squares + Math.floor(column / step);
    x[i] += land * side * (column + 0.5);
    y[i] += land * side * (row + 0.5);
    tiles[i] += land;
  });
  const kept = [...tiles.keys()].filter((i) => tiles[i] > 0);
  return {
    x: Float32Array.from(kept, (i) => x[i] / tiles[i]),
    y: Float32Array.from(kept, (i) => y[i] / tiles[i]),
    tiles: Float32Array.from(kept, (i) => tiles[i]),
  };
}

/** The squared distance from a site to each sample. */
function straightWays({ x, y }: Samples, site: Point): Float32Array {
  const ways = new Float32Array(x.length);
  for (let i = 0; i < ways.length; i++) ways[i] = (x[i] - site.x) * (x[i] - site.x) + (y[i] - site.y) * (y[i] - site.y);
  return ways;
}

/**
 * From 0 if two or three sites have equal shares, to 1 if one has nothing. `ways` has each site's way to every sample,
 * which is Infinity where it has none.
 */
export function unevenness(ways: readonly Float32Array[], tiles: Float32Array): number {
  const [first, second, third = second] = ways;
  let a = 0, b = 0, c = 0;
  for (let i = 0; i < tiles.length; i++) {
    if (third[i] < first[i] && third[i] < second[i]) c += tiles[i];
    else if (second[i] < first[i]) b += tiles[i];
    else if (first[i] < Infinity) a += tiles[i];
  }
  if (ways.length === 2) c = b;
  return 1 - Math.min(a, b, c) / Math.max(a, b, c, 1);
}

/** Samples along a side: for a first look at a group of sites, which errs by up to `ROUGH_ERROR`, and for a close one. */
const SQUARES = { rough: 16, close: 64 };
const ROUGH_ERROR = 0.08;

/** The unevenness of sites' shares in a straight line. It gives 1 for any that is plainly over `limit`. */
export function straightUnevenness(overview: Overview): (sites: readonly Point[], limit: number) => number {
  const [rough, close] = [SQUARES.rough, SQUARES.close].map((count) => {
    const samples = samplesOf(overview, count);
    const waysFrom = remembered((site: Point) => straightWays(samples, site));
    return (sites: readonly Point[]): number => unevenness(sites.map(waysFrom), samples.tiles);
  });
  return (sites, limit) => rough(sites) - ROUGH_ERROR >= limit ? 1 : close(sites);
}

/** `compute` is called at most once for each key. */
export function remembered<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => values.get(key) ?? values.set(key, compute(key)).get(key)!;
}
