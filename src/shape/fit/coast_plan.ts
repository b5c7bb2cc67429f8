// A coast for ground that was cut out of a larger land. Toward each cut the sea rises to the mean height of the ground
// around, and then over it. So it fills the valleys first, and the ridges run out as capes and skerries.
import { smoothstep } from "../../base/numbers.ts";
import { blurred } from "../../grid/blur.ts";
import { distanceField } from "../../grid/distance.ts";
import { spreadFrom } from "../../grid/flood.ts";
import { type Grid, mapped } from "../../grid/grid.ts";
import { holds, type Point, type Rect } from "../../grid/rect.ts";
import { octavesOf, ONE, sampleOctaves } from "../../noise/waves.ts";

// These lengths are shares of the ground's shorter side.
/** The sea rises over a band so wide, inside an outline with round corners that wanders inward. */
const BAND = 0.22, CORNER = 0.5, WANDER = 0.125;
/** The longest wave of that wandering. */
const WAVE = 0.5;
/** So far from the new shore, the ground has its true height again. The blur hides the creases of that distance. */
const RISE = 0.09, RISE_PASSES = 8;
/** Finer noise changes the widths of the band and of the shelf by these shares. */
const RAGGED = { wave: 0.25, band: 0.25, shelf: 0.4 };
/** Passes of blur for the mean height, which then takes in a valley and the ridges beside it. */
const MEAN_PASSES = 120;
/** Across the band, from 0 at the cut: where the sea is at the mean height, and where it starts to rise over it. */
const AT_MEAN = 0.2, OVER_MEAN = 0.45;
/** At the cut it is above the mean by this many times the ground's roughness, and by some units. */
const DROWNING = { roughness: 3.5, units: 30 };

export interface CoastPlan {
  /** How far the ground sinks. */
  sinking: Grid<"f32">;
  /** The way from the land that is left, in cells. */
  offshore: Grid<"f32">;
}

function pointOf({ width }: Rect, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

/** How far a point is inside a rectangle whose corners have this radius. */
function insideBy({ x, y, width, height }: Rect, radius: number, point: Point): number {
  const east = Math.abs(point.x - x - width / 2) - width / 2 + radius;
  const south = Math.abs(point.y - y - height / 2) - height / 2 + radius;
  return radius - (east > 0 && south > 0 ? Math.sqrt(east * east + south * south) : Math.max(east, south));
}

/** The land outside the outline that runs on beyond the frame. A place with sea all round has none. */
function cutsOf(heights: Grid<"f32">, ground: Rect, wander: Float32Array): Uint8Array {
  const side = Math.min(ground.width, ground.height);
  const isOuterLand = (cell: number): boolean =>
    heights.data[cell] >= 0 &&
    insideBy(ground, CORNER * side, pointOf(heights, cell)) < WANDER * side * smoothstep(-0.3, 0.8, wander[cell]);
  const beyond = heights.data.keys().filter((cell) =>
    heights.data[cell] >= 0 && !holds(ground, pointOf(heights, cell))
  );
  return spreadFrom(heights, beyond.toArray(), isOuterLand);
}

/** How far the sea stands over its level. `across` is each cell's way through the band. */
function floodOver(heights: Grid<"f32">, across: Float32Array): Grid<"f32"> {
  const land = mapped(heights, (height) => Math.max(0, height));
  const mean = blurred(land, MEAN_PASSES);
  const roughness = blurred(mapped(land, (height, cell) => Math.abs(height - mean.data[cell])), MEAN_PASSES);
  return mapped(land, (height, cell) => {
    const near = Math.max(0, 1 - across[cell] / OVER_MEAN), over = near * near;
    const drowning = Math.max(DROWNING.roughness * roughness.data[cell], over * (height - mean.data[cell]));
    return mean.data[cell] * smoothstep(1, AT_MEAN, across[cell]) + (drowning + DROWNING.units) * over;
  });
}

/** `heights` are above the sea, and repeat the edge of `ground` beyond it. */
export function planCoast(heights: Grid<"f32">, ground: Rect, seed: bigint): CoastPlan {
  const side = Math.min(ground.width, ground.height);
  const noise = (purpose: bigint, wavelength: number, octaves: number): Float32Array =>
    new Float32Array(sampleOctaves(octavesOf(seed + purpose, wavelength, octaves), heights).data).map((n) => n / ONE);
  const ragged = noise(100n, RAGGED.wave * side, 5);
  const cuts = cutsOf(heights, ground, noise(0n, WAVE * side, 3));
  const across = distanceField(heights, (cell) => cuts[cell] === 1)
    .map((way, cell) => way / (BAND * side) * (1 + RAGGED.band * ragged[cell]));
  const flood = floodOver(heights, across);

  const isDrowned = (cell: number): boolean => heights.data[cell] >= 0 && heights.data[cell] < flood.data[cell];
  const newSea = spreadFrom(heights, cuts.keys().filter((cell) => cuts[cell] === 1).toArray(), isDrowned);
  const inland = distanceField(heights, (cell) => newSea[cell] === 1);
  const kept = blurred(mapped(heights, (_, cell) => smoothstep(RISE * side, 0, inland[cell])), RISE_PASSES);
  const sinking = mapped(flood, (depth, cell) => depth * kept.data[cell]);

  const toLand = distanceField(heights, (cell) => cuts[cell] === 0 && heights.data[cell] >= sinking.data[cell]);
  return { sinking, offshore: mapped(heights, (_, cell) => toLand[cell] * (1 + RAGGED.shelf * ragged[cell])) };
}
