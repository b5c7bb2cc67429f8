// Branching side valleys. A wall's height follows from the distance to its foot, and a ravine carries that foot inland:
// along it the distance grows by much less than a tile for each tile.
import { clamp } from "../../base/numbers.ts";
import { indexIn } from "../../grid/grid.ts";
import type { Random } from "../../grid/random.ts";
import { distance, type Point, type Rect } from "../../grid/rect.ts";
import { type Area, filled } from "./patch.ts";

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

/** The tiles from each sample of an area to the foot of a wall, as far as they are known. */
export interface Ways {
  area: Area;
  data: Float32Array;
  /** None is greater than this. */
  most: number;
}

/** The least of a `stretch`. */
export const LEAST_STRETCH = 0.7;

/** The part of an area that each stretch of floor can reach, with the stretch's place in `floors`. */
export function partsNear(floors: Floors, area: Area, most: number): [part: Rect, n: number][] {
  const parts: [Rect, number][] = [];
  const { spacing } = area;
  for (let n = 0; n < floors.length; n += STRIDE) {
    const reach = (most - Math.min(floors[n + 2], floors[n + 5])) / LEAST_STRETCH;
    const x = Math.max(area.x, Math.ceil((Math.min(floors[n], floors[n + 3]) - reach) / spacing));
    const y = Math.max(area.y, Math.ceil((Math.min(floors[n + 1], floors[n + 4]) - reach) / spacing));
    const east = Math.min(area.x + area.width, Math.ceil((Math.max(floors[n], floors[n + 3]) + reach) / spacing));
    const south = Math.min(area.y + area.height, Math.ceil((Math.max(floors[n + 1], floors[n + 4]) + reach) / spacing));
    if (x < east && y < south) parts.push([{ x, y, width: east - x, height: south - y }, n]);
  }
  return parts;
}

/**
 * Shortens the ways where one of the floors is nearer. Each sample's distance from a floor is multiplied by its
 * `stretch`, which roughens the walls and leaves the floor falling all the way.
 */
export function shortenBy(floors: Floors, ways: Ways, stretch = filled(ways.area, 1)): void {
  for (const [part, n] of partsNear(floors, ways.area, ways.most)) {
    for (let y = part.y; y < part.y + part.height; y++) shortenRow(floors, n, ways, stretch, part, y);
  }
}

function shortenRow(
  floors: Floors,
  n: number,
  { area, data }: Ways,
  stretch: Float32Array,
  part: Rect,
  y: number,
): void {
  const dx = floors[n + 3] - floors[n], dy = floors[n + 4] - floors[n + 1];
  const offset = floors[n + 2], rise = floors[n + 5] - offset;
  const perLength = 1 / (dx * dx + dy * dy || 1);
  const { spacing } = area;
  const south = y * spacing - floors[n + 1];
  for (let x = part.x, i = indexIn(area, x, y); x < part.x + part.width; x++, i++) {
    const east = x * spacing - floors[n];
    const t = clamp((east * dx + south * dy) * perLength, 0, 1);
    const across = east - t * dx, down = south - t * dy;
    const way = offset + t * rise + stretch[i] * Math.sqrt(across * across + down * down);
    if (way < data[i]) data[i] = way;
  }
}
