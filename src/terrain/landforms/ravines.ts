// Branching side valleys. A wall's height follows from the distance to its foot, and a ravine carries that foot inland:
// along it the distance grows by much less than a tile for each tile.
import { indexIn } from "../../grid/grid.ts";
import type { Random } from "../../grid/random.ts";
import { distance, type Point } from "../../grid/rect.ts";
import type { Patch } from "./patch.ts";

/** A place on a valley's floor, which counts as being `offset` tiles from the foot already. */
export interface Bend extends Point {
  offset: number;
}

/** Straight stretches of floor, as the x, y and offset of one end and then of the other. */
export type Floors = Float32Array;
const STRIDE = 6;

export function floorsOf(lines: readonly (readonly Bend[])[]): Floors {
  const numbersOf = ({ x, y, offset }: Bend): number[] => [x, y, offset];
  return Float32Array.from(lines.flatMap((line) => line.slice(1).flatMap((to, k) => [line[k], to].flatMap(numbersOf))));
}

const STRETCHES = 6;
/** How far a ravine strays from its heading at each bend, and how far a branch turns off, as tangents. */
const STRAY = 0.65, FORK = 1.2;

/** A unit vector, turned by the angle whose tangent is given. */
export function turned({ x, y }: Point, tangent: number): Point {
  const length = Math.sqrt(1 + tangent * tangent);
  return { x: (x - tangent * y) / length, y: (y + tangent * x) / length };
}

/** A ravine from its mouth up to a head with the offset `rim`, and then its branches, `forks` deep. */
export function ravine(random: Random, mouth: Bend, heading: Point, length: number, rim: number, forks = 2): Bend[][] {
  const line = [mouth];
  const branches: Bend[][] = [];
  let side = random.sign();
  for (let k = 1; k <= STRETCHES; k++) {
    const along = k / STRETCHES;
    const way = turned(heading, random.between(-STRAY, STRAY));
    const { x, y } = line[k - 1];
    const offset = mouth.offset + (rim - mouth.offset) * along;
    line.push({ x: x + way.x * length / STRETCHES, y: y + way.y * length / STRETCHES, offset });
    if (forks === 0 || k < 2 || k > 4 || !random.odds(0.25 * forks)) continue;
    side = -side;
    const reach = length * (1 - along) * random.between(0.6, 1);
    branches.push(...ravine(random, line[k], turned(way, side * FORK), reach, rim, forks - 1));
  }
  return [line, ...branches];
}

/** Those of `points`, in order, that are at least `gap` from all that were taken before. */
export function spacedOut<P extends Point>(points: readonly P[], gap: number): P[] {
  const taken: P[] = [];
  for (const point of points) if (taken.every((other) => distance(other, point) >= gap)) taken.push(point);
  return taken;
}

/** Lowers each of a patch's `ways` to the way by any of the floors, where that is under `most`. Gives whether any is near. */
export function shortenBy(floors: Floors, patch: Patch, ways: Float32Array, most: number): boolean {
  const { spacing } = patch;
  let isNear = false;
  for (let n = 0; n < floors.length; n += STRIDE) {
    const reach = most - Math.min(floors[n + 2], floors[n + 5]);
    const first = (axis: number, least: number): number =>
      Math.max(least, Math.ceil((Math.min(floors[n + axis], floors[n + 3 + axis]) - reach) / spacing));
    const end = (axis: number, past: number): number =>
      Math.min(past, Math.floor((Math.max(floors[n + axis], floors[n + 3 + axis]) + reach) / spacing) + 1);
    const west = first(0, patch.x), east = end(0, patch.x + patch.width);
    if (west >= east) continue;
    for (let y = first(1, patch.y), south = end(1, patch.y + patch.height); y < south; y++) {
      shortenRow(floors, n, ways, indexIn(patch, west, y), east - west, west * spacing, y * spacing, spacing, most);
      isNear = true;
    }
  }
  return isNear;
}

function shortenRow(
  floors: Floors,
  n: number,
  ways: Float32Array,
  start: number,
  count: number,
  x: number,
  y: number,
  spacing: number,
  most: number,
): void {
  const dx = floors[n + 3] - floors[n], dy = floors[n + 4] - floors[n + 1];
  const offset = floors[n + 2], rise = floors[n + 5] - offset;
  const perLength = 1 / (dx * dx + dy * dy || 1);
  const south = y - floors[n + 1];
  for (let i = start; i < start + count; i++, x += spacing) {
    const east = x - floors[n];
    const along = (east * dx + south * dy) * perLength;
    const t = along < 0 ? 0 : along > 1 ? 1 : along;
    const across = east - t * dx, down = south - t * dy;
    const way = offset + t * rise + Math.sqrt(across * across + down * down);
    if (way < ways[i] && way < most) ways[i] = way;
  }
}
