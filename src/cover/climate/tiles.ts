// A climate's two passes over the tiles. The first gives each a biome and its ground, and the second its plants.
import { clamp, smoothstep } from "../../base/numbers.ts";
import { allocate } from "../../grid/arena.ts";
import { indexIn } from "../../grid/grid.ts";
import { randomBits, randomBitsAt, randomKey, tileHash } from "../../grid/random.ts";
import { type Rect, tilesIn } from "../../grid/rect.ts";
import type { Biome } from "../../settings/biome_row.ts";
import { hasRule } from "../../settings/generators.ts";
import { GROUND } from "../../wurm/tiles.ts";
import { footing, forestScore, SCORES } from "../forests.ts";
import { flowerOf, grassData, type Ground, perTile, SHALLOWS } from "../ground.ts";
import type { BiomeSettings } from "../landscape.ts";
import { isPaintedOpen } from "../paint/lay.ts";
import { bitOfRow, type Classifier } from "./classifier.ts";
import { type Lattice, nodeOf, swayAt, swayTable } from "./lattice.ts";
import { chill, snowLine } from "./plan.ts";
import { WOODLANDS } from "./table.ts";
import { MIX_SLOTS, mixAt, plantAt, slotOf, type Vegetation, vegetationOf } from "./vegetation.ts";

/** One chunk's ground, with the biome and forest score of each tile. */
interface BiomeWindow {
  ground: Ground;
  lattice: Lattice;
  /** Each tile's row, counted from 1. It is 0 in the deep sea, which no row covers. */
  biomes: Uint8Array;
  /** The ground that its row gave each tile. */
  grounds: Uint8Array;
  /** How well each tile suits trees, from 0 up to SCORES. */
  scores: Uint8Array;
}

/** A slope that faces north gains this much moisture at the most, and one that faces south loses it. */
const SHADE_MOISTURE = 4;
const SHADE_DEGREES = 0.7;
/** A tile that the waterline crosses counts as land unless it reaches this deep, or every shore has a rim of dirt. */
const DEEPEST_RIM = -20;

/** What a forest score gains by slope, and loses by height near the water. Both are level past their last entry. */
const FOOTING = new Float64Array(56).map((_, slope) => footing(slope));
const EXPOSURE = new Float64Array(23).map((_, height) => 0.7 * smoothstep(22, 4, height));

export class ClimateCover {
  /** By the numbers in `BiomeWindow.biomes`. */
  readonly #vegetations: Vegetation[];
  readonly #biomeKey: number;
  readonly #plantKey: number;
  readonly #perSnowLine: number;
  readonly #paintedShare: number;
  readonly #flowerShare: number;
  /** Without it, each tile takes its node at random. */
  readonly #sway?: Uint8Array;

  /** The built-in biome rules come first, and a user's rules override them. */
  constructor(private readonly classifiers: readonly Classifier[], settings: BiomeSettings) {
    const rows: Biome[] = [{ name: "deep sea", ground: "dirt" }, ...classifiers.flatMap(({ rows }) => rows)];
    this.#vegetations = rows.map((row) => vegetationOf(row, settings.biomePlantDensity));
    this.#biomeKey = randomKey(settings.biomeSeed, "biomes");
    this.#plantKey = randomKey(settings.biomeSeed, "plant");
    this.#perSnowLine = 1 / snowLine(settings);
    this.#paintedShare = settings.biomePlantDensity / 100;
    this.#flowerShare = settings.biomeFlowerDensity / 100;
    if (hasRule(settings, "distinct climates")) this.#sway = swayTable(settings.biomeSeed);
  }

  /** Gives each tile of `area` its biome and its score, and its ground unless it is painted. */
  classify(ground: Ground, lattice: Lattice, area: Rect): BiomeWindow {
    const count = tilesIn(ground);
    const window = {
      ground,
      lattice,
      biomes: allocate("u8", count),
      grounds: allocate("u8", count),
      scores: allocate("u8", count, true),
    };
    this.classifiers.forEach((classifier, s) => {
      for (let y = area.y; y < area.y + area.height; y++) {
        this.#classifyRow(window, classifier, lattice.fits[s], area, y);
      }
    });
    return window;
  }

  /** Counts the tiles of each score, of those in `area` that could be wooded. */
  countScores({ ground, biomes, grounds, scores }: BiomeWindow, area: Rect): Float64Array {
    const histogram = new Float64Array(SCORES);
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let i = indexIn(ground, area.x, y), end = i + area.width; i < end; i++) {
        const { stands, isMosaic } = this.#vegetations[biomes[i]];
        // forestCover is a share of the grass. A mosaic's other grounds are wooded as readily, and add to it.
        const counts = isMosaic ? grounds[i] === GROUND.grass : true;
        if (counts && stands.length > 0 && ground.types[i] === grounds[i] && !isPaintedOpen(ground, i)) {
          histogram[scores[i]]++;
        }
      }
    }
    return histogram;
  }

  /** `trees` is the chance of a tree for each score. */
  plant(window: BiomeWindow, area: Rect, trees: Float32Array): void {
    for (let y = area.y; y < area.y + area.height; y++) this.#plantRow(window, area, y, trees);
  }

  #classifyRow(window: BiomeWindow, classifier: Classifier, fits: Int32Array, area: Rect, y: number): void {
    const { ground, lattice, biomes, grounds, scores } = window;
    const { rock, surface, types, paint, width, spacing } = ground;
    const sway = this.#sway;
    const growsToWater = sway !== undefined && classifier === this.classifiers[0];
    for (let x = area.x, i = indexIn(ground, x, y); x < area.x + area.width; x++, i++) {
      const nw = surface[i];
      if (nw < SHALLOWS) continue;
      const ne = surface[i + 1], sw = surface[i + width], se = surface[i + width + 1];
      const lowest = Math.min(nw, ne, sw, se), highest = Math.max(nw, ne, sw, se);
      const height = growsToWater && lowest < 0 && lowest > DEEPEST_RIM && highest >= 0 ? 0 : lowest;
      const slope = perTile(highest - lowest, spacing);
      const soil = (nw + ne + sw + se - rock[i] - rock[i + 1] - rock[i + width] - rock[i + width + 1] + 3) >> 2;
      const shade = clamp((sw + se - nw - ne) / (40 * spacing), -1, 1);

      const n = nodeOf(lattice, x, y, sway ? swayAt(sway, x, y) : randomBits(this.#biomeKey, x, y));
      const temperature = lattice.temperature[n] - chill(Math.max(0, height) * this.#perSnowLine) -
        SHADE_DEGREES * shade;
      const rows = fits[n] & classifier.height.rowsAt(height) & classifier.slope.rowsAt(slope) &
        classifier.soil.rowsAt(soil) &
        classifier.temperature.rowsAt(temperature) &
        classifier.moisture.rowsAt(lattice.moisture[n] + SHADE_MOISTURE * shade);
      if (rows === 0 || (paint !== undefined && paint[i] === types[i] && paint[i] !== 0)) continue;

      const biome = classifier.first + Math.clz32(rows);
      const vegetation = this.#vegetations[biome];
      biomes[i] = biome;
      const slot = vegetation.isMosaic ? lattice.mosaic[n] : slotOf(randomBits(this.#biomeKey, x, y));
      types[i] = grounds[i] = vegetation.grounds[slot];
      if (vegetation.stands.length === 0) continue;
      const suits = lattice.woods[n] + vegetation.woods + 0.15 * shade + FOOTING[Math.min(slope, FOOTING.length - 1)];
      const lushness = vegetation.isMosaic ? slot / MIX_SLOTS - 0.5 : 0;
      scores[i] = forestScore(suits - EXPOSURE[Math.max(0, Math.min(height, EXPOSURE.length - 1))] + lushness);
    }
  }

  #plantRow(
    { ground, lattice, biomes, grounds, scores }: BiomeWindow,
    area: Rect,
    y: number,
    trees: Float32Array,
  ): void {
    const { surface, types, grass, width } = ground;
    for (let x = area.x, i = indexIn(ground, x, y); x < area.x + area.width; x++, i++) {
      if (surface[i] < 0 || types[i] === GROUND.rock) continue;
      const hash = tileHash(x, y);
      const bits = randomBitsAt(this.#biomeKey, hash), plantBits = randomBitsAt(this.#plantKey, hash);
      const n = nodeOf(lattice, x, y, bits);
      const vegetation = this.#vegetations[biomes[i]];
      const chance = (plantBits & 0xffff) / 0x10000;
      const lushness = lattice.moisture[n] + (lattice.bits[n] & 31) + ((bits >> 10) & 15);
      grass[i] = grassData(
        clamp((lushness - 42) / 22 | 0, 0, 3),
        flowerOf((plantBits >> 16) / 0x8000, this.#flowerShare),
      );

      let plant = plantAt(vegetation, bits);
      if (types[i] === GROUND.tree || types[i] === GROUND.bush) {
        plant = chance < this.#paintedShare ? this.#paintedPlant(types[i], lattice, n, surface[i], bits) : GROUND.grass;
        types[i] = GROUND.grass;
      } else if (types[i] !== grounds[i] || isPaintedOpen(ground, i)) continue;
      else if (vegetation.stands.length > 0 && chance < trees[scores[i]]) plant = treeOf(vegetation, lattice, n);
      if (plant !== 0 && (surface[i + 1] | surface[i + width] | surface[i + width + 1]) >= 0) types[i] = plant;
    }
  }

  /** What grows on a tile painted "any tree" or "any bush", even in a desert. */
  #paintedPlant(paint: number, lattice: Lattice, n: number, height: number, bits: number): number {
    const [{ rows, first, temperature }] = this.classifiers;
    const woodlands = (bitOfRow(rows.length - WOODLANDS.length) << 1) - 1;
    const fitting = temperature.rowsAt(lattice.temperature[n] - chill(height * this.#perSnowLine));
    const vegetation = this.#vegetations[first + Math.clz32(fitting & woodlands)];
    return paint === GROUND.tree ? treeOf(vegetation, lattice, n) : mixAt(vegetation.bushes, bits);
  }
}

/** The node chooses the species, so that a stand's lesser ones grow in clumps. */
function treeOf({ stands }: Vegetation, { stand, bits }: Lattice, n: number): number {
  return stands[stand[n] % stands.length][(bits[n] >> 8) & (MIX_SLOTS - 1)];
}
