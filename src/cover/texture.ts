// What varies within a marked or painted region: its patches, its clearings, its stands of trees, and how warm it is.
import { clamp, smoothstep } from "../base/numbers.ts";
import { type Grid, indexIn } from "../grid/grid.ts";
import { randomBits, randomKey } from "../grid/random.ts";
import { type Rect, type Size, square, whole } from "../grid/rect.ts";
import { coarsened, octavesOf, ONE, sampleOctaves, stretched, type Wave } from "../noise/waves.ts";
import { GROUND } from "../wurm/tiles.ts";
import { chill, MIX_SLOTS, NODE_BITS } from "./climate/measures.ts";
import { snowLine } from "./climate/plan.ts";
import { WOODLANDS } from "./climate/table.ts";
import { mixAt, type Vegetation, vegetationOf } from "./climate/vegetation.ts";
import type { CoverSettings } from "./landscape.ts";

/** The temperature at sea level on a map with no climate. */
const MILD = 12;
/** Clearings take this share of the ground that a wood's trees leave. */
const CLEARED = 0.3;
/** Noise is ranked in steps of 2¹⁸, which make this many from −2 × ONE to 2 × ONE. */
const LEVEL_BITS = 18, LEVELS = (4 * ONE >> LEVEL_BITS) + 1;
const OCTAVES = 3;
/** The longest wave, in grains. */
const WAVELENGTH = 1.5;

function levelOf(noise: number): number {
  return (noise + 2 * ONE) >> LEVEL_BITS;
}

/** For each level, the share of the noise that is below it. */
function ranksOf(waves: readonly Wave[]): Float32Array {
  // At a wavelength that no whole number of steps repeats.
  const sample = sampleOctaves(stretched(waves, Math.SQRT2), whole(square(96))).data;
  const counts = new Float32Array(LEVELS);
  for (const noise of sample) counts[levelOf(noise)]++;
  let below = 0;
  return counts.map((count) => ((below += count) - count / 2) / sample.length);
}

/** What the textures of one map share. */
export class Textures {
  readonly patchWaves: Wave[];
  readonly clearingWaves: Wave[];
  readonly ranks: Float32Array;
  readonly key: number;
  readonly speciesKey: number;
  readonly woodlands: { warmest: number; vegetation: Vegetation }[];
  readonly #snowLine: number;

  /** `temperatures` are at sea level, on cells that cover the map. */
  constructor(private readonly map: Size, settings: CoverSettings, private readonly temperatures?: Grid<"f32">) {
    this.patchWaves = octavesOf(settings.biomeSeed + 820n, 1, OCTAVES);
    this.clearingWaves = octavesOf(settings.biomeSeed + 830n, 1, OCTAVES);
    this.ranks = ranksOf(this.clearingWaves);
    this.key = randomKey(settings.biomeSeed, "regions");
    this.speciesKey = randomKey(settings.biomeSeed, "species");
    this.woodlands = WOODLANDS.map((row) => ({
      warmest: row.where?.temperature?.max ?? Infinity,
      vegetation: vegetationOf(row, settings.biomePlantDensity),
    }));
    this.#snowLine = snowLine(settings);
  }

  temperatureAt(x: number, y: number, height: number): number {
    const { map, temperatures: cells } = this;
    const fall = chill(Math.max(0, height) / this.#snowLine);
    if (!cells) return MILD - fall;
    const column = Math.round(clamp(x / map.width, 0, 1) * (cells.width - 1));
    const row = Math.round(clamp(y / map.height, 0, 1) * (cells.height - 1));
    return cells.data[indexIn(cells, column, row)] - fall;
  }
}

/** The texture of one rectangle, with features about `grain` tiles across. */
export class Texture {
  readonly #patches: Int32Array;
  readonly #clearings: Int32Array;

  constructor(private readonly shared: Textures, private readonly rect: Rect, private readonly grain: number) {
    this.#patches = sampleOctaves(coarsened(stretched(shared.patchWaves, WAVELENGTH * grain)), rect).data;
    this.#clearings = sampleOctaves(coarsened(stretched(shared.clearingWaves, WAVELENGTH * grain)), rect).data;
  }

  /** Evenly from 0 to 100. */
  patch(x: number, y: number): number {
    return 100 * this.shared.ranks[levelOf(this.#patches[indexIn(this.rect, x, y)])];
  }

  /** Noise displaces the point that is read, which hides the edges of the climate's cells. */
  temperature(x: number, y: number, height: number): number {
    const aside = this.grain / ONE, i = indexIn(this.rect, x, y);
    return this.shared.temperatureAt(x + aside * this.#patches[i], y + aside * this.#clearings[i], height);
  }

  /** The chance of a tree, where `share` of a wood's tiles have one. It rises outside the clearings, to match. */
  treeChance(x: number, y: number, share: number): number {
    const cleared = CLEARED * (1 - share);
    if (cleared === 0) return 1;
    const rank = this.shared.ranks[levelOf(this.#clearings[indexIn(this.rect, x, y)])];
    return share / (1 - cleared) * smoothstep(0.5 * cleared, 1.5 * cleared, rank);
  }

  /** A species for "any tree" or "any bush", from the woodland that suits the tile's temperature. */
  anyPlant(type: number, x: number, y: number, height: number): number {
    const temperature = this.temperature(x, y, height);
    const { vegetation } = this.shared.woodlands.find(({ warmest }) => temperature <= warmest)!;
    const bits = randomBits(this.shared.speciesKey, x, y);
    return type === GROUND.tree ? this.tree(x, y, vegetation, bits) : mixAt(vegetation.bushes, bits);
  }

  /** Stands are the squares of a grid that noise has bent, and their lesser species grow in clumps. */
  tree(x: number, y: number, { stands }: Vegetation, bits: number): number {
    const { key } = this.shared;
    const i = indexIn(this.rect, x, y);
    const column = Math.floor(x / this.grain + 0.45 * this.#patches[i] / ONE);
    const row = Math.floor(y / this.grain + 0.3 * this.#clearings[i] / ONE);
    const clump = randomBits(key + 1, (x + (bits & 3)) >> NODE_BITS, (y + ((bits >> 2) & 3)) >> NODE_BITS);
    return stands[randomBits(key + 2, column, row) % stands.length][clump & (MIX_SLOTS - 1)];
  }
}
