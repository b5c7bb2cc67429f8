// What a river does to the ground beside it: damp meadows, and stretches of clay, sand and reed along the water.
import { smoothstep } from "../base/numbers.ts";
import type { Engine } from "../compute/stage.ts";
import { EARTHWORK_KINDS, hasMarks, type Mark } from "../design/marks.ts";
import { depthsIn, outlineOf, partNear } from "../design/outline.ts";
import { withArena } from "../grid/arena.ts";
import { type Grid, indexIn, rowsOf } from "../grid/grid.ts";
import { chance, randomKey } from "../grid/random.ts";
import { grow, overlap, whole } from "../grid/rect.ts";
import { ONE } from "../noise/waves.ts";
import { hasRule } from "../settings/generators.ts";
import type { MarshKind } from "../terrain/earthworks/effects.ts";
import { type Cells, distancesFrom, riverCells } from "../terrain/rivers/cells.ts";
import { channelFinder, SEDIMENT, withGullies } from "../terrain/rivers/channels.ts";
import type { Waterways } from "../terrain/rivers/river.ts";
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
/** A dry gully is stony until its floor is as high as a bank is this far from the water. */
const SEDIMENT_REACH = 7;
const GRAVEL_CHANCE = 0.7;
const HIGHEST_MARSH = 12;
const DRY_MARSH = 0.85;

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

/** Gives a function that changes the unpainted tiles of a window that are at a river's edge. */
export function bankLayer(landscape: Landscape): (ground: Ground, environment: () => Int32Array) => void {
  const { terrain: { rock, rivers, spacing }, paint, settings } = landscape;
  const sight = bankSight(landscape);
  const area = grow(whole(rock), -UNTOUCHED_EDGE);
  const channelsIn = rivers && channelFinder(withGullies({ rivers, paint, spacing }), SEDIMENT_REACH, settings);
  const isLiving = hasRule(settings, "living rivers");
  const key = randomKey(settings.biomeSeed, "banks");
  return (ground, sampleEnvironment) => {
    const channels = channelsIn?.(grow(ground, 0));
    if (!channels) return;
    const { away, sediment, marsh, noise } = channels;
    const { types, surface, paint, width } = ground;
    const environment = sampleEnvironment();
    const inner = overlap(area, grow(ground, -1));
    const seesWater = (x: number, y: number): boolean =>
      someTile(ground, overlap(grow({ x, y, width: 1, height: 1 }, sight), ground), (i) => surface[i] < 0);
    for (let y = inner.y; y < inner.y + inner.height; y++) {
      for (let x = inner.x, i = indexIn(ground, x, y); x < inner.x + inner.width; x++, i++) {
        const isMarsh = marsh !== undefined && marsh[i] > -SHORE_TILES;
        const isBank = away[i] < SHORE_TILES && away[i] >= -SHORE_TILES && TAKES_BANK[types[i]];
        if (!(isBank || ((isMarsh || sediment?.[i]) && TAKES_SEDIMENT[types[i]])) || paint?.[i]) continue;
        const corners = [surface[i], surface[i + 1], surface[i + width], surface[i + width + 1]];
        // A channel that runs on under the sea has no banks.
        if (Math.max(...corners) < -20) continue;
        const wave = environment[i] * ENVIRONMENT_UNIT;
        if (isMarsh && Math.min(...corners) >= 0) {
          // The hummocks are meadow and wood, and so is more of the old heart of a delta than of its edge.
          const dryness = noise![i] / ONE + 4 * wave + marsh[i] / 18;
          if (Math.max(...corners) <= HIGHEST_MARSH) types[i] = dryness < DRY_MARSH ? GROUND.marsh : GROUND.grass;
          continue;
        }
        if (sight > 0 && !seesWater(x, y)) continue;
        if (sediment?.[i] === SEDIMENT.gravel) {
          if (chance(key, x, y) < GRAVEL_CHANCE) types[i] = GROUND.gravel;
        } else if (sediment?.[i] === SEDIMENT.sand && !isMarsh) {
          types[i] = GROUND.sand;
        } else if (
          !isMarsh && away[i] < SHORE_TILES * (Math.abs(wave) - STRETCH) / STRETCH && Math.abs(wave) > STRETCH
        ) {
          // A stretch is widest in its middle. A living river has its sand on its bars, and its clay out of the water.
          if (!isLiving || (wave > 0 && Math.max(...corners) >= 0)) types[i] = wave > 0 ? GROUND.clay : GROUND.sand;
        } else if (Math.min(...corners) < 0 && reedsCanGrow(surface[i], Math.max(...corners))) {
          types[i] = chance(key, x, y) < REED_CHANCE ? GROUND.reed : GROUND.dirt;
        }
      }
    }
  };
}
