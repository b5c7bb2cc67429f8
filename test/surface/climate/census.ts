// Measures what covers a world's land.
import type { Surface } from "../../../mod.ts";
import { TREE_REACH } from "../../../src/surface/spacing.ts";
import { GROUND, IS_PLANT, IS_TREE, SPECIES } from "../../../src/wurm/tiles.ts";

/** Sand at this height or below is beach. */
const HIGHEST_BEACH = 20;
/** A tile is in a forest if the 5 × 5 around it has this many trees. */
const FOREST_TREES = 8;
const FRUIT = [SPECIES.apple, SPECIES.lemon, SPECIES.olive, SPECIES.cherry, SPECIES.orange];
const GROUND_NAMES = new Map<number, string>(Object.entries(GROUND).map(([name, type]) => [type, name]));

/** Calls `visit` for each other tile within `reach` of the tile `i`, which must be that far from the edge. */
function around({ width }: Surface, i: number, reach: number, visit: (j: number) => void): void {
  for (let row = i - reach * width; row <= i + reach * width; row += width) {
    for (let j = row - reach; j <= row + reach; j++) if (j !== i) visit(j);
  }
}

/** Each tile's kind: "forest", "desert", "beach" or its ground's name, and "" at sea. A lone plant takes its neighbour's. */
export function kindsOf(surface: Surface): string[] {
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

/** Percentages: of pairs of trees side by side that are alike, and of plants that are fruit trees or that an oak or a willow would kill. */
export function floraOf(surface: Surface): { alike: number; fruit: number; doomed: number } {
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
