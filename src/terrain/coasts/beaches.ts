// The sand of a block's beaches and spits.
import { kernels } from "../../grid/kernels.ts";
import { COARSE_WAVES, coarsened, sampleOctaves, wave } from "../../noise/waves.ts";
import { spread } from "../lattice.ts";
import type { Block, Nodes } from "./block.ts";

export function beachLayer(seed: bigint, spacing: number): (block: Block, nodes: Nodes) => void {
  const widths = coarsened([wave(seed + 2010n, 120 / spacing)], COARSE_WAVES.smooth);
  return (block, { lattice, ways, beach }) => {
    const fields = [ways.sand, beach, ways.room].map((field) => spread(field, lattice, block.rect));
    const noise = sampleOctaves(widths, block.rect).data;
    block.change([...fields, noise], ([way, share, room, width]) => kernels.layBeaches(way, share, room, width));
  };
}

/** `depths` are each tile's way inside a spit. */
export function laySpits(block: Block, depths: Float32Array): void {
  block.change([depths], ([at]) => kernels.laySpits(at));
}
