// A shape of changing width along a line, such as a spit or a delta's marsh, as a chain of capsules.
import { indexIn, unfilled } from "../grid/grid.ts";
import { changeInKernel, kernels } from "../grid/kernels.ts";
import { meet, overlap, type Point, type Rect } from "../grid/rect.ts";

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

export function capsulesNear(capsules: readonly Capsule[], rect: Rect): Capsule[] {
  return capsules.filter(({ bounds }) => meet(bounds, rect));
}

/** How many tiles inside the capsules each sample of `rect` is, down to −`reach`. Gives nothing if none is near. */
export function depthsInside(
  capsules: readonly Capsule[],
  rect: Rect,
  reach: number,
  spacing: number,
): Float32Array | undefined {
  const near = capsulesNear(capsules, rect);
  if (near.length === 0) return undefined;
  const depths = unfilled("f32", rect);
  depths.data.fill(-reach);
  changeInKernel([depths.data], ([at]) => {
    for (const { from, to, bounds } of near) {
      const { x, y, width, height } = overlap(bounds, rect);
      const samples = [at + 4 * indexIn(rect, x, y), rect.width, width, height, spacing] as const;
      const first = [x * spacing - from.x, y * spacing - from.y] as const;
      kernels.addCapsule(...samples, ...first, to.x - from.x, to.y - from.y, from.radius, to.radius - from.radius);
    }
  });
  return depths.data;
}
