// A beach is a smooth ramp of deep sand, which runs on under the water.
import { smoothstep } from "../../base/numbers.ts";
import { COARSE_WAVES, coarsened, ONE, sampleOctaves, wave } from "../../noise/waves.ts";
import { spread } from "../lattice.ts";
import type { Block, Nodes } from "./block.ts";
import { sandAt } from "./spits.ts";

/** How many tiles a beach changes, out to sea and inland. */
export const BEACH_REACH = [30, 36] as const;
/** The height of its back, the range of the tiles from there to the water, and its fall a tile under the water. */
const BACK = 16, WIDTH = { least: 6.5, most: 16 }, FALL = 2;

export function beachLayer(seed: bigint, spacing: number): (block: Block, nodes: Nodes) => void {
  const widths = coarsened([wave(seed + 2010n, 120 / spacing)], COARSE_WAVES.smooth);
  return (block, { lattice, ways, beach }) => {
    const { rect } = block;
    const [way, share, room] = [ways.sand, beach, ways.room].map((field) => spread(field, lattice, rect));
    shapeBeach(block, way, share, room, sampleOctaves(widths, rect).data);
  };
}

function shapeBeach(
  block: Block,
  ways: Float32Array,
  shares: Float32Array,
  room: Float32Array,
  noise: Int32Array,
): void {
  const [seaward, inland] = BEACH_REACH;
  for (let i = 0; i < ways.length; i++) {
    const way = ways[i];
    if (shares[i] <= 0 || way <= -seaward || way >= inland) continue;
    const width = WIDTH.least + (WIDTH.most - WIDTH.least) * smoothstep(-0.5, 0.9, noise[i] / ONE);
    const weight = smoothstep(0, 0.7, shares[i]) *
      (way < 0 ? smoothstep(-seaward, -8, way) : smoothstep(width + 20, width - 1, way));
    const sand = way < 0 ? way * (FALL - 0.06 * way) : BACK * way / width;
    block.set(i, block.toward(i, sand, weight, room[i]), Math.max(block.dirt.data[i], weight * block.soil));
  }
}

/** `depths` are each tile's way inside a spit. */
export function laySpits(block: Block, depths: Float32Array): void {
  for (let i = 0; i < depths.length; i++) {
    const before = block.surface(i), sand = sandAt(depths[i]);
    // The rock stays where it was, so a spit can be dredged.
    if (sand > before) block.set(i, sand, block.dirt.data[i] + sand - before);
  }
}
