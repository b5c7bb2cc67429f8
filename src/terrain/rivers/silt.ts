// Where a delta's marsh lies. assembly/silt.ts lays its ground.
import type { Grid } from "../../grid/grid.ts";
import { copyFromKernel, inKernelMemory, kernels } from "../../grid/kernels.ts";
import type { Rect } from "../../grid/rect.ts";
import { ROCK_UNIT } from "../../heights/units.ts";
import { capsuleOf, depthsInside, type Disc } from "../capsules.ts";
import { FRONT_TILES } from "./profile.ts";
import type { Channel } from "./river.ts";
import { unevenPattern } from "./unevenness.ts";

/** A marsh follows every so many points of its channel. Its ragged edge hides the corners. */
const STRIDE = 4;

/** Gives a function for each tile's way inside the marsh of any of the channels, down to −`reach`, if any is that near. */
export function marshFinder(
  channels: readonly Channel[],
  reach: number,
  spacing: number,
): (rect: Rect) => Float32Array | undefined {
  const capsules = channels.flatMap(({ x, y, width, silt }) => {
    if (!silt) return [];
    const discAt = (k: number): Disc => ({ x: x[k], y: y[k], radius: silt[k] + width[k] / 2 });
    const firsts = Array.from({ length: Math.ceil((x.length - 1) / STRIDE) }, (_, n) => n * STRIDE);
    return firsts.flatMap((k) => {
      const next = Math.min(k + STRIDE, x.length - 1);
      return Math.max(silt[k], silt[next]) > -FRONT_TILES ? [capsuleOf(discAt(k), discAt(next), reach, spacing)] : [];
    });
  });
  return (rect) => depthsInside(capsules, rect, reach, spacing);
}

/** For each tile of a rectangle, its way inside a marsh and its way from the water. */
interface Marsh {
  inside: Float32Array;
  away: Float32Array;
  spacing: number;
}

/** Fills the sea and planes the land to the height of the marsh. */
export function laySilt(
  { inside, away, spacing }: Marsh,
  rock: Grid<"i32">,
  dirt: Int32Array,
  waterHeight: number,
): void {
  const { x, y, width, height } = rock;
  inKernelMemory([rock.data, dirt, inside, away, unevenPattern()], ([rocks, dirts, depths, ways, pattern]) => {
    kernels.laySilt(rocks, dirts, depths, ways, pattern, x, y, width, height, spacing, waterHeight * ROCK_UNIT);
    copyFromKernel(rocks, rock.data);
    copyFromKernel(dirts, dirt);
  });
}
