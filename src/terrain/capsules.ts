// A shape of changing width along a line, such as a spit or a delta's marsh, as a chain of capsules.
import { clamp } from "../base/numbers.ts";
import { type Grid, indexIn, unfilled } from "../grid/grid.ts";
import { overlap, type Point, type Rect, tilesIn } from "../grid/rect.ts";

/** In tiles. */
export interface Disc extends Point {
  radius: number;
}

/** What one disc sweeps on its way to another. */
export interface Capsule {
  from: Disc;
  to: Disc;
  /** The samples that are within some reach of it. */
  bounds: Rect;
}

export function capsuleOf(from: Disc, to: Disc, reach: number, spacing: number): Capsule {
  const radius = Math.max(from.radius, to.radius) + reach;
  const first = (a: number, b: number): number => Math.floor((Math.min(a, b) - radius) / spacing);
  const count = (a: number, b: number): number => Math.ceil((Math.abs(a - b) + 2 * radius) / spacing) + 2;
  const bounds = {
    x: first(from.x, to.x),
    y: first(from.y, to.y),
    width: count(from.x, to.x),
    height: count(from.y, to.y),
  };
  return { from, to, bounds };
}

/** How many tiles inside the capsules each sample of `rect` is, down to −`reach`. Gives nothing if none is near. */
export function depthsInside(
  capsules: readonly Capsule[],
  rect: Rect,
  reach: number,
  spacing: number,
): Float32Array | undefined {
  const near = capsules.filter(({ bounds }) => tilesIn(overlap(bounds, rect)) > 0);
  if (near.length === 0) return undefined;
  const depths = unfilled("f32", rect);
  depths.data.fill(-reach);
  for (const capsule of near) add(depths, capsule, spacing);
  return depths.data;
}

function add(depths: Grid<"f32">, capsule: Capsule, spacing: number): void {
  const { x, y, width, height } = overlap(capsule.bounds, depths);
  for (let row = y; row < y + height; row++) {
    const start = indexIn(depths, x, row);
    addRow(depths.data.subarray(start, start + width), x * spacing, row * spacing, spacing, capsule);
  }
}

/** The row starts at the tile (x, y). */
function addRow(depths: Float32Array, x: number, y: number, spacing: number, { from, to }: Capsule): void {
  const dx = to.x - from.x, dy = to.y - from.y;
  const perLength = 1 / (dx * dx + dy * dy || 1);
  const down = y - from.y;
  for (let k = 0; k < depths.length; k++) {
    const across = x + k * spacing - from.x;
    const t = clamp((across * dx + down * dy) * perLength, 0, 1);
    const east = across - t * dx, south = down - t * dy;
    const depth = from.radius + t * (to.radius - from.radius) - Math.sqrt(east * east + south * south);
    if (depth > depths[k]) depths[k] = depth;
  }
}
