// A wall of level beds of rock. Each hard bed is a cliff, and the soft one under it a slope that eases into a ledge.
import { clamp } from "../../base/numbers.ts";
import type { Random } from "../../grid/random.ts";

interface Bed {
  /** Tiles from the rim to its edge, and how far each of two noises moves that. So ledges swell and pinch out. */
  edge: number;
  byFirst: number;
  bySecond: number;
  /** Its cliff and its slope: the share of the wall's height, and the tiles across. */
  cliff: number;
  cliffRun: number;
  slope: number;
  slopeRun: number;
}

export interface Wall {
  /** Tiles from the rim to the foot. */
  width: number;
  beds: Bed[];
}

/** A cliff's mean fall in a tile. It eases toward its foot, or the soil of the ledge would lie on its lowest tile. */
const CLIFF_FALL = 58;
/** A bed is at least about this wide, and its cliff this high. A lower one would be too narrow to show bare rock. */
const BED = { tiles: 5, cliff: 190 };
const MOST_BEDS = 5;

/** `sheer` is the share of its height that is cliff. */
export function wallOf(random: Random, width: number, height: number, sheer: number): Wall {
  const count = clamp(Math.round(Math.min(width / BED.tiles, sheer * height / BED.cliff)), 2, MOST_BEDS);
  const shares = (least: number): number[] => {
    const weights = Array.from({ length: count }, () => random.between(least, 1));
    const sum = weights.reduce((a, b) => a + b);
    return weights.map((weight) => weight / sum);
  };
  const [heights, widths] = [shares(0.5), shares(0.45)];
  let next = 0;
  const beds = heights.map((share, k): Bed => {
    const edge = next, run = widths[k] * width;
    const sway = random.direction();
    const swing = 0.75 * width / count;
    const cliffRun = clamp(share * sheer * height / CLIFF_FALL, 0.2 * Math.min(run, 5), 0.7 * run);
    next += run;
    return {
      edge,
      byFirst: swing * sway.x,
      bySecond: swing * sway.y,
      cliff: share * sheer,
      cliffRun,
      slope: share * (1 - sheer),
      slopeRun: run - cliffRun,
    };
  });
  return { width, beds };
}

/** From 0 to 1, fastest at first. */
function easedOut(t: number): number {
  return t <= 0 ? 0 : t >= 1 ? 1 : t * (2 - t);
}

/** The share of its height that a wall has lost, `out` tiles from its rim. The two noises are about ±1. */
export function fallOf({ width, beds }: Wall, out: number, first: number, second: number): number {
  if (out <= 0) return 0;
  if (out >= width) return 1;
  let fall = 0;
  for (let k = 0; k < beds.length; k++) {
    const { edge, byFirst, bySecond, cliff, cliffRun, slope, slopeRun } = beds[k];
    const past = out - clamp(edge + byFirst * first + bySecond * second, 0, width - cliffRun - slopeRun);
    fall += cliff * easedOut(past / cliffRun) + slope * easedOut((past - cliffRun) / slopeRun);
  }
  return fall;
}
