// What a river does to the ground beside it: damp meadows, and stretches of clay, sand and reed along the water.
import { smoothstep } from "../base/numbers.ts";
import type { Engine } from "../compute/stage.ts";
import { EARTHWORK_KINDS, hasMarks, type Mark } from "../design/marks.ts";
import { depthsIn, outlineOf, partNear } from "../design/outline.ts";
import { withArena } from "../grid/arena.ts";
import { type Grid, indexIn, rowsOf } from "../grid/grid.ts";
import { chance, randomKey } from "../grid/random.ts";
import { grow, holds, overlap, type Rect, whole } from "../grid/rect.ts";
import { hasRule } from "../settings/generators.ts";
import type { MarshKind } from "../terrain/earthworks/effects.ts";
import { type Cells, distancesFrom, riverCells } from "../terrain/rivers/cells.ts";
import { channelFinder } from "../terrain/rivers/channels.ts";
import { LEAST_STEP } from "../terrain/rivers/courses.ts";
import { type Channel, gulliesOf, type Waterways } from "../terrain/rivers/river.ts";
import { marshFinder } from "../terrain/rivers/silt.ts";
import { unevenness } from "../terrain/rivers/unevenness.ts";
import { GROUND, typeSet } from "../wurm/tiles.ts";
import { reedsCanGrow } from "./bearing.ts";
import { type Ground, someTile } from "./ground.ts";
import { ENVIRONMENT_UNIT, type Landscape, UNTOUCHED_EDGE } from "./landscape.ts";

/** A bank reaches this far from the water's edge, on either side of it. */
const SHORE_TILES = 3;
/** An earthwork may have buried a channel. A bank then needs a corner under water within this many tiles. */
const WATER_SIGHT = SHORE_TILES + 1;
/** The environment wave gives clay above this, sand below its negative, and reed between. */
const STRETCH = 0.045;
const REED_CHANCE = 0.45;
/** The chance of gravel on the floor of a dry gully, at the water. It falls to none at the gully's head. */
const GRAVEL_CHANCE = 0.95;
/** A delta is marsh up to the `highest` ground and the score `dry`, which rises by 1 in `heart` tiles from its edge. */
const DELTA = { highest: 12, dry: 0.85, heart: 18 };

const TAKES_BANK = typeSet(({ name }) => ["grass", "dirt", "sand", "clay"].includes(name));
const TAKES_SEDIMENT = typeSet(({ name }) =>
  ["grass", "dirt", "sand", "steppe", "tundra", "moss", "marsh"].includes(name)
);

function addMarsh(wet: Grid<"u8">, marsh: Mark<MarshKind>): void {
  const outline = outlineOf(marsh, wet.width);
  const depths = depthsIn(outline, partNear(outline, wet, 1)!, 2);
  for (const [row, y] of rowsOf(depths)) {
    // A cell's slack, so that the smallest marsh has one.
    for (let k = 0; k < row.length; k++) if (row[k] >= -1) wet.data[indexIn(wet, depths.x + k, y)] = 1;
  }
}

/** For each cell, from 1 on a flood plain to 0 beyond the valley. A marsh has one, or its low rim would be a beach. */
export async function dampness(
  engine: Engine,
  cells: Cells,
  waterways: Waterways,
  marshes: readonly Mark<MarshKind>[],
): Promise<Float32Array> {
  const wet = await riverCells(engine, cells, waterways);
  for (const marsh of marshes) withArena(() => addMarsh(wet, marsh));
  return distancesFrom(wet).map((way) => 1 - smoothstep(5, 18, way * cells.coarseness));
}

/** How far a bank looks around itself for water, or 0 if every channel is sure to hold some. */
export function bankSight({ terrain, marks }: Landscape): number {
  return terrain.rivers && hasMarks(marks, ...EARTHWORK_KINDS) ? WATER_SIGHT : 0;
}

/** Strews gravel down the floor of a gully, where that crosses `area`. */
function layStones(ground: Ground, area: Rect, { x, y }: Channel, key: number): void {
  const { types, paint } = ground;
  if (!holds(grow(area, 2 * LEAST_STEP * x.length), { x: x[0], y: y[0] })) return;
  for (let along = 0; along < x.length - 1; along += 1 / 4) {
    const k = Math.floor(along), t = along - k;
    const tile = { x: Math.floor(x[k] + t * (x[k + 1] - x[k])), y: Math.floor(y[k] + t * (y[k + 1] - y[k])) };
    const i = indexIn(ground, tile.x, tile.y);
    if (!holds(area, tile) || !TAKES_SEDIMENT[types[i]] || paint?.[i]) continue;
    if (chance(key, tile.x, tile.y) < GRAVEL_CHANCE * along / x.length) types[i] = GROUND.gravel;
  }
}

function lowestCorner({ surface, width }: Ground, i: number): number {
  return Math.min(surface[i], surface[i + 1], surface[i + width], surface[i + width + 1]);
}

function highestCorner({ surface, width }: Ground, i: number): number {
  return Math.max(surface[i], surface[i + 1], surface[i + width], surface[i + width + 1]);
}

/** Calls `visit` for each tile of `area` whose value is within a range. Few are, so the search has a loop of its own. */
function eachWithin(
  ground: Ground,
  area: Rect,
  values: Float32Array,
  [least, below]: [number, number],
  visit: (x: number, y: number, i: number) => void,
): void {
  for (let y = area.y; y < area.y + area.height; y++) {
    const start = indexIn(ground, area.x, y), end = start + area.width;
    for (
      let i = nextWithin(values, start, end, least, below);
      i < end;
      i = nextWithin(values, i + 1, end, least, below)
    ) {
      visit(area.x + i - start, y, i);
    }
  }
}

function nextWithin(values: Float32Array, i: number, end: number, least: number, below: number): number {
  while (i < end && (values[i] < least || values[i] >= below)) i++;
  return i;
}

/** Turns the low, dry tiles of `area` that are `inside` a delta to marsh. Its hummocks are meadow and wood. */
function layMarsh(ground: Ground, area: Rect, inside: Float32Array, environment: Int32Array): void {
  const { types, paint, spacing } = ground;
  eachWithin(ground, area, inside, [1 - SHORE_TILES, Infinity], (x, y, i) => {
    if (!TAKES_SEDIMENT[types[i]] || paint?.[i]) return;
    if (lowestCorner(ground, i) < 0 || highestCorner(ground, i) > DELTA.highest) return;
    // The old heart of a delta is drier than its edge.
    const hummock = unevenness(x * spacing, y * spacing);
    const dryness = hummock + 4 * environment[i] * ENVIRONMENT_UNIT + inside[i] / DELTA.heart;
    types[i] = dryness < DELTA.dry ? GROUND.marsh : GROUND.grass;
  });
}

/** Gives a function that changes the unpainted tiles of a window that are at a river's edge, or in its delta. */
export function bankLayer(landscape: Landscape): (ground: Ground, environment: () => Int32Array) => void {
  const { terrain: { rock, rivers, spacing = 1 }, paint, settings } = landscape;
  const sight = bankSight(landscape);
  const area = grow(whole(rock), -UNTOUCHED_EDGE);
  const channelsIn = rivers && channelFinder({ rivers, paint, spacing }, SHORE_TILES, settings);
  const gullies = gulliesOf(rivers ?? []);
  const marshIn = marshFinder(rivers ?? [], SHORE_TILES, spacing);
  const isLiving = hasRule(settings, "living rivers");
  const key = randomKey(settings.biomeSeed, "banks");
  return (ground, sampleEnvironment) => {
    const window = grow(ground, 0);
    const channels = channelsIn?.(window);
    const marsh = marshIn(window);
    const inner = overlap(area, grow(ground, -1));
    const { types, surface, paint } = ground;
    // An earthwork may have buried a gully too.
    if (sight === 0) { for (const gully of gullies) layStones(ground, inner, gully, key); }
    if (!channels && !marsh) return;
    const environment = sampleEnvironment();
    if (marsh) layMarsh(ground, inner, marsh, environment);
    if (!channels) return;
    const { away, bars } = channels;
    const seesWater = (x: number, y: number): boolean =>
      someTile(ground, overlap(grow({ x, y, width: 1, height: 1 }, sight), ground), (i) => surface[i] < 0);
    eachWithin(ground, inner, away, [-SHORE_TILES, SHORE_TILES], (x, y, i) => {
      const isBar = bars?.[i] && TAKES_SEDIMENT[types[i]];
      if (paint?.[i] || (!isBar && !TAKES_BANK[types[i]])) return;
      const highest = highestCorner(ground, i);
      // A channel that runs on under the sea has no banks.
      if (highest < -20 || (sight > 0 && !seesWater(x, y))) return;
      const wave = environment[i] * ENVIRONMENT_UNIT;
      // A stretch is widest in its middle.
      const isStretch = away[i] < SHORE_TILES * (Math.abs(wave) - STRETCH) / STRETCH && Math.abs(wave) > STRETCH;
      // A living river has its sand on its bars, and its clay out of the water.
      const isLined = isStretch && (!isLiving || (wave > 0 && highest >= 0));
      if (isBar) {
        types[i] = GROUND.sand;
      } else if (isLined) {
        types[i] = wave > 0 ? GROUND.clay : GROUND.sand;
      } else if (lowestCorner(ground, i) < 0 && reedsCanGrow(surface[i], highest)) {
        types[i] = chance(key, x, y) < REED_CHANCE ? GROUND.reed : GROUND.dirt;
      }
    });
  };
}
