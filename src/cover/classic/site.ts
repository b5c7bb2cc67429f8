// What the classic rules know of one tile.
import { clamp } from "../../base/numbers.ts";
import type { Rect } from "../../grid/rect.ts";
import { ONE, sampleWave, wave } from "../../noise/waves.ts";
import { type Ground, slopeAt } from "../ground.ts";
import { type BiomeSettings, ENVIRONMENT_UNIT } from "../landscape.ts";

/** The two waves that biomes follow, over a window. */
export interface Waves {
  /** The long wave: multiply by CLIMATE_UNIT for −0.5 to 0.5. */
  climate: Int32Array;
  /** The short wave: multiply by ENVIRONMENT_UNIT for −0.125 to 0.125. */
  environment: Int32Array;
}

const CLIMATE_UNIT = 1 / 2 / ONE;

export function biomeWaves({ biomeSeed, biomeResolution }: BiomeSettings): (window: Rect) => Waves {
  const long = wave(biomeSeed, biomeResolution);
  const short = { ...long, wavelength: biomeResolution / 4 };
  return (window) => ({ climate: sampleWave(long, window).data, environment: sampleWave(short, window).data });
}

/** What is known of a tile when its type is chosen. One object serves a whole chunk. */
export interface Site {
  x: number;
  y: number;
  surface: number;
  /** The larger difference across the tile's two diagonals. */
  slope: number;
  highestCorner: number;
  climate: number;
  environment: number;
  /** From 0 to 1 on a river's flood plain. */
  damp: number;
}

/** The fields that will hold fractions start as fractions, so that V8 never has to change how it stores them. */
export function blankSite(): Site {
  return { x: 0, y: 0, surface: 0, slope: 0, highestCorner: 0, climate: 0.5, environment: 0.5, damp: 0.5 };
}

/** Fills `site` from the tile at `i`. `site.y` must be set already. */
export function describe(site: Site, ground: Ground, { climate, environment }: Waves, i: number): void {
  site.x = ground.x + i - (site.y - ground.y) * ground.width;
  site.surface = ground.surface[i];
  site.slope = slopeAt(ground, i);
  site.climate = climate[i] * CLIMATE_UNIT;
  site.environment = environment[i] * ENVIRONMENT_UNIT;
  site.damp = ground.damp ? ground.damp[i] : 0;
}

/** Warmest in the south-west, more extreme inland, and cold on high ground. */
export function temperature({ x, y, surface, climate, environment }: Site, size: number, snowHeight: number): number {
  const half = size / 2;
  const east = x - half, south = y - half;
  const inland = 1 - Math.sqrt(east * east + south * south) / half;
  const side = clamp(south / (size / 32), -1, 1);
  const base = 11 * (y + size - x) / size + 5 * side * inland + 6 * (climate + 0.33 * environment);
  const share = surface / snowHeight;
  const k = share * share * share;
  return base * (1 - k) - 5 * k;
}
