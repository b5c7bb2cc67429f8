// Which patches to draw from where the eye is, and the ground that they make together.
import { CELLS, type Patch, type Position, type Square, TILE_METRES } from "./patch.ts";

/** With the plants, this keeps a frame under two million triangles. */
export const MOST_PATCHES = 180;

/** A patch gives way to its quarters when the eye is within this many of its sides. */
const SPLIT_SIDES = 2;

export interface PatchCover {
  /** They cover the map once. */
  patches: Patch[];
  /** What would improve it, the most pressing first. */
  missing: Square[];
  /** The patches, and all that they were split from or are waiting with. */
  needed: Set<Patch>;
}

type LoadedPatches = (square: Square) => Patch | undefined;

function quartersOf({ x, y, side }: Square): Square[] {
  const half = side / 2;
  return [[0, 0], [half, 0], [0, half], [half, half]].map(([dx, dy]) => ({ x: x + dx, y: y + dy, side: half }));
}

/** From the eye to the patch's box, in the patch's own sides. */
function remoteness({ square, lowest, highest }: Patch, eye: Position): number {
  const beyond = (at: number, least: number, most: number): number => Math.max(least - at, at - most, 0);
  const [x, z, side] = [square.x, square.y, square.side].map((tiles) => tiles * TILE_METRES);
  // The sea's bed is as near as its surface, since its colours are seen there.
  const above = beyond(eye.y, lowest, Math.max(highest, 0));
  return Math.hypot(beyond(eye.x, x, x + side), above, beyond(eye.z, z, z + side)) / side;
}

/** Splits the nearest patch first, so that when the budget runs out, it is distant ground that goes without. */
export function coverFor(eye: Position, root: Patch, spacing: number, loaded: LoadedPatches): PatchCover {
  const cover: PatchCover = { patches: [], missing: [], needed: new Set([root]) };
  const queue = [{ patch: root, sides: remoteness(root, eye) }];
  let count = 1;
  while (queue.length > 0) {
    const { patch, sides } = queue.sort((a, b) => b.sides - a.sides).pop()!;
    if (sides >= SPLIT_SIDES || patch.square.side <= CELLS * spacing || count + 3 > MOST_PATCHES) {
      cover.patches.push(patch);
      continue;
    }
    count += 3;
    const squares = quartersOf(patch.square);
    const quarters = squares.flatMap((square) => loaded(square) ?? []);
    for (const quarter of quarters) cover.needed.add(quarter);
    if (quarters.length === 4) {
      queue.push(...quarters.map((patch) => ({ patch, sides: remoteness(patch, eye) })));
    } else {
      cover.patches.push(patch);
      cover.missing.push(...squares.filter((square) => !loaded(square)));
    }
  }
  return cover;
}

/** The height of the ground as it is drawn. Nothing off the map. */
export function groundAt(patches: readonly Patch[], x: number, z: number): number | undefined {
  const column = x / TILE_METRES, row = z / TILE_METRES;
  return patches.find(({ square: { x, y, side } }) => column >= x && column < x + side && row >= y && row < y + side)
    ?.heightAt(x, z);
}

/** Where a ray first meets the ground or the water. `direction` is a metre long. */
export function pick(patches: readonly Patch[], from: Position, direction: Position, reach: number): Position | null {
  const along = (metres: number): Position => ({
    x: from.x + direction.x * metres,
    y: from.y + direction.y * metres,
    z: from.z + direction.z * metres,
  });
  const isUnder = ({ x, y, z }: Position): boolean => y <= Math.max(0, groundAt(patches, x, z) ?? 0);
  // Steps lengthen with distance, as cells do.
  for (let near = 0, far = 0.5; near < reach; near = far, far = far * 1.01 + 0.5) {
    if (!isUnder(along(far))) continue;
    while (far - near > 0.01) {
      const middle = (near + far) / 2;
      if (isUnder(along(middle))) far = middle;
      else near = middle;
    }
    return along(far);
  }
  return null;
}
