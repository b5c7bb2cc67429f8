// The heights of the continents shape: the plan's grids, smoothly enlarged, with noise for everything finer.
import { clamp, smoothstep } from "../../base/numbers.ts";
import type { Command, Engine, Stage } from "../../compute/stage.ts";
import { type Guide, GUIDE_SIDE } from "../../design/guide.ts";
import { allocate } from "../../grid/arena.ts";
import { type Grid, indexIn, mapped, rowsOf } from "../../grid/grid.ts";
import { type Layer, write } from "../../grid/layer.ts";
import { digestOf, type Memo, NO_MEMO } from "../../grid/memo.ts";
import { randomKey } from "../../grid/random.ts";
import { type Rect, square, whole } from "../../grid/rect.ts";
import { resampledGrid } from "../../grid/resample.ts";
import { octavesOf, octavesOnGpu, ONE, sampleOctaves, type Wave } from "../../noise/waves.ts";
import type { RULE_SETTINGS } from "../../settings/generators.ts";
import type { Only } from "../../settings/table.ts";
import { nodesAcross } from "../lattice.ts";
import { levelForLand, SAMPLE_SIDE, shoreHeight } from "../sea_level.ts";
import { CONTINENT_SETTINGS, type ContinentSettings, minEdgeOf, modelOf } from "./layout.ts";
import { mountainsOn, partFrom } from "./mountains.ts";
import { makePlan, type Plan } from "./plan.ts";
import { addScaled, keepCores, Steering } from "./steering.ts";
import { resampledShape, toShape } from "../to_shape.ts";

/** No octave is shorter than this many tiles. */
const FINEST_WAVE = 7;
/**
 * Land keeps off the border by up to `wander` of a bay's width, so that its edge is no straight line. Within `band` of
 * the map's side it is pushed back hard.
 */
const BORDER = { band: 0.04, push: 0.012, wander: 0.95 };
/** The shore moves out by at most this many sides: across any sea, but not against the push at the border. */
const FARTHEST_SHORE = 2;

type Noises = readonly [regions: Int32Array, hills: Int32Array, bays: Int32Array, inlets: Int32Array];

const noisesIn = (grids: Grid<"i32">[]): Noises => grids.map(({ data }) => data) as unknown as Noises;

/** The map as `side` × `side` samples. All lengths are in tiles of the full map, whatever `side` is. */
class Continents {
  readonly #tilesPerSample: number;
  /** Landforms grow by this with the map: 1 at 1024, and 4 at 16384. */
  readonly #scale: number;
  /** The longest wave of the coast's noise, in tiles. */
  readonly #coastWave: number;
  readonly #cell: number;
  readonly #waves: Record<"coast" | "inlets" | "hills" | "regions" | "warpX" | "warpY" | "crags", Wave[]>;

  constructor(
    private readonly settings: ContinentSettings,
    private readonly plan: Plan,
    private readonly side: number,
  ) {
    this.#tilesPerSample = (settings.mapSize - 1) / (side - 1);
    this.#scale = Math.sqrt(settings.mapSize / 1024);
    const model = modelOf(settings).mapSize;
    // Coasts and regions grow as landforms do, or with scaledLayout in proportion to the map.
    const coastScale = Math.sqrt(model / 1024) * (settings.mapSize / model);
    this.#coastWave = 75 * coastScale;
    this.#cell = (settings.mapSize - 1) / (plan.ridges.width - 1);
    const { heightSeed } = settings;
    const waves = (n: bigint, wavelength: number, most = 16): Wave[] => {
      const count = Math.min(most, 32 - Math.clz32(wavelength / FINEST_WAVE));
      return octavesOf(heightSeed + 100n * n, wavelength / this.#tilesPerSample, count);
    };
    this.#waves = {
      coast: waves(1n, this.#coastWave),
      inlets: waves(7n, 0.4 * this.#coastWave),
      hills: waves(2n, 110 * this.#scale),
      regions: waves(3n, 300 * coastScale, 2),
      warpX: waves(4n, 1.6 * this.#cell, 3),
      warpY: waves(5n, 1.6 * this.#cell, 3),
      crags: waves(6n, 2.4 * this.#cell),
    };
  }

  /** The noise that every sample needs, in the order of `Noises`. The rest is needed only near mountains. */
  get everywhere(): Wave[][] {
    const { regions, hills, coast, inlets } = this.#waves;
    return [regions, hills, coast, inlets];
  }

  /** Each sample's distance inland, made ragged by noise. Beyond the border it is always far out at sea. */
  inland(rect: Rect, noises: Noises): Float32Array {
    const inland = this.#enlarged(this.plan.inland, rect);
    const claimed = this.plan.claimed && this.#enlarged(this.plan.claimed, rect);
    for (let row = 0; row < rect.height; row++) this.#inlandRow(inland, rect, row, noises, claimed);
    return inland;
  }

  #inlandRow(inland: Float32Array, rect: Rect, row: number, noises: Noises, claimed?: Float32Array): void {
    const { x: left, y: top, width } = rect;
    const [regions, , bays, inlets] = noises;
    const { mapSize } = this.settings;
    const minEdge = minEdgeOf(this.settings);
    const amplitude = 0.15 * this.#coastWave / ONE;
    const wander = BORDER.wander * this.#coastWave;
    const band = BORDER.band * mapSize;
    const last = this.side - 1;
    const toRowEdge = Math.min(top + row, last - top - row);
    for (let x = left, i = row * width; x < left + width; x++, i++) {
      const region = regions[i] / ONE;
      const border = this.#tilesPerSample * Math.min(toRowEdge, x, last - x) - minEdge;
      const room = border - band - wander * smoothstep(-0.9, 0.9, region);
      // This grows without limit toward the border, so a coast bends away from it instead of being cut straight.
      const push = BORDER.push * mapSize * (band / clamp(border, 0.01, band) - 1);
      // Hilly regions have broken coasts, and plains have long beaches.
      const broken = 0.42 + 0.66 * smoothstep(-0.6, 0.4, region);
      const planned = inland[i] < room ? inland[i] : claimed ? room + claimed[i] * (inland[i] - room) : room;
      inland[i] = planned + amplitude * (bays[i] + broken * inlets[i]) - push;
    }
  }

  /** Heights in the generator's units, with the shore where `inland` is `shore`. */
  heights(rect: Rect, noises: Noises, shore: number): Grid<"f32"> {
    const heights = { ...rect, data: this.inland(rect, noises) };
    const land = partFrom(heights, shore);
    const mountains = land ? this.#mountains(rect, land) : allocate("f32", 0);
    for (const [row, y] of rowsOf<"f32">(heights)) {
      this.#heightRow(row, indexIn(rect, rect.x, y), noises, mountains, shore);
    }
    return heights;
  }

  /** Turns a row of distances inland into heights. In the other arrays, the row begins at `start`. */
  #heightRow(data: Float32Array, start: number, noises: Noises, mountains: Float32Array, shore: number): void {
    const [regions, hills] = noises;
    const { mountainHeight, hillHeight } = this.settings;
    const scale = this.#scale;
    const base = shoreHeight(this.settings);
    for (let k = 0, i = start; k < data.length; k++, i++) {
      const way = data[k] - shore;
      const hill = hills[i] / ONE, region = regions[i] / ONE;
      if (way < 0) {
        data[k] = base * (1 - seaDepth(-way / scale, region, hill));
        continue;
      }
      const rolling = smoothstep(-0.7, 0.7, region);
      const upland = smoothstep(0, (60 - 22 * rolling) * scale, way);
      const beach = 120 * way / (way + 19 + 3 * region);
      const lowland = hillHeight * upland * (0.08 + (0.3 + 0.45 * rolling) * (0.8 + 0.55 * hill));
      data[k] = base + beach + (lowland > 0 ? lowland : 0) +
        mountainHeight * mountains[i] * smoothstep(0, 20 * scale, way);
    }
  }

  /** They are right only within `land`. */
  #mountains(rect: Rect, land: Rect): Float32Array {
    const { ridges, massif, ranges } = this.plan;
    const key = randomKey(this.settings.heightSeed, "ridges");
    const samplesPerCell = this.#cell / this.#tilesPerSample;
    const data = this.#enlarged(massif, rect);
    if (ranges) addScaled(data, this.#enlarged(ranges, rect), 1);
    return mountainsOn({ ...rect, data }, land, { ridges, key, waves: this.#waves, samplesPerCell });
  }

  #enlarged(grid: Grid<"f32">, rect: Rect): Float32Array {
    return resampledGrid(grid, square(this.side), rect);
  }
}

/** From 0 at the shore to 1 on the deep floor: a shelf whose width varies by region, then the slope down. */
function seaDepth(way: number, region: number, ripple: number): number {
  const shelf = 9 - 7 * region;
  const slope = smoothstep(shelf > 0 ? shelf : 0, 2.2 * shelf + 26, way + 5 * ripple * (way < 20 ? way / 20 : 1));
  return 0.3 * way / (way + 18) * (1 - slope) + slope * (0.88 + 0.06 * ripple);
}

interface ContinentsJob {
  settings: ContinentSettings;
  plan: Plan;
  /** `Continents.everywhere` */
  waves: Wave[][];
  shore: number;
  shape: Layer<"u16">;
}

export const continentsStage: Stage<ContinentsJob> = {
  module: import.meta.url,
  name: "continents",
  shader: {
    record: ({ waves }, chunk) => ({
      window: chunk,
      commands: waves.flatMap((octaves): Command[] => [...octavesOnGpu(octaves, chunk), { download: 32 }]),
    }),
    cpu: ({ waves }, chunk) => waves.map((octaves) => sampleOctaves(octaves, chunk)),
  },
  start({ settings, plan, shore, shape }) {
    const map = new Continents(settings, plan, shape.width);
    return (chunk, noises) => write(shape, toShape(map.heights(chunk, noisesIn(noises), shore), settings.mapHeight));
  },
};

export const enlargingStage: Stage<{ nodes: Layer<"u16">; shape: Layer<"u16"> }> = {
  module: import.meta.url,
  name: "enlarging",
  start: ({ nodes, shape }) => (chunk) => write(shape, resampledShape(nodes, shape, chunk)),
};

function keyOf(settings: ContinentSettings): string {
  return CONTINENT_SETTINGS.map((name) => settings[name]).join();
}

/** The distances inland of a whole map, with their noise. */
function sampleInland(settings: ContinentSettings, plan: Plan, side: number, memo: Memo = NO_MEMO): Float32Array {
  const small = new Continents(settings, plan, side);
  const all = whole(square(side));
  const key = `${side} ${keyOf(settings)}`;
  const noises = memo("noises", key, () => small.everywhere.map((octaves) => sampleOctaves(octaves, all)));
  return small.inland(all, noisesIn(noises));
}

function guided(own: Plan, shore: number, guide: Guide, settings: ContinentSettings, memo: Memo): Plan {
  const steering = new Steering(guide, settings, memo);
  const plan = steering.steer(own, shore);
  const noisy = sampleInland(settings, plan, GUIDE_SIDE, memo).map((way) => way - shore);
  keepCores(plan.inland, noisy, steering, settings.mapSize);
  return plan;
}

/** An unguided layout on a coarse grid. With scaledLayout it is exactly the same at every map size. */
export interface Chart {
  /** 1 for land, and 0 for sea. */
  land: Grid<"f32">;
  /** As in a plan. */
  massif: Grid<"f32">;
}

const CHART = whole(square(128));

export function chartOf(settings: ContinentSettings, memo: Memo = NO_MEMO): Chart {
  const own = memo("own plan", keyOf(settings), () => makePlan(settings));
  const { mapSize } = modelOf(settings);
  const shrink = mapSize / settings.mapSize;
  const model = { ...settings, mapSize, heightMapMinEdge: shrink * minEdgeOf(settings) };
  const inland = sampleInland(model, { ...own, inland: mapped(own.inland, (way) => shrink * way) }, CHART.width);
  const shore = levelForLand(inland, settings);
  return {
    land: { ...CHART, data: inland.map((way) => +(way > shore)) },
    massif: { ...CHART, data: resampledGrid(own.massif, CHART, CHART) },
  };
}

export async function continents(
  engine: Engine,
  settings: ContinentSettings & Only<typeof RULE_SETTINGS>,
  side: number,
  { guide, memo = NO_MEMO }: { guide?: Guide; memo?: Memo } = {},
): Promise<Layer<"u16">> {
  const key = keyOf(settings);
  const own = memo("own plan", key, () => makePlan(settings));
  // The layout comes near the land share, and moving the shore a little meets it.
  const wanted = memo("shore", key, () => levelForLand(sampleInland(settings, own, SAMPLE_SIDE), settings));
  const shore = Math.max(wanted, -FARTHEST_SHORE * settings.mapSize);
  if (shore > wanted) engine.warn(`There is no room for a landShare of ${settings.landShare} inside heightMapMinEdge.`);
  const guidedKey = key + (guide ? digestOf(guide.kinds, guide.heights) : "");
  const plan = guide ? memo("guided plan", guidedKey, () => guided(own, shore, guide, settings, memo)) : own;
  const nodes = engine.layer("u16", square(Math.min(side, nodesAcross(settings.mapSize, settings))));
  const waves = new Continents(settings, plan, nodes.width).everywhere;
  // Small chunks, so that many have no mountain and skip its noise.
  const chunk = square(Math.min(nodes.width < side ? 128 : 256, engine.chunkSide));
  const share = nodes.width < side ? 0.7 : 1;
  await engine.sweep(continentsStage, { settings, plan, waves, shore, shape: nodes }, nodes, { share, chunk });
  if (nodes.width === side) return nodes;
  const shape = engine.layer("u16", square(side));
  await engine.sweep(enlargingStage, { nodes, shape }, shape, { share: 1 - share });
  engine.release(nodes);
  return shape;
}
