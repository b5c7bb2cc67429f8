// The climate of a whole map, on coarse grids. Its regions are worked out in shares of the map's side, on the same
// number of cells whatever that is, so that a seed keeps them at every size.
import { clamp } from "../../base/numbers.ts";
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { blurred } from "../../grid/blur.ts";
import { type Grid, mapped } from "../../grid/grid.ts";
import { octavesOf, ONE, sampleOctaves } from "../../noise/waves.ts";
import { hasRule, type RULE_SETTINGS } from "../../settings/generators.ts";
import type { Only, Settings } from "../../settings/table.ts";
import { heightsOn } from "../../terrain/coarse.ts";
import { cellsOver } from "../../terrain/rivers/cells.ts";
import type { Terrain } from "../../terrain/terrain.ts";
import { rainfall, surf } from "./wind.ts";

export const CLIMATE_SETTINGS = [
  "climate",
  "warmth",
  "wetness",
  "windFrom",
  "biomeSeed",
  "waterHeight",
  "snowHeight",
] as const;
export type ClimateSettings = Only<typeof CLIMATE_SETTINGS>;

export interface Climate {
  /** At sea level. */
  temperature: Grid<"f32">;
  moisture: Grid<"f32">;
  shelter: Grid<"f32">;
  /** These two are on the finer grid of the rivers. */
  hollow: Grid<"f32">;
  river?: Grid<"f32">;
}

/** The mean over the land, and the standard deviation. */
type Spread = readonly [mean: number, deviation: number];

interface Regime {
  temperature: Spread;
  moisture: Spread;
  /** Warm lands are drier, by this many standard deviations for each one of temperature. Default: PARCHING. */
  parching?: number;
}

const CLIMATES: Record<Exclude<Settings["climate"], "none">, Regime> = {
  varied: { temperature: [13, 7.5], moisture: [47, 23] },
  temperate: { temperature: [12, 2.5], moisture: [58, 13] },
  arid: { temperature: [22, 3], moisture: [21, 12] },
  cold: { temperature: [6.5, 2], moisture: [58, 12] },
  tropical: { temperature: [25, 1.5], moisture: [64, 15] },
};

/** The rule "distinct climates" moves temperate and cold apart, and gives `varied` hot lands wet enough for a jungle. */
const DISTINCT_CLIMATES: typeof CLIMATES = {
  ...CLIMATES,
  varied: { temperature: [14.5, 7.5], moisture: [53, 24], parching: 0.35 },
  temperate: { temperature: [13, 2], moisture: [60, 10] },
  cold: { temperature: [5.5, 1.5], moisture: [60, 12] },
};

/** Cells along the longer side of the map. */
const REGION_CELLS = 128;
/** How far noise moves the lines of latitude, and the rain, in standard deviations of each. */
const WANDER = { latitude: 0.3, rain: 0.55 };
const PARCHING = 0.6;
/** A cell this far below the ground around it, times the cells' scale, has the greatest `hollow`, 100. */
const DEEPEST_HOLLOW = 40;

/** Shifts and stretches a field to a given spread over the land, so that any map gets its share of each region. */
function fitted(field: Grid<"f32">, sea: Grid<"f32">, [mean, deviation]: Spread = [0, 1]): Grid<"f32"> {
  let count = 0, sum = 0, squares = 0;
  for (let i = 0; i < field.data.length; i++) {
    if (sea.data[i]) continue;
    count++;
    sum += field.data[i];
    squares += field.data[i] * field.data[i];
  }
  const middle = sum / (count || 1);
  const variance = squares / (count || 1) - middle * middle;
  const gain = variance > 1e-9 ? deviation / Math.sqrt(variance) : 0;
  return mapped(field, (value) => mean + gain * (value - middle));
}

/** `field` with noise added, whose longest waves are a third of the map. */
function wandering(field: Grid<"f32">, seed: bigint, strength: number): Grid<"f32"> {
  const noise = sampleOctaves(octavesOf(seed, REGION_CELLS / 3, 2), field).data;
  // Noise has a standard deviation of about a half.
  return mapped(field, (value, i) => value + 2 * strength * noise[i] / ONE);
}

function hollowsOf(terrain: Terrain, waterHeight: number): Grid<"f32"> {
  const cells = cellsOver(terrain.rock, terrain.spacing);
  const heights = mapped(heightsOn(cells, terrain, waterHeight), (height) => height > 0 ? height : 0);
  const gain = 100 / DEEPEST_HOLLOW / cells.scale / cells.coarseness;
  return mapped(blurred(heights, 4), (around, i) => clamp(gain * (around - heights.data[i]), -100, 100));
}

/** Gives nothing for the climate `none`. `damp` is the rivers' `dampness`. */
export async function planClimate(
  engine: Engine,
  terrain: Terrain,
  settings: ClimateSettings & Only<typeof RULE_SETTINGS>,
  damp?: Float32Array,
): Promise<Climate | undefined> {
  const { climate, warmth, wetness, windFrom, biomeSeed, waterHeight } = settings;
  if (climate === "none") return undefined;
  const { width, height } = terrain.rock;
  const count = (tiles: number): number => Math.max(2, Math.round(REGION_CELLS * tiles / Math.max(width, height)));
  const heights = heightsOn({ width: count(width), height: count(height) }, terrain, waterHeight);
  const sea = mapped(heights, (height) => +(height < 0));
  const relief = blurred(mapped(heights, (height) => Math.max(0, height) / snowLine(settings)), 2);

  const latitude = fitted(mapped(sea, (_, i) => Math.floor(i / sea.width)), sea);
  const heat = fitted(wandering(latitude, biomeSeed + 300n, WANDER.latitude), sea);
  const rain = wandering(fitted(blurred(rainfall(relief, sea, windFrom), 4), sea), biomeSeed + 400n, WANDER.rain);
  const regimes = hasRule(settings, "distinct climates") ? DISTINCT_CLIMATES : CLIMATES;
  const { temperature, moisture, parching = PARCHING } = regimes[climate];
  const waves = surf(sea, windFrom).data;
  const moist = mapped(rain, (wet, i) => wet - parching * heat.data[i]);
  const regions = {
    temperature: fitted(heat, sea, [temperature[0] + warmth, temperature[1]]),
    moisture: fitted(moist, sea, [moisture[0] + wetness, moisture[1]]),
    shelter: blurred(mapped(blurred(sea, 6), (open, i) => 100 - 50 * (open + waves[i])), 1),
  };

  await nextTurn();
  engine.advance(0);
  const hollow = hollowsOf(terrain, waterHeight);
  return { ...regions, hollow, river: damp && { ...hollow, data: damp } };
}

/** The height above the water at which a temperate land has snow. */
export function snowLine({ snowHeight, waterHeight }: ClimateSettings): number {
  return Math.max(1, snowHeight - waterHeight);
}
