// The tiles that a cover mark takes, with its edge made ragged unless it is to be exact.
import { clamp } from "../base/numbers.ts";
import type { Grid } from "../grid/grid.ts";
import type { Rect } from "../grid/rect.ts";
import { COARSE_WAVES, coarsened, octavesOf, ONE, sampleOctaves, stretched, type Wave } from "../noise/waves.ts";
import type { Mark } from "./marks.ts";
import { depthsIn, type Outline, outlineOf, partNear } from "./outline.ts";

export interface Region extends Outline {
  /** The most by which noise moves its edge, in or out. */
  wander: number;
  /** The shape of that noise at any size, which all regions share. */
  waves: readonly Wave[];
}

/** An edge wanders by a share of its mark's girth, up to a share of the map's side. Its longest waves are a multiple of that. */
const WANDER = { ofGirth: 0.45, ofSide: 0.025, wavelength: 3 };
const MOST_OCTAVES = 6;

/** Gives a function for the region of a mark. The noise depends on the place and the mark's size, and not on its number. */
export function regionMaker(side: number, seed: bigint): (mark: Mark<"biome" | "forest" | "ground" | "ore">) => Region {
  const waves = octavesOf(seed + 800n, 1, MOST_OCTAVES);
  return (mark) => {
    const outline = outlineOf(mark, side);
    const wander = mark.edge === "exact" ? 0 : Math.min(WANDER.ofGirth * outline.girth, WANDER.ofSide * side);
    // Depths are measured at corners, and a tile is in a region if its middle is.
    const points = outline.points.map(({ x, y }) => ({ x: x - 0.5, y: y - 0.5 }));
    return { ...outline, points, wander, waves };
  };
}

/**
 * How many tiles inside its region each tile is, for the part of `rect` that can be within `reach` of it, if there is
 * one. A tile is in the region if that is 0 or more. Values are true between −`reach` and `reach`.
 */
export function regionIn(region: Region, rect: Rect, reach = 0): Grid<"f32"> | undefined {
  const { wander } = region;
  const part = partNear(region, rect, wander + reach);
  if (!part) return undefined;
  const depths = depthsIn(region, part, wander + reach + 1);
  const waves = stretched(region.waves, WANDER.wavelength * wander)
    .filter(({ wavelength }) => wavelength >= COARSE_WAVES.shortest);
  if (waves.length > 0) roughen(depths.data, sampleOctaves(coarsened(waves), part).data, wander);
  return depths;
}

function roughen(depths: Float32Array, noise: Int32Array, wander: number): void {
  for (let i = 0; i < depths.length; i++) depths[i] += clamp(0.7 * noise[i] / ONE, -1, 1) * wander;
}
