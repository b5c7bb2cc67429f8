// What tells a river from a canal: it winds, it has pools and narrows, and it dwindles toward its spring.
import { clamp, smoothstep } from "../../base/numbers.ts";
import type { Point } from "../../grid/rect.ts";
import { type Cells, randomNear } from "./cells.ts";
import { heading, waysAlong } from "./line.ts";
import type { Channel, River } from "./river.ts";

/** The narrowest water that is sure to be a path of side-adjacent tiles. */
export const SPRING_WIDTH = 1.5;
/** A river comes to its own width over this many tiles, or over a share of its length if that is less. */
const TAPER = { tiles: 95, ofLength: 0.75 };
/** Below its spring, no narrows are narrower. */
const LEAST_WIDTH = 2.4;
/** From one pool to the next narrows is about `tiles` and so many `widths`. `strength` is a power of e. */
const POOLS = { tiles: 34, widths: 4, strength: 0.63 };
/** A bend counts in full if its radius is at most this many tiles and widths. */
const FULL_BEND = { tiles: 8, widths: 1.6 };

/** As `value` near 0, and never beyond ±1. */
export function eased(value: number): number {
  return value / Math.sqrt(1 + value * value);
}

/** Much like a sine of period 1. */
function swing(phase: number): number {
  const t = 2 * (phase - Math.floor(phase)) - 1;
  return 4 * t * (1 - Math.abs(t));
}

/** The line through a field of noise that the river with this mouth reads. */
export function laneOf(cells: Cells, key: number, mouth: Point): number {
  return randomNear(cells, key, mouth).between(0, 200);
}

/** A sway for `meander`: trains of loops, which differ in length and come and go. Each `lane` has its own. */
export function winding(noise: (x: number, y: number) => number, phase: number, lane: number): number {
  const loops = swing(0.62 * phase + 0.45 * noise(0.35 * phase, lane + 1.3) + lane);
  const strength = clamp(0.9 + 0.8 * noise(0.27 * phase, lane + 2.1), 0.35, 1.5);
  return strength * loops + 0.45 * noise(0.8 * phase, lane);
}

/** Near to e to the power of `x`, which engines work out differently. */
function growth(x: number): number {
  const root = 1 + x / 4;
  return root * root * root * root;
}

export function bendsOf(channel: Omit<Channel, "depth">): Float32Array {
  const ways = waysAlong(channel);
  const last = ways.length - 1;
  return channel.width.map((width, k) => {
    const before = heading(channel, k - 3, k), after = heading(channel, k, k + 3);
    const length = (ways[Math.min(last, k + 3)] - ways[Math.max(0, k - 3)]) / 2 || 1;
    const turn = (before.x * after.y - before.y * after.x) / length * (FULL_BEND.tiles + FULL_BEND.widths * width);
    // A brook has no bars.
    return clamp(turn, -1, 1) * smoothstep(2.5, 6, width);
  });
}

/** The river with its pools, narrows and bends. Its width stays as it is at the point `keptAt`. */
export function enlivened(
  river: River,
  noise: (phase: number) => number,
  { hasSpring, keptAt }: { hasSpring: boolean; keptAt?: number },
): River {
  const ways = waysAlong(river);
  const taper = Math.min(TAPER.tiles, TAPER.ofLength * ways[keptAt ?? river.mouth]) || 1;
  let phase = 0;
  const width = river.width.map((usual, k) => {
    phase += (ways[k] - ways[Math.max(0, k - 1)]) / (POOLS.tiles + POOLS.widths * usual);
    const freedom = keptAt === undefined ? 1 : smoothstep(0, 3 * usual, Math.abs(ways[k] - ways[keptAt]));
    const varied = usual * growth(freedom * POOLS.strength * (noise(phase) + 0.4 * noise(100 + 2.7 * phase)));
    const grown = hasSpring ? smoothstep(0, taper, ways[k]) : 1;
    return SPRING_WIDTH + (Math.max(LEAST_WIDTH, varied) - SPRING_WIDTH) * grown;
  });
  return { ...river, width, bends: bendsOf({ ...river, width }) };
}
