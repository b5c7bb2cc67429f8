// From the rock to the coarse grid, and from the valleys and lakes that are planned there back to the rock.
import { smoothstep } from "../../base/numbers.ts";
import type { Engine, Stage } from "../../compute/stage.ts";
import { withArena } from "../../grid/arena.ts";
import { type Grid, indexIn } from "../../grid/grid.ts";
import { changeInKernel, kernels } from "../../grid/kernels.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { isAnyAbove } from "../../grid/range.ts";
import { cut, type Rect, square, whole } from "../../grid/rect.ts";
import { resampleField } from "../../heights/field.ts";
import { ROCK_UNIT } from "../../heights/units.ts";
import { octavesOf, ONE, sampleOctaves } from "../../noise/waves.ts";
import type { Only } from "../../settings/table.ts";
import { shoreHeight } from "../../shape/sea_level.ts";
import { cellAt, type Cells, cellTiles, enlarged } from "./cells.ts";

export const LOWERING_SETTINGS = ["waterHeight", "dirtDropCount", "heightSeed"] as const;
type LoweringSettings = Only<typeof LOWERING_SETTINGS>;

/** Noise moves a lake's shore by so many cells, in waves of so many cells and down to so many tiles. */
const RAGGED = { cells: 0.55, wavelength: 4.5, shortest: 5 };
/** A shore is shaped for this many tiles inland. */
const SHORE_TILES = 16;
/** A lake's bed falls by `slope` a tile at the shore, and levels out toward `depth`. */
const BED = { slope: 5.5, depth: 300 };
/** Only the blocks of this side that a lake comes near are worked on. */
const BLOCK = 64;

interface LoweringJob {
  rock: Layer<"i32">;
  cells: Cells;
  /** The share of its height above the shore that each cell keeps. */
  kept: Float32Array;
  /** Each cell's tiles from a lake's shore, negative in the water. */
  shores?: Float32Array;
  settings: LoweringSettings;
}

function shoreRock(settings: LoweringSettings): number {
  return Math.round(shoreHeight(settings) * ROCK_UNIT);
}

/** Each cell's height above the shore, divided by the cells' scale. */
export async function cellHeights(
  engine: Engine,
  rock: Layer<"i32">,
  cells: Cells,
  settings: LoweringSettings,
): Promise<Float32Array> {
  const shore = shoreRock(settings);
  const coarse = await resampleField(engine, { ...cells.map, origin: "script", layer: rock }, cells, 0.2);
  const heights = read(coarse, whole(cells)).data.map((height) => (height - shore) / ROCK_UNIT / cells.scale);
  engine.release(coarse);
  return heights;
}

function lower(rock: Int32Array, kept: Float32Array, shore: number): void {
  changeInKernel([rock, kept], ([at, shares]) => kernels.lowerLand(at, shares, rock.length, shore));
}

/** Whether a lake's shore can reach into a block, with its noise and from the cells beyond it. */
function isNearLake(cells: Cells, shores: Float32Array, { x, y, width, height }: Rect): boolean {
  const tiles = SHORE_TILES + (2 * RAGGED.cells + 2) * cellTiles(cells);
  const first = cellAt(cells, x * cells.spacing, y * cells.spacing);
  const last = cellAt(cells, (x + width) * cells.spacing, (y + height) * cells.spacing);
  const columns = last % cells.width - first % cells.width;
  for (let row = first; row <= last; row += cells.width) {
    for (let cell = row; cell <= row + columns; cell++) if (shores[cell] < tiles) return true;
  }
  return false;
}

/** Lowers a row of rock to a lake's bed and shore. `line` is the rock at the water's edge. */
function sinkRow(rock: Int32Array, ways: Float32Array, noise: Int32Array, ragged: number, line: number): void {
  for (let i = 0; i < rock.length; i++) {
    const way = ways[i] + ragged * noise[i];
    if (way >= SHORE_TILES) continue;
    const height = way < 0 ? BED.slope * way / (1 - BED.slope * way / BED.depth) : way * (3 + 0.9 * way);
    const excess = rock[i] - Math.max(0, line + height * ROCK_UNIT);
    if (excess > 0) rock[i] -= Math.round(excess * smoothstep(SHORE_TILES, SHORE_TILES / 3, way));
  }
}

/** Gives a function that sinks the lakes in a window of rock. */
function lakeSinker(cells: Cells, shores: Float32Array, settings: LoweringSettings): (rock: Grid<"i32">) => void {
  const tiles = cellTiles(cells);
  const waves = octavesOf(settings.heightSeed + 900n, RAGGED.wavelength * tiles / cells.spacing, 4)
    .filter(({ wavelength }, octave) => octave === 0 || wavelength >= RAGGED.shortest);
  // A shore's slope holds a little less dirt than level ground does.
  const line = (settings.waterHeight - 0.85 * settings.dirtDropCount) * ROCK_UNIT;
  const ragged = RAGGED.cells * tiles / ONE;
  const sinkBlock = (rock: Grid<"i32">, block: Rect): void => {
    const ways = enlarged(cells, shores, block);
    const noise = sampleOctaves(waves, block).data;
    for (let row = 0; row < block.height; row++) {
      const start = indexIn(rock, block.x, block.y + row);
      const own = row * block.width;
      sinkRow(rock.data.subarray(start, start + block.width), ways.subarray(own), noise.subarray(own), ragged, line);
    }
  };
  return (rock) => {
    for (const block of cut(rock, square(BLOCK))) {
      if (isNearLake(cells, shores, block)) withArena(() => sinkBlock(rock, block));
    }
  };
}

export const valleyStage: Stage<LoweringJob> = {
  module: import.meta.url,
  name: "valleys",
  start({ rock, cells, kept, shores, settings }) {
    const shore = shoreRock(settings);
    const sinkLakes = shores && lakeSinker(cells, shores, settings);
    return (chunk) => {
      const window = read(rock, chunk);
      const hasLand = isAnyAbove(window.data, shore);
      if (hasLand) lower(window.data, enlarged(cells, kept, chunk), shore);
      sinkLakes?.(window);
      if (hasLand || (shores && isNearLake(cells, shores, chunk))) write(rock, window);
    };
  },
};

/** Changes the rock in place. */
export async function lowerRock(engine: Engine, job: LoweringJob, share: number): Promise<void> {
  await engine.sweep(valleyStage, job, job.rock, { share });
}
