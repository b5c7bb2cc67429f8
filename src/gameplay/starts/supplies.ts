// Clay, tar, trees and iron within a short walk of a start. Only what is lacking is added.
import { VEIN_ACTIONS } from "../../caves/ore.ts";
import { NEEDS_ROOM, TREE_REACH } from "../../cover/spacing.ts";
import type { Grid } from "../../grid/grid.ts";
import { read, write } from "../../grid/layer.ts";
import { chance, pick, Random, randomBits } from "../../grid/random.ts";
import { distance } from "../../grid/rect.ts";
import { heightOf, type Meshes, SOLID_CAVE_HEIGHT, tileWord, TOO_DEEP_TO_MINE, typeOf } from "../../wurm/mesh.ts";
import { CAVE, GROUND, IS_PLANT, SPECIES, typeSet } from "../../wurm/tiles.ts";
import { bitOf, materialsAt } from "../playability/materials.ts";
import { PAD_SIDE } from "../playability/sites.ts";
import { OPEN_GROUND, outerRadius, type StarterArea } from "./clearing.ts";
import { around, commonest, disc, pointAt, walkFrom } from "./surroundings.ts";

/** A short walk is this many steps from tile to tile, and two more for each tile of the clearing's radius. */
const SHORT_WALK = 60;
/** A walk takes no step that is higher. */
const STEEPEST_STEP = 60;
/** The share of a grove's tiles that have a tree. */
const GROVE_DENSITY = 0.45;
/** A grove is of whichever of these is commonest nearby. None needs room, and all give timber. */
const TIMBER = (["pine", "birch", "fir", "maple", "cedar", "chestnut", "linden", "walnut"] as const)
  .map((name) => SPECIES[name]);

const IS_OPEN = typeSet((_, id) => OPEN_GROUND.some((type) => type === id));
const IS_WILD = typeSet((_, id) => IS_OPEN[id] + IS_PLANT[id] > 0 || id === GROUND.marsh);

type Window = Record<keyof Meshes, Grid<"i32">>;

interface Supply {
  /** With fewer tiles of it within the walk, a start gets a patch of `patch` tiles. */
  enough: number;
  patch: number;
  suits(window: Window, i: number, key: number): boolean;
  /** How much worse a tile is than the best for the middle of a patch, in steps of walking. */
  drawback(window: Window, i: number): number;
  lay(window: Window, tiles: number[], key: number): void;
}

function slopeAt({ top: { data, width } }: Window, i: number): number {
  return Math.max(...[1, width].map((side) => Math.abs(heightOf(data[i + side]) - heightOf(data[i]))));
}

function pit(type: number): Pick<Supply, "suits" | "lay"> {
  return {
    suits: ({ top }, i) => IS_WILD[typeOf(top.data[i])] === 1,
    lay: ({ top: { data } }, tiles) => tiles.forEach((i) => data[i] = tileWord(type, 0, heightOf(data[i]))),
  };
}

/** In the order in which they are laid, so that no pit swallows a grove. */
const SUPPLIES = {
  clay: {
    enough: 4,
    patch: 22,
    ...pit(GROUND.clay),
    drawback: (window, i) => heightOf(window.top.data[i]) + slopeAt(window, i),
  },
  tar: { enough: 2, patch: 14, ...pit(GROUND.tar), drawback: (window, i) => 3 * slopeAt(window, i) },
  trees: {
    enough: 30,
    patch: 70,
    suits({ top }, i, key) {
      const tile = pointAt(top, i);
      if (!IS_OPEN[typeOf(top.data[i])] || chance(key, tile.x, tile.y) >= GROVE_DENSITY) return false;
      // This disc holds the square over which an oak kills.
      return disc(top, tile, 1.5 * TREE_REACH).every((j) => !NEEDS_ROOM.includes(typeOf(top.data[j])));
    },
    drawback: (window, i) => slopeAt(window, i) + (typeOf(window.top.data[i]) === GROUND.grass ? 0 : 20),
    lay({ top }, tiles, key) {
      const species = commonest(TIMBER, top.data);
      for (const i of tiles) {
        const { x, y } = pointAt(top, i);
        // Old enough to fell, with the grass under it at its medium stage.
        const age = 4 + pick(key + 1, x, y, 9);
        top.data[i] = tileWord(species, (age << 4) | 2, heightOf(top.data[i]));
      }
    },
  },
  iron: {
    enough: 4,
    patch: 12,
    suits: ({ rock, cave }, i) => typeOf(cave.data[i]) === CAVE.wall && heightOf(rock.data[i]) > TOO_DEEP_TO_MINE,
    // Thin dirt is soon dug away, and a mine above the water stays dry.
    drawback: ({ top, rock }, i) =>
      heightOf(top.data[i]) - heightOf(rock.data[i]) + Math.max(0, 30 - heightOf(rock.data[i])),
    lay({ cave, resources }, tiles, key) {
      for (const i of tiles) {
        const { x, y } = pointAt(cave, i);
        cave.data[i] = tileWord(CAVE.iron, 0, SOLID_CAVE_HEIGHT);
        resources.data[i] = (VEIN_ACTIONS.fewest + pick(key, x, y, VEIN_ACTIONS.spread)) << 16;
      }
    },
  },
} satisfies Record<string, Supply>;

type SupplyName = keyof typeof SUPPLIES;
export const SUPPLY_NAMES = Object.keys(SUPPLIES) as SupplyName[];

/** The `count` tiles that are nearest to `middle`, by a measure that noise bends. */
function blob(top: Grid<"i32">, tiles: number[], middle: number, count: number, random: Random): number[] {
  const noise = random.noise();
  const wavelength = Math.sqrt(count);
  const from = pointAt(top, middle);
  const ways = tiles.map((i) => {
    const tile = pointAt(top, i);
    return { i, way: distance(tile, from) * (1 + 0.35 * noise(tile.x / wavelength, tile.y / wavelength)) };
  });
  return ways.sort((a, b) => a.way - b.way).slice(0, count).map(({ i }) => i);
}

/** Sees to it that `site` has a supply, with nothing laid in any of the `clearings`. False if there is no room. */
export function supply(
  meshes: Meshes,
  name: SupplyName,
  site: StarterArea,
  clearings: readonly StarterArea[],
  key: number,
): boolean {
  const { enough, patch, suits, drawback, lay }: Supply = SUPPLIES[name];
  const farthest = SHORT_WALK + 2 * site.radius;
  const top = around(meshes.top, site, farthest + 2 * TREE_REACH);
  const [rock, cave, resources] = [meshes.rock, meshes.cave, meshes.resources].map((layer) => read(layer, top));
  const window = { top, rock, cave, resources };
  const steps = walkFrom(top, site, { farthest, steepest: STEEPEST_STEP });
  const bit = bitOf(name);
  const atHand = [...steps.keys()].filter((i) => materialsAt(top.data[i], rock.data[i], cave.data[i]) & bit).length;
  if (atHand >= enough) return true;

  const gapAt = (i: number): number =>
    Math.min(...clearings.map((other) => distance(pointAt(top, i), other) - Math.max(PAD_SIDE, outerRadius(other))));
  const free = [...steps.keys()].filter((i) => gapAt(i) > 0 && suits(window, i, key));
  if (free.length === 0) return false;
  const random = new Random(randomBits(key + bit, site.x, site.y));
  // A patch is whole if it is well clear of both the clearing and the end of the walk.
  const costs = free.map((i) => drawback(window, i) + Math.abs(gapAt(i) - SHORT_WALK / 4) + random.between(0, 15));
  const middle = free[costs.indexOf(costs.reduce((least, cost) => Math.min(least, cost)))];
  lay(window, blob(top, free, middle, patch, random), key);
  for (const mesh of ["top", "cave", "resources"] as const) write(meshes[mesh], window[mesh]);
  return true;
}
