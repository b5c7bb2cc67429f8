// A climate's two passes over the tiles, by assembly/climate.ts. The first gives each tile a biome and its ground, and
// the second its plants.
import { smoothstep } from "../../base/numbers.ts";
import { allocate, type Arrays, bytesOf, type Kind } from "../../grid/arena.ts";
import { indexIn } from "../../grid/grid.ts";
import { copyFromKernel, inKernelMemory, kernels } from "../../grid/kernels.ts";
import { randomKey } from "../../grid/random.ts";
import { type Rect, tilesIn } from "../../grid/rect.ts";
import type { Biome } from "../../settings/biome_row.ts";
import { hasRule } from "../../settings/generators.ts";
import { GROUND } from "../../wurm/tiles.ts";
import { footing, SCORES } from "../forests.ts";
import { type Ground, SHALLOWS } from "../ground.ts";
import type { BiomeSettings } from "../landscape.ts";
import { KEEPS_OPEN } from "../paint/lay.ts";
import { bitOfRow, type Classifier } from "./classifier.ts";
import { type Lattice, swayTable } from "./lattice.ts";
import { snowLine } from "./plan.ts";
import { WOODLANDS } from "./table.ts";
import { joinedTables, type Vegetation, vegetationOf } from "./vegetation.ts";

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

/** What a forest score gains by slope, and loses by height near the water. Both are level past their last entry. */
const FOOTING = new Float64Array(56).map((_, slope) => footing(slope));
const EXPOSURE = new Float64Array(23).map((_, height) => 0.7 * smoothstep(22, 4, height));

/** The measures that are tested by tile, in the kernel's order. */
const BY_TILE = ["height", "slope", "soil", "temperature", "moisture"] as const;

export class ClimateCover {
  /** By the numbers in `BiomeWindow.biomes`. */
  readonly #vegetations: Vegetation[];
  readonly #tables: Arrays[Kind][];
  readonly #key: number;
  readonly #perSnowLine: number;
  /** Without it, each tile takes its node at random. */
  readonly #sway?: Int32Array;

  /** The built-in biome rules come first, and a user's rules override them. */
  constructor(private readonly classifiers: readonly Classifier[], private readonly settings: BiomeSettings) {
    const rows: Biome[] = [{ name: "deep sea", ground: "dirt" }, ...classifiers.flatMap(({ rows }) => rows)];
    this.#vegetations = rows.map((row) => vegetationOf(row, settings.biomePlantDensity));
    this.#tables = joinedTables(this.#vegetations);
    this.#key = randomKey(settings.biomeSeed, "biomes");
    this.#perSnowLine = 1 / snowLine(settings);
    if (hasRule(settings, "distinct climates")) this.#sway = swayTable(settings.biomeSeed);
  }

  /** Gives each tile of `area` its biome and its score, and its ground unless it is painted. */
  classify(ground: Ground, lattice: Lattice, { x, y, width, height }: Rect): BiomeWindow {
    const [biomes, grounds, scores] = [0, 1, 2].map(() => allocate("u8", tilesIn(ground)));
    const window = { ground, lattice, biomes, grounds, scores };
    this.classifiers.forEach((classifier, s) => {
      const given = [lattice.fits[s], bytesOf(FOOTING), bytesOf(EXPOSURE), ...this.#sway ? [this.#sway] : []];
      this.#pass(window, classifier, given, ([fits, footing, exposure, sway = 0]) => {
        const rows = [fits, classifier.first, sway, Number(sway !== 0 && s === 0)] as const;
        const scoring = [footing, FOOTING.length - 1, exposure, EXPOSURE.length - 1] as const;
        kernels.classifyTiles(
          x,
          y,
          width,
          height,
          ...rows,
          ...scoring,
          this.#key,
          SHALLOWS,
          ground.spacing,
          this.#perSnowLine,
        );
      });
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
        if (counts && stands.length > 0 && ground.types[i] === grounds[i] && !KEEPS_OPEN[ground.paint?.[i] ?? 0]) {
          histogram[scores[i]]++;
        }
      }
    }
    return histogram;
  }

  /** `trees` is the chance of a tree for each score. */
  plant(window: BiomeWindow, { x, y, width, height }: Rect, trees: Float32Array): void {
    const { biomeSeed, biomeFlowerDensity, biomePlantDensity } = this.settings;
    const [standard] = this.classifiers;
    const keys = [this.#key, randomKey(biomeSeed, "plant")] as const;
    const woodlands = (bitOfRow(standard.rows.length - WOODLANDS.length) << 1) - 1;
    const rules = [biomeFlowerDensity / 100, biomePlantDensity / 100, woodlands, this.#perSnowLine] as const;
    const types = [GROUND.rock, GROUND.grass, GROUND.tree, GROUND.bush] as const;
    this.#pass(window, standard, [trees, KEEPS_OPEN], ([chances, isOpen]) => {
      kernels.plantTiles(x, y, width, height, chances, isOpen, ...keys, ...rules, ...types);
    });
  }

  /** Lays out the window and the tables for `work`, which gets the addresses of what else it is `given`. */
  #pass(window: BiomeWindow, classifier: Classifier, given: Arrays[Kind][], work: (addresses: number[]) => void): void {
    const { ground, lattice } = window;
    const changed = [ground.types, ground.grass, window.biomes, window.grounds, window.scores];
    const nodes = [lattice.temperature, lattice.moisture, lattice.woods, lattice.mosaic, lattice.stand, lattice.bits];
    const filters = BY_TILE.map((measure) => classifier[measure]);
    const tiles = [...changed, ground.rock, ground.surface, ground.paint ?? 0];
    inKernelMemory([...tiles, ...nodes, ...this.#tables, ...filters.map(({ rows }) => rows), ...given], (addresses) => {
      const [types, grass, biomes, grounds, scores, rock, surface, paint] = addresses.splice(0, tiles.length);
      const results = [types, grass, biomes, grounds, scores] as const;
      kernels.useWindow(...results, rock, surface, ground.paint ? paint : 0, indexIn(ground, 0, 0), ground.width);
      const [temperature, moisture, woods, mosaic, stand, bits] = addresses.splice(0, nodes.length);
      kernels.useLattice(temperature, moisture, woods, mosaic, stand, bits, indexIn(lattice, 0, 0), lattice.width);
      kernels.useVegetations(...addresses.splice(0, this.#tables.length) as Parameters<typeof kernels.useVegetations>);
      filters.forEach(({ rows, least, steps }, n) =>
        kernels.useFilter(n, addresses.shift()!, rows.length, least, steps)
      );
      work(addresses);
      changed.forEach((array, n) => copyFromKernel(results[n], array));
    });
  }
}
