// Steering a plan by a design's guide. The generator's own plan is made first and is changed only near guided cells,
// so a new mark leaves the rest of the map as it was. Lengths here are in cells of the guide.
import { clamp, smoothstep } from "../../base/numbers.ts";
import { type Guide, GUIDE_SIDE, GUIDED } from "../../design/guide.ts";
import { blurred } from "../../grid/blur.ts";
import { distanceField } from "../../grid/distance.ts";
import { spreadFrom } from "../../grid/flood.ts";
import { type Grid, indexIn } from "../../grid/grid.ts";
import { digestOf, type Memo } from "../../grid/memo.ts";
import { rangeOf } from "../../grid/range.ts";
import { grow, holds, square, whole } from "../../grid/rect.ts";
import { resampledGrid } from "../../grid/resample.ts";
import { octavesOf, ONE, sampleOctaves } from "../../noise/waves.ts";
import { type ContinentSettings, minEdgeOf } from "./layout.ts";
import { inlandOf, massifOf, type Plan } from "./plan.ts";
import { pruneRidges } from "./ranges.ts";

const ALL = whole(square(GUIDE_SIDE));

/** Noise warps the guide, which gives its coasts bays and headlands without breaking them up. */
const WARP = { cells: 5, wavelength: 27, octaves: 4 };
/** The plan follows the guide within `from` of a guided cell, and fades to the generator's own by `to`. */
const NEAR = { from: 8, to: 20 };
/** The guide's land becomes sea this near the border that heightMapMinEdge keeps clear. */
const BORDER_CELLS = 4;
/** The share of their height that the generator's ranges keep, by the kind of guided cell. */
const RANGES_KEPT = [1, 0, 0.45, 0, 0];
/** Shares of a marked range's height: its foothills, its body, and how much its peaks and passes differ. */
const RANGE = { foothills: 0.22, body: 0.52, uneven: 0.42 };

const THICKNESSES = [2, 3, 4, 6, 8, 11, 15, 20, 28, 44];

/** A set of cells. Each has its distance from the edge, and the radius of the largest inscribed disc over it. */
interface Body {
  depths: Float32Array;
  thickness: Float32Array;
}

function gridOf(valueAt: (cell: number) => number): Grid<"f32"> {
  const data = new Float32Array(GUIDE_SIDE * GUIDE_SIDE);
  for (let cell = 0; cell < data.length; cell++) data[cell] = valueAt(cell);
  return { ...ALL, data };
}

function bodyOf(holds: (cell: number) => boolean): Body {
  const depths = distanceField(ALL, (cell) => !holds(cell));
  const most = THICKNESSES.at(-1)!;
  const thickness = gridOf((cell) => Math.min(depths[cell], most)).data;
  const { highest } = rangeOf(depths);
  for (const radius of THICKNESSES) if (radius <= highest) thicken({ depths, thickness }, radius);
  return { depths, thickness };
}

/** Raises the thickness to `radius` within `radius` + 2 of every cell that is at least that deep. */
function thicken({ depths, thickness }: Body, radius: number): void {
  const reach = radius + 2;
  const halfWidths = Int32Array.from({ length: reach + 1 }, (_, dy) => Math.sqrt(reach * reach - dy * dy));
  // A difference array: +1 where a row of a disc begins, and −1 after it ends.
  const changes = new Int32Array(GUIDE_SIDE * (GUIDE_SIDE + 1));
  for (let y = 0; y < GUIDE_SIDE; y++) {
    for (let x = 0; x < GUIDE_SIDE; x++) {
      const first = x;
      while (x < GUIDE_SIDE && depths[y * GUIDE_SIDE + x] >= radius) x++;
      if (x === first) continue;
      for (let row = Math.max(0, y - reach); row <= Math.min(GUIDE_SIDE - 1, y + reach); row++) {
        const half = halfWidths[Math.abs(row - y)];
        changes[row * (GUIDE_SIDE + 1) + Math.max(0, first - half)]++;
        changes[row * (GUIDE_SIDE + 1) + Math.min(GUIDE_SIDE, x + half)]--;
      }
    }
  }
  for (let y = 0, cell = 0; y < GUIDE_SIDE; y++) {
    for (let x = 0, discs = 0; x < GUIDE_SIDE; x++, cell++) {
      discs += changes[cell + y];
      if (discs > 0 && depths[cell] > 0 && thickness[cell] < radius) thickness[cell] = radius;
    }
  }
}

/** 1 for the cells that are so far inside a body that no coast may reach them. */
function coreOf({ depths, thickness }: Body): Uint8Array {
  // Where a strait or a spit leaves a wide body, the core must reach out to meet its own.
  const toNarrows = distanceField(ALL, (cell) => depths[cell] > 0 && thickness[cell] < 4);
  return new Uint8Array(depths.length).map((_, cell) => {
    const depth = depths[cell];
    const slack = Math.min(0.55 * thickness[cell], thickness[cell] < 28 ? 4.5 : 7, 1 + 0.6 * toNarrows[cell]);
    return +(depth > 0 && depth >= slack);
  });
}

export class Steering {
  /** 1 where there must be land, −1 where there must be sea, and 0 where noise may decide. */
  readonly cores: Int8Array;
  readonly #kinds: Uint8Array;
  readonly #heights: Float32Array;

  constructor(guide: Guide, private readonly settings: ContinentSettings, private readonly memo: Memo) {
    const inner = grow(ALL, -Math.round(minEdgeOf(settings) / settings.mapSize * GUIDE_SIDE) - BORDER_CELLS);
    const kinds = guide.kinds.map((kind, cell) =>
      kind > GUIDED.sea && !holds(inner, { x: cell % GUIDE_SIDE, y: Math.floor(cell / GUIDE_SIDE) }) ? GUIDED.sea : kind
    );
    const land = bodyOf((cell) => kinds[cell] > GUIDED.sea), sea = bodyOf((cell) => kinds[cell] === GUIDED.sea);
    const seaCore = coreOf(sea);
    this.cores = new Int8Array(coreOf(land)).map((isLand, cell) => isLand - seaCore[cell]);

    // An islet or a narrow strait is hardly moved, or it would miss what else was drawn on it.
    const thin = gridOf((cell) => kinds[cell] ? smoothstep(8, 2, land.thickness[cell] + sea.thickness[cell]) : 0);
    const sources = this.#warped(blurred(thin, 12).data.map((share) => 1 - Math.min(0.9, 4 * share)));
    const sideOf = (kind: number): number => kind > GUIDED.sea ? 1 : -kind;
    this.cores.forEach((core, cell) => core !== 0 && core !== sideOf(kinds[sources[cell]]) && (sources[cell] = cell));
    this.#kinds = kinds.map((_, cell) => kinds[sources[cell]]);
    this.#heights = gridOf((cell) => this.#kinds[cell] === GUIDED.mountains ? guide.heights[sources[cell]] : 0).data;
  }

  isUnmarked(cell: number): boolean {
    return this.#kinds[cell] === GUIDED.none;
  }

  /** `shore` is the distance inland at which the generator's own plan has its coast. */
  steer(plan: Plan, shore: number): Plan {
    const kinds = this.#kinds;
    const own = plan.inland.data;
    const land = kinds.map((kind, cell) => +(kind === GUIDED.none ? own[cell] > shore : kind > GUIDED.sea));
    const guided = inlandOf(land, this.settings).data;
    const toGuided = distanceField(ALL, (cell) => kinds[cell] !== GUIDED.none);
    const toLand = distanceField(ALL, (cell) => kinds[cell] > GUIDED.sea);
    const lowlands = gridOf((cell) => +(kinds[cell] === GUIDED.lowland));
    const rangesKey = `${this.settings.heightSeed} ${digestOf(this.#heights, lowlands.data)}`;
    return {
      inland: gridOf((cell) =>
        own[cell] + smoothstep(NEAR.to, NEAR.from, toGuided[cell]) * (guided[cell] + shore - own[cell])
      ),
      claimed: gridOf((cell) => smoothstep(NEAR.to, NEAR.from / 2, toLand[cell])),
      ...this.#thinned(plan),
      ranges: this.memo("ranges", rangesKey, () => this.#ranges(lowlands)),
    };
  }

  #noise(layer: bigint, wavelength: number, octaves: number): Float32Array {
    const seed = this.settings.heightSeed + 1000n + 10n * layer;
    return this.memo(`guide's noise ${layer}`, String(seed), () => {
      const { data } = sampleOctaves(octavesOf(seed, wavelength, octaves), ALL);
      return gridOf((cell) => data[cell] / ONE).data;
    });
  }

  /** For each cell, the one whose kind it takes. */
  #warped(freedom: Float32Array): Int32Array {
    const [east, south] = [0n, 1n].map((layer) => this.#noise(layer, WARP.wavelength, WARP.octaves));
    const moved = (cell: number, from: number, by: Float32Array): number =>
      clamp(Math.round(from + WARP.cells * freedom[cell] * by[cell]), 0, GUIDE_SIDE - 1);
    return new Int32Array(freedom.length).map((_, cell) =>
      moved(cell, Math.floor(cell / GUIDE_SIDE), south) * GUIDE_SIDE + moved(cell, cell % GUIDE_SIDE, east)
    );
  }

  /** The generator's ranges, lowered or removed where the guide asks for something else. */
  #thinned(plan: Plan): Pick<Plan, "ridges" | "massif"> {
    const onRidges = (valueOf: (kind: number) => number): Float32Array =>
      resampledGrid(blurred(gridOf((cell) => valueOf(this.#kinds[cell])), 8), plan.ridges, plan.ridges);
    const kept = onRidges((kind) => RANGES_KEPT[kind]);
    const ridges = {
      ...plan.ridges,
      data: plan.ridges.data.map((share, i) => share * clamp(kept[i], 0, 1)),
      links: plan.ridges.links.slice(),
    };
    pruneRidges(ridges, ({ x, y }) => kept[indexIn(ridges, x, y)] > 0.3);
    const massif = massifOf(ridges, this.settings);
    // A trace is left, since a crest is drawn only where there is some.
    onRidges((kind) => kind === GUIDED.lowland ? 0.02 : 1).forEach((share, i) =>
      massif.data[i] *= clamp(share, 0.02, 1)
    );
    return { ridges, massif };
  }

  /** The marked ranges, each highest along its middle. Water gives them their spurs. */
  #ranges(lowlands: Grid<"f32">): Grid<"f32"> {
    const heights = this.#heights;
    const { depths, thickness } = bodyOf((cell) => heights[cell] > 0);
    const spread = (grid: Grid<"f32">): Float32Array => blurred(grid, 24).data;
    const foothills = spread({ ...ALL, data: heights });
    // The thickness goes in steps, which this evens out.
    const sums = spread({ ...ALL, data: thickness }), counts = spread(gridOf((cell) => +(heights[cell] > 0)));
    const rise = (cell: number): number =>
      heights[cell] && Math.min(1, depths[cell] * counts[cell] / (1.05 * sums[cell]));
    const body = blurred(gridOf((cell) => heights[cell] * rise(cell)), 1).data;
    const lowland = blurred(lowlands, 8).data;
    const peaks = this.#noise(2n, 30, 2);
    return gridOf((cell) => {
      const share = RANGE.foothills * foothills[cell] * (1 - lowland[cell]) + RANGE.body * body[cell];
      // The noise's zero lines run across the range as spurs, with a basin between each two.
      const fold = Math.max(-0.6, 1 - 2 * Math.abs(peaks[cell]));
      return Math.max(0, share * (1 + RANGE.uneven * fold) - 0.004);
    });
  }
}

/** In cells. The noise between two cells moves a coast by less than this. */
const MARGIN = 0.6;
/** Land counts as joined only through cells that are this far from the coast. */
const NECK = 1.3;
const ROUNDS = 5;

/** The cores, with the sea's extended over any island that noise has raised or cut off. */
function coresAgainst(ways: Grid<"f32">, steering: Steering): Int8Array {
  const isLand = (cell: number): boolean => ways.data[cell] > NECK;
  const isWanted = (cell: number): boolean => steering.cores[cell] > 0 || steering.isUnmarked(cell) && isLand(cell);
  const wanted: number[] = [];
  for (let cell = 0; cell < steering.cores.length; cell++) if (isWanted(cell)) wanted.push(cell);
  const joined = spreadFrom(ways, wanted, isLand);
  const offshore = distanceField(ways, (cell) => joined[cell] === 1);
  return steering.cores.map((core, cell) => core || -(offshore[cell] > 2.5 && !steering.isUnmarked(cell)));
}

export function addScaled(sums: Float32Array, values: Float32Array, factor: number): void {
  for (let i = 0; i < sums.length; i++) sums[i] += values[i] * factor;
}

/**
 * Noise would move a guided coast into the cores. This bends `inland`, as little and as smoothly as will do, until each
 * core is on its own side of it. `noisy` is each cell's distance inland with the noise added. Both are in tiles.
 */
export function keepCores(inland: Grid<"f32">, noisy: Float32Array, steering: Steering, mapSize: number): void {
  const tilesPerCell = mapSize / GUIDE_SIDE;
  const ways = { ...inland, data: noisy.map((way) => way / tilesPerCell) };
  const cores = coresAgainst(ways, steering);
  for (let round = ROUNDS - 1; round >= 0; round--) {
    // How far each core's cell must move to be on its own side of the coast.
    const lack = gridOf((cell) => cores[cell] * Math.max(0, MARGIN - cores[cell] * ways.data[cell]));
    const bends = blurred(lack, round).data;
    addScaled(ways.data, bends, 1);
    addScaled(inland.data, bends, tilesPerCell);
  }
}
