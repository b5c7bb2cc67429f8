// The heights of the continents shape: the plan's grids, smoothly enlarged, with noise for everything finer.
import { smoothstep } from "../../base/numbers.ts";
import type { Engine, Stage } from "../../compute/stage.ts";
import { allocate } from "../../grid/arena.ts";
import { diceKey } from "../../grid/dice.ts";
import { blank, type Grid } from "../../grid/grid.ts";
import { type Layer, write } from "../../grid/layer.ts";
import { type Rect, square, whole } from "../../grid/rect.ts";
import { resampledGrid } from "../../grid/resample.ts";
import { toShape } from "../../heights/units.ts";
import { octavesOf, ONE, sampleOctaves, type Wave } from "../../noise/waves.ts";
import { levelForLand, shoreHeight, SKETCH_SIDE } from "../sea_level.ts";
import { drawCrests, type Warp } from "./crests.ts";
import type { ContinentSettings } from "./layout.ts";
import { makePlan, type Plan } from "./plan.ts";

/** No octave is shorter than this many tiles. */
const FINEST_WAVE = 7;
/** How far noise pushes the ridges about, in cells, for each unit of noise. */
const WARP = 0.2;
/**
 * Land keeps off the border by up to `wander` of a bay's width, so that its edge is no straight line. Within `band` of
 * the map's side it is pushed back hard.
 */
const BORDER = { band: 0.04, push: 0.012, wander: 0.95 };
/** The shore moves out by at most this many sides: across any sea, but not against the push at the border. */
const FARTHEST_SHORE = 2;

/** The map as `side` × `side` samples. All lengths are in tiles of the full map, whatever `side` is. */
class Continents {
  readonly #tilesPerSample: number;
  /** Landforms grow by this with the map: 1 at 1024, and 4 at 16384. */
  readonly #scale: number;
  readonly #cell: number;
  readonly #waves: Record<"coast" | "inlets" | "hills" | "regions" | "warpX" | "warpY" | "crags", Wave[]>;

  constructor(
    private readonly settings: ContinentSettings,
    private readonly plan: Plan,
    private readonly side: number,
  ) {
    const { mapSize, heightSeed } = settings;
    this.#tilesPerSample = (mapSize - 1) / (side - 1);
    this.#scale = Math.sqrt(mapSize / 1024);
    this.#cell = (mapSize - 1) / (plan.ridges.width - 1);
    const waves = (n: bigint, wavelength: number, most = 16): Wave[] => {
      const count = Math.min(most, 32 - Math.clz32(wavelength / FINEST_WAVE));
      return octavesOf(heightSeed + 100n * n, wavelength / this.#tilesPerSample, count);
    };
    this.#waves = {
      coast: waves(1n, this.#coastWave),
      inlets: waves(7n, 0.4 * this.#coastWave),
      hills: waves(2n, 110 * this.#scale),
      regions: waves(3n, 300 * this.#scale, 2),
      warpX: waves(4n, 1.6 * this.#cell, 3),
      warpY: waves(5n, 1.6 * this.#cell, 3),
      crags: waves(6n, 2.4 * this.#cell),
    };
  }

  get #coastWave(): number {
    return 75 * this.#scale;
  }

  /** Each sample's distance inland, made ragged by noise. Beyond the border it is always far out at sea. */
  inland(rect: Rect, regions: Int32Array = sampleOctaves(this.#waves.regions, rect).data): Float32Array {
    const inland = this.#enlarged(this.plan.inland, rect);
    const bays = sampleOctaves(this.#waves.coast, rect).data;
    const inlets = sampleOctaves(this.#waves.inlets, rect).data;
    const amplitude = 0.15 * this.#coastWave / ONE;
    const { mapSize, heightMapMinEdge } = this.settings;
    const last = this.side - 1;
    const band = BORDER.band * mapSize;
    for (let y = rect.y, i = 0; y < rect.y + rect.height; y++) {
      for (let x = rect.x; x < rect.x + rect.width; x++, i++) {
        const border = this.#tilesPerSample * Math.min(x, y, last - x, last - y) - heightMapMinEdge;
        const room = border - band - BORDER.wander * this.#coastWave * smoothstep(-0.9, 0.9, regions[i] / ONE);
        // This grows without limit toward the border, so a coast bends away from it instead of being cut straight.
        const push = border >= band ? 0 : BORDER.push * mapSize * (band / Math.max(border, 0.01) - 1);
        // Hilly regions have broken coasts, and plains have long beaches.
        const broken = 0.42 + 0.66 * smoothstep(-0.6, 0.4, regions[i] / ONE);
        inland[i] = Math.min(inland[i], room) + amplitude * (bays[i] + broken * inlets[i]) - push;
      }
    }
    return inland;
  }

  /** Heights in the generator's units, with the shore where `inland` is `shore`. */
  heights(rect: Rect, shore: number): Grid<"f32"> {
    const regions = sampleOctaves(this.#waves.regions, rect).data, hills = sampleOctaves(this.#waves.hills, rect).data;
    const inland = this.inland(rect, regions);
    const mountains = this.#mountains(rect);
    const out = blank("f32", rect);
    const { mountainHeight, hillHeight } = this.settings;
    const scale = this.#scale;
    const base = shoreHeight(this.settings);
    for (let i = 0; i < inland.length; i++) {
      const way = inland[i] - shore;
      const hill = hills[i] / ONE, region = regions[i] / ONE;
      if (way < 0) {
        out.data[i] = base * (1 - seaDepth(-way / scale, region, hill));
        continue;
      }
      const rolling = smoothstep(-0.7, 0.7, region);
      const upland = smoothstep(0, (60 - 22 * rolling) * scale, way);
      const beach = 120 * way / (way + 19 + 3 * region);
      const lowland = hillHeight * upland * (0.08 + (0.3 + 0.45 * rolling) * (0.8 + 0.55 * hill));
      out.data[i] = base + beach + Math.max(0, lowland) +
        mountainHeight * mountains[i] * smoothstep(0, 20 * scale, way);
    }
    return out;
  }

  /** As shares of the full height. */
  #mountains(rect: Rect): Float32Array {
    const shares = this.#enlarged(this.plan.massif, rect);
    // Foothills reach farther than any ridge, so most of a map needs none of the noise below.
    if (!shares.some((share) => share > 0)) return shares.fill(0);
    const crests =
      drawCrests(this.plan.ridges, diceKey(this.settings.heightSeed, "ridges"), rect, this.#warp(rect)).data;
    const crags = sampleOctaves(this.#waves.crags, rect).data;
    for (let i = 0; i < shares.length; i++) {
      // Foothills are folded by the noise's zero lines, which run as connected ridges.
      const fold = 1 - Math.abs(crags[i] / ONE);
      shares[i] = shares[i] > 0 ? shares[i] * (0.62 + 0.5 * fold) + 0.68 * crests[i] * (0.9 + 0.14 * fold) : 0;
    }
    return shares;
  }

  #enlarged(grid: Grid<"f32">, rect: Rect): Float32Array {
    return resampledGrid(grid, square(this.side), rect);
  }

  #warp(rect: Rect): Warp {
    const east = sampleOctaves(this.#waves.warpX, rect).data, south = sampleOctaves(this.#waves.warpY, rect).data;
    const samplesPerCell = this.#cell / this.#tilesPerSample;
    const warp = {
      x: allocate("f32", east.length),
      y: allocate("f32", east.length),
      most: 1.75 * WARP,
      samplesPerCell,
    };
    for (let y = rect.y, i = 0; y < rect.y + rect.height; y++) {
      for (let x = rect.x; x < rect.x + rect.width; x++, i++) {
        warp.x[i] = x / samplesPerCell + WARP / ONE * east[i];
        warp.y[i] = y / samplesPerCell + WARP / ONE * south[i];
      }
    }
    return warp;
  }
}

/** From 0 at the shore to 1 on the deep floor: a shelf whose width varies by region, then the slope down. */
function seaDepth(way: number, region: number, ripple: number): number {
  const shelf = 9 - 7 * region;
  const slope = smoothstep(Math.max(0, shelf), 2.2 * shelf + 26, way + 5 * ripple * Math.min(1, way / 20));
  return 0.3 * way / (way + 18) * (1 - slope) + slope * (0.88 + 0.06 * ripple);
}

interface ContinentsJob {
  settings: ContinentSettings;
  plan: Plan;
  shore: number;
  shape: Layer<"u16">;
}

export const continentsStage: Stage<ContinentsJob> = {
  module: import.meta.url,
  name: "continents",
  start({ settings, plan, shore, shape }) {
    const map = new Continents(settings, plan, shape.width);
    return (chunk) => write(shape, toShape(map.heights(chunk, shore), settings.mapHeight));
  },
};

export async function continents(engine: Engine, settings: ContinentSettings, side: number): Promise<Layer<"u16">> {
  const plan = makePlan(settings);
  const shape = engine.layer("u16", square(side));
  // The layout comes near the land share, and moving the shore a little meets it.
  const sketch = new Continents(settings, plan, SKETCH_SIDE).inland(whole(square(SKETCH_SIDE)));
  const wanted = levelForLand(sketch, settings);
  const shore = Math.max(wanted, -FARTHEST_SHORE * settings.mapSize);
  if (shore > wanted) engine.warn(`There is no room for a landShare of ${settings.landShare} inside heightMapMinEdge.`);
  // Small, so that many have no mountain.
  const chunk = square(Math.min(256, engine.chunkSide));
  await engine.sweep(continentsStage, { settings, plan, shore, shape }, shape, { share: 1, chunk });
  return shape;
}
