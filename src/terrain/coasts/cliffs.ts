// The noise and the coves that a block's sea cliffs are cut with.
import { kernels } from "../../grid/kernels.ts";
import { distance } from "../../grid/rect.ts";
import { COARSE_WAVES, coarsened, sampleOctaves, type Wave, wave } from "../../noise/waves.ts";
import { spread } from "../lattice.ts";
import type { Block, Nodes } from "./block.ts";
import { type Cove, reachOf } from "./coves.ts";

export interface Cliffs {
  seed: bigint;
  /** How high they usually are. */
  height: number;
  spacing: number;
}

export function cliffCutter(cliffs: Cliffs, coves: readonly Cove[]): (block: Block, nodes: Nodes) => void {
  const { seed, spacing } = cliffs;
  const waves = (n: bigint, ...lengths: number[]): Wave[] =>
    coarsened(lengths.map((tiles, k) => wave(seed + 2000n + n + BigInt(k), tiles / spacing)), COARSE_WAVES.smooth);
  const noises = [waves(0n, 52, 24), waves(3n, 17), waves(5n, 6)];
  return (block, { lattice, ways, cliff }) => {
    const { rect } = block;
    const centre = { x: spacing * (rect.x + rect.width / 2), y: spacing * (rect.y + rect.height / 2) };
    const toCorner = distance(centre, { x: spacing * rect.x, y: spacing * rect.y });
    const near = coves.filter((cove) => distance(cove, centre) < reachOf(cove) + toCorner);
    const fields = [
      ...[ways.rock, cliff, ways.room].map((field) => spread(field, lattice, rect)),
      ...noises.map((octaves) => sampleOctaves(octaves, rect).data),
    ];
    block.change(fields, ([way, share, room, long, middle, short]) => {
      kernels.cutCliffs(way, share, room, long, middle, short, cliffs.height);
      for (const { x, y, inland, length, bend, slack, grade } of near) {
        kernels.cutCove(way, share, short, x, y, inland.x, inland.y, length, bend, slack, grade);
      }
    });
  };
}
