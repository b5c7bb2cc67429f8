// Measures what covers a world's land.
import type { Surface } from "../../../mod.ts";
import { TREE_REACH } from "../../../src/cover/spacing.ts";
import { GROUND, IS_PLANT, IS_TREE, SPECIES } from "../../../src/wurm/tiles.ts";

/** Sand at this height or below is beach. */
const HIGHEST_BEACH = 20;
/** A tile is in a forest if the 5 × 5 around it has this many trees. */
const FOREST_TREES = 8;
const FRUIT = [SPECIES.apple, SPECIES.lemon, SPECIES.olive, SPECIES.cherry, SPECIES.orange];
const GROUND_NAMES = new Map<number, string>(Object.entries(GROUND).map(([name, type]) => [type, name]));

type Tiles = Pick<Surface, "width" | "height" | "types">;

/** Calls `act` for each other tile within `reach` of the tile `i`. */
function around({ width, height }: Tiles, i: number, reach: number, act: (j: number) => void): void {
  const x = i % width, y = Math.floor(i / width);
  for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++) {
    for (let column = Math.max(0, x - reach); column <= Math.min(width - 1, x + reach); column++) {
      if (row !== y || column !== x) act(row * width + column);
    }
  }
}

/** "forest", "desert", "beach" or the ground's name, and "" at sea. A lone plant takes its neighbour's kind. */
function kindsOf(surface: Surface): string[] {
  const { types, heights } = surface;
  const trees = new Uint8Array(types.length);
  types.forEach((type, i) => IS_TREE[type] && around(surface, i, 2, (j) => trees[j]++));
  const kinds = new Array<string>(types.length).fill("");
  types.forEach((type, i) => {
    if (heights[i] < 0) return;
    if (trees[i] >= FOREST_TREES) kinds[i] = "forest";
    else if (type === GROUND.sand) kinds[i] = heights[i] > HIGHEST_BEACH ? "desert" : "beach";
    else kinds[i] = IS_PLANT[type] ? kinds[i - 1] || "grass" : GROUND_NAMES.get(type)!;
  });
  return kinds;
}

/** By kind: its percentage of the land, and the percentage of it that is in patches of more than `largeTiles`. */
export function coverOf(surface: Surface, largeTiles: number): Record<string, { percent: number; inLarge: number }> {
  const kinds = kindsOf(surface);
  const tiles: Record<string, { all: number; large: number }> = {};
  let land = 0;
  kinds.forEach((kind, start) => {
    if (!kind) return;
    const patch = [start];
    kinds[start] = "";
    for (const i of patch) {
      for (const j of [i - 1, i + 1, i - surface.width, i + surface.width]) {
        if (kinds[j] !== kind) continue;
        kinds[j] = "";
        patch.push(j);
      }
    }
    const count = tiles[kind] ??= { all: 0, large: 0 };
    count.all += patch.length;
    if (patch.length > largeTiles) count.large += patch.length;
    land += patch.length;
  });
  return Object.fromEntries(
    Object.entries(tiles).map((
      [kind, { all, large }],
    ) => [kind, { percent: 100 * all / land, inLarge: 100 * large / all }]),
  );
}

/**
 * Percentages: of the pairs of trees side by side, those of one species; and of the plants, the fruit trees and those that
 * an oak or a willow would kill.
 */
export function floraOf(surface: Tiles): { alike: number; fruit: number; doomed: number } {
  const { types, width } = surface;
  const doomed = new Set<number>();
  let plants = 0, fruit = 0, pairs = 0, alike = 0;
  types.forEach((type, i) => {
    if (!IS_PLANT[type]) return;
    plants++;
    if (FRUIT.includes(type)) fruit++;
    if (type === SPECIES.oak || type === SPECIES.willow) {
      around(surface, i, TREE_REACH, (j) => IS_PLANT[types[j]] && doomed.add(j));
    }
    for (const other of [types[i + 1], types[i + width]]) {
      if (!IS_TREE[type] || !IS_TREE[other]) continue;
      pairs++;
      if (other === type) alike++;
    }
  });
  return { alike: 100 * alike / pairs, fruit: 100 * fruit / plants, doomed: 100 * doomed.size / plants };
}

/** The percentage of the land that each ground has. Trees and bushes are one ground, "plants". */
export function groundShares({ types, heights }: Surface): Record<string, number> {
  const land = types.filter((_, i) => heights[i] >= 0);
  const shares: Record<string, number> = {};
  for (const type of land) {
    const name = IS_PLANT[type] ? "plants" : GROUND_NAMES.get(type)!;
    shares[name] = (shares[name] ?? 0) + 100 / land.length;
  }
  return shares;
}

/** The least percentage of the land on which any two of the worlds differ, by their shares of each ground. */
export function leastDifference(worlds: readonly Record<string, number>[]): number {
  const difference = (a: Record<string, number>, b: Record<string, number>) =>
    Object.keys({ ...a, ...b }).reduce((sum, name) => sum + Math.abs((a[name] ?? 0) - (b[name] ?? 0)), 0) / 2;
  return Math.min(...worlds.flatMap((a, k) => worlds.slice(k + 1).map((b) => difference(a, b))));
}

/** In a west wind: the percentage that is steppe or desert, of the land with a range to its west alone, and to its east. */
export function drySides({ width, height, heights, types }: Surface): { lee: number; windward: number } {
  const step = width / 128, reach = width / 12;
  const rise = heights.reduce((top, each) => Math.max(top, each)) / 4;
  const lee: boolean[] = [], windward: boolean[] = [];
  for (let y = 0; y < height; y += step) {
    const row = heights.subarray(y * width, (y + 1) * width);
    for (let x = 0; x < width; x += step) {
      if (row[x] <= HIGHEST_BEACH) continue;
      const hasRange = (west: number, east: number) => row.subarray(west, east).some((each) => each > row[x] + rise);
      const toWest = hasRange(Math.max(0, x - reach), x), toEast = hasRange(x, x + reach);
      const type = types[y * width + x];
      if (toWest !== toEast) (toWest ? lee : windward).push(type === GROUND.steppe || type === GROUND.sand);
    }
  }
  const percent = (dry: boolean[]) => 100 * dry.filter(Boolean).length / dry.length;
  return { lee: percent(lee), windward: percent(windward) };
}
