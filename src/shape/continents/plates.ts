// The plates that land clusters on. Their borders, like the map's, stay sea, so continents face each other across
// straits as if they had once been joined.
import type { Random } from "../../grid/random.ts";
import { distance, type Point } from "../../grid/rect.ts";
import { LAND_SIDE } from "./stamps.ts";

export interface Plates {
  centres: Point[];
  /** About how far a plate reaches from its centre, as a share of the map's side. */
  radius: number;
  /** For each cell of the land mask: 1 if it may be land. */
  room: Uint8Array;
}

const STRAIT = 0.06;

/** `border` is the share of the map's side that must stay sea along each edge. */
export function makePlates(random: Random, count: number, border: number): Plates {
  const reach = 0.5 - border;
  const radius = reach / Math.sqrt(count);
  const spread = reach - 0.85 * radius;
  const coordinate = (): number => 0.5 + random.between(-spread, spread);
  const centres: Point[] = [];
  // Each centre is the best of a few tries at being far from the others: evenly spread, but not in a pattern.
  while (centres.length < count) {
    const tries = Array.from({ length: 12 }, () => ({ x: coordinate(), y: coordinate() }));
    const clearance = (point: Point): number => Math.min(1, ...centres.map((centre) => distance(point, centre)));
    centres.push(tries.reduce((best, point) => clearance(point) > clearance(best) ? point : best));
  }

  const noise = random.noise();
  const frequency = 0.9 / radius;
  const bend = (x: number, y: number): number =>
    noise(x * frequency, y * frequency) + 0.4 * noise(2.7 * y * frequency, 2.7 * x * frequency);
  const room = new Uint8Array(LAND_SIDE * LAND_SIDE).map((_, i) => {
    const x = i % LAND_SIDE / (LAND_SIDE - 1);
    const y = Math.floor(i / LAND_SIDE) / (LAND_SIDE - 1);
    const east = bend(x + 7, y);
    const south = bend(x, y + 7);
    const bent = { x: x + 0.22 * radius * east, y: y + 0.22 * radius * south };
    let nearest = Infinity, second = Infinity;
    for (const centre of centres) {
      const way = distance(bent, centre);
      second = Math.min(second, Math.max(nearest, way));
      nearest = Math.min(nearest, way);
    }
    // A square with round corners and a wavy edge, so that no coast runs straight along the border.
    const dx = (x - 0.5) * (x - 0.5), dy = (y - 0.5) * (y - 0.5);
    const out = Math.sqrt(Math.sqrt(dx * dx + dy * dy));
    const inside = out < reach * (0.93 + 0.08 * noise(5 * x + 20, 5 * y) + 0.04 * noise(12 * y, 12 * x));
    return inside && second - nearest > STRAIT * (0.45 + 3.6 * radius) ? 1 : 0;
  });
  return { centres, radius, room };
}
