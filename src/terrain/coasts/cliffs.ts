// A sea cliff, from the side:
//
//                    .-~~~~--..__        the lift, on top of the old ground
//                   /|      __..--
//                  | :  _.-'
//     ~~~~~~~~~~~~~| .-'                 the face is cut back from the old shore
//          _,------'.'
//     __.-'  platform
import { smoothstep } from "../../base/numbers.ts";
import { distance } from "../../grid/rect.ts";
import { COARSE_WAVES, coarsened, ONE, sampleOctaves, type Wave, wave } from "../../noise/waves.ts";
import { spread } from "../lattice.ts";
import type { Block, Nodes } from "./block.ts";
import { type Cove, floorOf, reachOf, sidesOf } from "./coves.ts";
import { LIFT_REACH, liftAt } from "./lift.ts";

/** How many tiles a cliff changes, out to sea and inland. */
export const CLIFF_REACH = [26, LIFT_REACH] as const;
/** The height of the rock in front of a cliff. No boat floats over it, but one can wade. */
export const PLATFORM = -4;
/** The rise a tile of a face, and how much that varies. */
const FACE = { usual: 104, swing: 44 };

export interface Cliffs {
  seed: bigint;
  /** How high they usually are. */
  height: number;
  spacing: number;
}

/** One block's values, for each of its samples. The last three are noise, with waves of about 50, 16 and 6 tiles. */
interface Fields
  extends Record<"ways" | "shares" | "room", Float32Array>, Record<"long" | "middle" | "short", Int32Array> {}

export function cliffCutter(cliffs: Cliffs, coves: readonly Cove[]): (block: Block, nodes: Nodes) => void {
  const { seed, spacing } = cliffs;
  const waves = (n: bigint, ...lengths: number[]): Wave[] =>
    coarsened(lengths.map((tiles, k) => wave(seed + 2000n + n + BigInt(k), tiles / spacing)), COARSE_WAVES.smooth);
  const long = waves(0n, 52, 24), middle = waves(3n, 17), short = waves(5n, 6);
  return (block, { lattice, ways, cliff }) => {
    const { rect } = block;
    const centre = { x: spacing * (rect.x + rect.width / 2), y: spacing * (rect.y + rect.height / 2) };
    const toCorner = distance(centre, { x: spacing * rect.x, y: spacing * rect.y });
    const fields = {
      ways: spread(ways.rock, lattice, rect),
      shares: spread(cliff, lattice, rect),
      room: spread(ways.room, lattice, rect),
      long: sampleOctaves(long, rect).data,
      middle: sampleOctaves(middle, rect).data,
      short: sampleOctaves(short, rect).data,
    };
    const near = coves.filter((cove) => distance(cove, centre) < reachOf(cove) + toCorner);
    for (let y = rect.y; y < rect.y + rect.height; y++) {
      cutRow(block, y, fields, cliffs.height);
      for (const cove of near) coveRow(block, y, fields, cove, spacing);
    }
  };
}

function isCut(way: number, share: number): boolean {
  return share > 0 && way > -CLIFF_REACH[0] && way < CLIFF_REACH[1];
}

function cutRow(block: Block, y: number, fields: Fields, height: number): void {
  const { rect } = block;
  for (let i = (y - rect.y) * rect.width, end = i + rect.width; i < end; i++) {
    const way = fields.ways[i], share = Math.min(1, fields.shares[i]);
    if (!isCut(way, share)) continue;
    const long = fields.long[i] / ONE, middle = fields.middle[i] / ONE, short = fields.short[i] / ONE;
    const before = block.surface(i), dirt = block.dirt.data[i];
    // The zeros of the noise are weak seams, which the sea has cut into clefts.
    const cleft = smoothstep(0.3, 0, Math.abs(middle));
    const fromFoot = way - share * (2 + 3 * long + 2.6 * cleft + 0.9 * short);
    const lift = liftAt(way, height) * share * (1 - 0.33 * long + 0.06 * middle) *
      smoothstep(3 * height, height, before);

    let surface: number, soil: number;
    if (fromFoot < 0) {
      const brink = -fromFoot - share * (4.5 + 4 * long + 2 * middle);
      const platform = PLATFORM + 1.5 * short - (brink > 0 ? brink * (3 + brink) : 0);
      surface = before > PLATFORM ? Math.min(platform, -1) : Math.max(before, platform);
      soil = platform > before || before > PLATFORM ? 0 : dirt;
    } else {
      const steep = FACE.usual + FACE.swing * middle;
      const face = PLATFORM + steep * fromFoot, top = Math.max(before, 0) + lift;
      surface = Math.min(face, top);
      // The brink is bare too, or grass would hang down the face.
      soil = dirt * smoothstep(1.7 * steep, 3 * steep, face - top);
    }
    const weight = smoothstep(0.04, 0.35, share);
    block.set(i, block.toward(i, surface, weight, fields.room[i]), weight < 0.6 ? dirt : soil);
  }
}

function coveRow(block: Block, y: number, { ways, shares, short }: Fields, cove: Cove, spacing: number): void {
  const { rect } = block;
  for (let x = rect.x, i = (y - rect.y) * rect.width; x < rect.x + rect.width; x++, i++) {
    if (!isCut(ways[i], shares[i])) continue;
    const sides = sidesOf(cove, x * spacing, y * spacing, ways[i], short[i] / ONE);
    const ceiling = Math.max(PLATFORM, floorOf(cove, x * spacing, y * spacing, ways[i]) + sides);
    if (ceiling < block.surface(i)) {
      block.set(i, ceiling, ceiling < 0 ? 0 : 0.6 * block.soil * smoothstep(150, 20, sides));
    }
  }
}
