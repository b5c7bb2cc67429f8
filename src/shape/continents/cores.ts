// Keeps a guided coast out of the cores: the cells deep inside the guide's land and sea. Noise would move it into them.
import { GUIDE_SIDE } from "../../design/guide.ts";
import { blurred } from "../../grid/blur.ts";
import { distanceField } from "../../grid/distance.ts";
import { spreadFrom } from "../../grid/flood.ts";
import type { Grid } from "../../grid/grid.ts";
import type { Steering } from "./steering.ts";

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

/** How far each core's cell must move to be on its own side of the coast. */
function lackOf(ways: Float32Array, cores: Int8Array): Float32Array {
  const lack = new Float32Array(ways.length);
  for (let cell = 0; cell < lack.length; cell++) {
    lack[cell] = cores[cell] * Math.max(0, MARGIN - cores[cell] * ways[cell]);
  }
  return lack;
}

export function addScaled(sums: Float32Array, values: Float32Array, factor: number): void {
  for (let i = 0; i < sums.length; i++) sums[i] += values[i] * factor;
}

/**
 * Bends `inland`, as little and as smoothly as will do, until each core is on its own side of the coast. `noisy` is
 * each cell's distance inland with the noise added. Both are in tiles.
 */
export function keepCores(inland: Grid<"f32">, noisy: Float32Array, steering: Steering, mapSize: number): void {
  const tilesPerCell = mapSize / GUIDE_SIDE;
  const ways = { ...inland, data: noisy.map((way) => way / tilesPerCell) };
  const cores = coresAgainst(ways, steering);
  for (let round = ROUNDS - 1; round >= 0; round--) {
    const bends = blurred({ ...ways, data: lackOf(ways.data, cores) }, round).data;
    addScaled(ways.data, bends, 1);
    addScaled(inland.data, bends, tilesPerCell);
  }
}
