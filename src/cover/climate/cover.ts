// The two passes over the tiles: sorting them into biomes, which gives them their ground, and sowing them.
import { clamp, smoothstep } from "../../base/numbers.ts";
import { allocate } from "../../grid/arena.ts";
import { randomBits, randomBitsAt, randomKey, tileHash } from "../../grid/random.ts";
import { indexIn } from "../../grid/grid.ts";
import { type Rect, tilesIn } from "../../grid/rect.ts";
import type { Biome } from "../../settings/biome_row.ts";
import { DRAWN_RIVER } from "../../terrain/rivers/river.ts";
import { GROUND } from "../../wurm/tiles.ts";
import { SHALLOWS } from "../classic/biome_rules.ts";
import type { BiomeSettings } from "../biomes.ts";
import { footing, forestScore, SCORES } from "../forests.ts";
import { flowerOf, grassData, type Ground, perTile } from "../ground.ts";
import { type Kit, kitOf, MIX_SLOTS, PLANT_SLOTS } from "./vegetation.ts";
import { type Lattice, nodeOf } from "./lattice.ts";
import { chill, type ClimateSettings, snowLine } from "./plan.ts";
import { bitOfRow, type Sieve } from "./classifier.ts";
import { WOODLANDS } from "./table.ts";

/** A window on its way through the passes. */
export interface Country {
  ground: Ground;
  lattice: Lattice;
  /** Each tile's row, counted from 1. It is 0 in the deep sea, which no row covers. */
  biomes: Uint8Array;
  /** How well each tile suits trees, from 0 up to SCORES. */
  scores: Uint8Array;
}

/** A slope that faces north gains this much moisture at the most, and one that faces south loses it. */
const SHADE_MOISTURE = 4;
const SHADE_DEGREES = 0.7;

type CoverSettings = ClimateSettings & Pick<BiomeSettings, "biomePlantDensity" | "biomeFlowerDensity">;

export class Cover {
  /** By the numbers in `Country.biomes`. */
  readonly #kits: Kit[];
  readonly #sortKey: number;
  readonly #sowKey: number;
  readonly #perSnowLine: number;
  readonly #paintedShare: number;
  readonly #flowerShare: number;

  /** The first sieve is the standard one. Each later one overrules those before it. */
  constructor(private readonly sieves: readonly Sieve[], settings: CoverSettings) {
    const rows: Biome[] = [{ name: "deep sea", ground: "dirt" }, ...sieves.flatMap(({ rows }) => rows)];
    this.#kits = rows.map((row) => kitOf(row, settings.biomePlantDensity));
    this.#sortKey = randomKey(settings.biomeSeed, "biomes");
    this.#sowKey = randomKey(settings.biomeSeed, "plant");
    this.#perSnowLine = 1 / snowLine(settings);
    this.#paintedShare = settings.biomePlantDensity / 100;
    this.#flowerShare = settings.biomeFlowerDensity / 100;
  }

  /** Gives each tile of `area` its biome and its score, and its ground unless it is painted. */
  sort(ground: Ground, lattice: Lattice, area: Rect): Country {
    const count = tilesIn(ground);
    const country = { ground, lattice, biomes: allocate("u8", count), scores: allocate("u8", count, true) };
    this.sieves.forEach((sieve, s) => {
      for (let y = area.y; y < area.y + area.height; y++) this.#sortRow(country, sieve, lattice.fits[s], area, y);
    });
    return country;
  }

  /** Counts the tiles of each score, of those in `area` that could be wooded. */
  tally({ ground, biomes, scores }: Country, area: Rect): Float64Array {
    const histogram = new Float64Array(SCORES);
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let i = indexIn(ground, area.x, y), end = i + area.width; i < end; i++) {
        if (this.#kits[biomes[i]].stands.length > 0 && !isPaintedOpen(ground, i)) histogram[scores[i]]++;
      }
    }
    return histogram;
  }

  /** `trees` is the chance of a tree for each score. */
  sow(country: Country, area: Rect, trees: Float32Array): void {
    for (let y = area.y; y < area.y + area.height; y++) this.#sowRow(country, area, y, trees);
  }

  #sortRow({ ground, lattice, biomes, scores }: Country, sieve: Sieve, fits: Int32Array, area: Rect, y: number): void {
    const { rock, surface, types, paint, width, spacing } = ground;
    for (let x = area.x, i = indexIn(ground, x, y); x < area.x + area.width; x++, i++) {
      const nw = surface[i];
      if (nw < SHALLOWS) continue;
      const ne = surface[i + 1], sw = surface[i + width], se = surface[i + width + 1];
      const height = Math.min(nw, ne, sw, se);
      const slope = perTile(Math.max(nw, ne, sw, se) - height, spacing);
      const soil = (nw + ne + sw + se - rock[i] - rock[i + 1] - rock[i + width] - rock[i + width + 1] + 3) >> 2;
      const shade = clamp((sw + se - nw - ne) / (40 * spacing), -1, 1);

      const dice = randomBits(this.#sortKey, x, y);
      const n = nodeOf(lattice, x, y, dice);
      const temperature = lattice.temperature[n] - chill(Math.max(0, height) * this.#perSnowLine) -
        SHADE_DEGREES * shade;
      const rows = fits[n] & sieve.height.rowsAt(height) & sieve.slope.rowsAt(slope) & sieve.soil.rowsAt(soil) &
        sieve.temperature.rowsAt(temperature) & sieve.moisture.rowsAt(lattice.moisture[n] + SHADE_MOISTURE * shade);
      if (rows === 0 || (paint !== undefined && paint[i] === types[i] && paint[i] !== 0)) continue;

      const biome = sieve.first + Math.clz32(rows);
      const kit = this.#kits[biome];
      biomes[i] = biome;
      types[i] = groundOfKit(kit, dice);
      scores[i] = forestScore(
        lattice.woods[n] + kit.woods + 0.15 * shade + footing(slope) - 0.7 * smoothstep(22, 4, height),
      );
    }
  }

  #sowRow({ ground, lattice, biomes, scores }: Country, area: Rect, y: number, trees: Float32Array): void {
    const { surface, types, grass, width } = ground;
    for (let x = area.x, i = indexIn(ground, x, y); x < area.x + area.width; x++, i++) {
      if (surface[i] < 0 || types[i] === GROUND.rock) continue;
      const hash = tileHash(x, y);
      const dice = randomBitsAt(this.#sortKey, hash), luck = randomBitsAt(this.#sowKey, hash);
      const n = nodeOf(lattice, x, y, dice);
      const kit = this.#kits[biomes[i]];
      const chance = (luck & 0xffff) / 0x10000;
      const lushness = lattice.moisture[n] + (lattice.dice[n] & 31) + ((dice >> 10) & 15);
      grass[i] = grassData(clamp((lushness - 42) / 22 | 0, 0, 3), flowerOf((luck >> 16) / 0x8000, this.#flowerShare));

      let plant = kit.plants[(dice >> 14) & (PLANT_SLOTS - 1)];
      if (types[i] === GROUND.tree || types[i] === GROUND.bush) {
        plant = chance < this.#paintedShare ? this.#paintedPlant(types[i], lattice, n, surface[i], dice) : GROUND.grass;
        types[i] = GROUND.grass;
      } else if (types[i] !== groundOfKit(kit, dice) || isPaintedOpen(ground, i)) continue;
      else if (kit.stands.length > 0 && chance < trees[scores[i]]) plant = treeOf(kit, lattice, n);
      if (plant !== 0 && (surface[i + 1] | surface[i + width] | surface[i + width + 1]) >= 0) types[i] = plant;
    }
  }

  /** What grows on a tile painted "any tree" or "any bush", even in a desert. */
  #paintedPlant(paint: number, lattice: Lattice, n: number, height: number, dice: number): number {
    const [{ rows, first, temperature }] = this.sieves;
    const woodlands = (bitOfRow(rows.length - WOODLANDS.length) << 1) - 1;
    const fitting = temperature.rowsAt(lattice.temperature[n] - chill(height * this.#perSnowLine));
    const kit = this.#kits[first + Math.clz32(fitting & woodlands)];
    return paint === GROUND.tree ? treeOf(kit, lattice, n) : kit.bushes[(dice >> 4) & (MIX_SLOTS - 1)];
  }
}

/** Paint that asks for no plant keeps them off, even from a tile that was not grass in time to take it. */
function isPaintedOpen({ paint }: Ground, i: number): boolean {
  return paint !== undefined && paint[i] !== 0 && paint[i] !== GROUND.tree && paint[i] !== GROUND.bush &&
    paint[i] !== DRAWN_RIVER;
}

function groundOfKit({ grounds }: Kit, dice: number): number {
  return grounds[(dice >> 4) & (MIX_SLOTS - 1)];
}

/** The node chooses the species, so that a stand's lesser ones grow in clumps. */
function treeOf({ stands }: Kit, { stand, dice }: Lattice, n: number): number {
  return stands[stand[n] % stands.length][(dice[n] >> 8) & (MIX_SLOTS - 1)];
}
