// Chooses the kingdoms' spawn points. Every drawback of a site is a cost, counted in tiles of walking.
import { clamp } from "../../base/numbers.ts";
import { KINGDOM_NAMES, type KingdomName } from "../../design/names.ts";
import { withArena } from "../../grid/arena.ts";
import { distanceField } from "../../grid/distance.ts";
import { read } from "../../grid/layer.ts";
import { distance, grow, overlap, type Point, type Rect, square, whole } from "../../grid/rect.ts";
import { heightOf } from "../../wurm/mesh.ts";
import type { Layers } from "./band.ts";
import { straightUnevenness } from "./fairness.ts";
import { bitOf, type Material, materialsAt, RESOURCES } from "./materials.ts";
import { cellOf, type Footing, isForest, type Overview, sumOver } from "./overview.ts";
import { FLAT_SLOPE } from "./sites.ts";
import { nearestLand } from "./shares.ts";
import type { CartReach, Resource, Spawn, SpawnPoint } from "./types.ts";

/** Each kingdom's part of the names of its columns in the server's database. */
const COLUMNS: Record<KingdomName, string> = {
  "Jenn-Kellon": "JENN",
  "Mol Rehan": "MOL",
  "Horde of the Summoned": "LIB",
};

export function spawnColumns(kingdom: KingdomName): string[] {
  return ["X", "Y"].map((axis) => `SPAWNPOINT${COLUMNS[kingdom]}${axis}`);
}

/** Tiles around a site in which its town is built, and in which its people go on to settle. */
const REACH = { town: 16, country: 96 };
/** A kingdom needs this many tiles of land, and this share of its town's ground to be flat. */
export const LEAST = { land: 4096, room: 0.1 };

/** How often a player makes each trip, compared with the others. One lone tree is not timber, so woods count too. */
const TRIPS: Record<Resource | "woods", number> = { water: 2, trees: 1, woods: 1, clay: 1, tar: 0.5, rock: 1, iron: 1 };
/** Farther than this is all the same, so that one far-off tar pit does not outweigh everything else. */
const LONGEST_TRIP = 400;

/** What each drawback costs at its worst. */
const COSTS = { slope: 100, steepTown: 200, steepCountry: 400, smallLand: 300, crowding: 600 };
/** The same under the rule "fair spawns": for a site that no cart can leave, and for a kingdom with no land. */
const FAIR_COSTS = { boxedIn: 1500, uneven: 2000 };
/** A site is not boxed in at all if a cart reaches this share of its land mass. */
const OPEN_SHARE = 0.5;
/** For each unit of height, since the flattest ground is often a hilltop, from which the water is a climb away. */
const CLIMB_COST = 0.25;

/** Only the best site in each of 16 × 16 districts is tried with the others. */
const DISTRICTS = 16;

type SpawnSite = Overview["sites"][number];

export interface Candidate {
  site: SpawnSite;
  cost: number;
}

/** The cost of the trips from each cell. */
function tripCosts({ cells, side, across }: Overview): Float32Array {
  const costs = new Float32Array(across * across);
  const add = (trips: number, has: (cell: number) => boolean): void => {
    const cellsAway = distanceField(square(across), has);
    for (let i = 0; i < costs.length; i++) costs[i] += trips * Math.min(side * cellsAway[i], LONGEST_TRIP);
  };
  for (const resource of RESOURCES) {
    const bit = bitOf(resource);
    add(TRIPS[resource], (cell) => (cells.materials[cell] & bit) !== 0);
  }
  add(TRIPS.woods, (cell) => isForest(cells.trees[cell], side));
  return costs;
}

/** The share of flat tiles in a cell and those within `reach` tiles of it. */
function roomAround(overview: Overview, { x, y }: Point, reach: number): number {
  const { side, across, cells } = overview;
  const around = grow({ x, y, width: 1, height: 1 }, Math.ceil(reach / side));
  const flatTiles = sumOver(overview, cells.flatTiles, overlap(around, whole(square(across))));
  return flatTiles / (around.width * side * around.height * side);
}

export function isGoodSite(overview: Overview, site: SpawnSite): boolean {
  const land = site.landMass < 0 ? 0 : overview.landMasses[site.landMass].tiles;
  return land >= LEAST.land && roomAround(overview, cellOf(overview, site), REACH.town) >= LEAST.room;
}

/** The good sites among those that are `wanted`, each with the cost of its own drawbacks. */
export function goodSites(overview: Overview, isWanted: (site: SpawnSite) => boolean = () => true): Candidate[] {
  const { landMasses, across } = overview;
  const trips = tripCosts(overview);
  return overview.sites.filter((site) => isWanted(site) && isGoodSite(overview, site)).map((site) => {
    const land = landMasses[site.landMass].tiles;
    const cell = cellOf(overview, site);
    const cost = trips[cell.y * across + cell.x] +
      CLIMB_COST * site.height +
      COSTS.slope * site.slope / FLAT_SLOPE +
      COSTS.steepTown * (1 - roomAround(overview, cell, REACH.town)) +
      COSTS.steepCountry * (1 - roomAround(overview, cell, REACH.country)) +
      COSTS.smallLand * Math.max(0, 1 - 4 * land / landMasses[0].tiles);
    return { site, cost };
  });
}

function boxedIn({ landMasses }: Overview, { landMass, region }: SpawnSite): number {
  return FAIR_COSTS.boxedIn * Math.max(0, 1 - (region?.land ?? 0) / (OPEN_SHARE * landMasses[landMass].tiles));
}

/** The best good site of each district that has one, the cheapest first. */
function shortlist(overview: Overview, taken: readonly Point[], isFair: boolean): Candidate[] {
  const { size } = overview;
  const best = new Map<number, Candidate>();
  for (const { site, cost: own } of goodSites(overview)) {
    const cost = own +
      taken.reduce((sum, other) => sum + crowding(overview, site, other), isFair ? boxedIn(overview, site) : 0);
    const district = Math.floor(DISTRICTS * site.y / size) * DISTRICTS + Math.floor(DISTRICTS * site.x / size);
    if (cost < (best.get(district)?.cost ?? Infinity)) best.set(district, { site, cost });
  }
  return [...best.values()].sort((a, b) => a.cost - b.cost);
}

/** What it costs two kingdoms to share the land from these sites: nothing at an ample distance. */
function crowding({ size, whole }: Overview, a: Point, b: Point): number {
  const apart = distance(a, b);
  const least = Math.min(size / 8, 256);
  const ample = 0.75 * Math.sqrt(whole.tiles - whole.water);
  return apart < least ? Infinity : COSTS.crowding * Math.max(0, 1 - apart / ample);
}

/** What a whole group costs beyond its sites and their pairs. It need not be exact once it is over `limit`. */
type GroupCost = (group: readonly Point[], limit: number) => number;

function unevenShares(overview: Overview, taken: readonly Point[]): GroupCost {
  const unevenness = straightUnevenness(overview);
  return (group, limit) => {
    const all = [...taken, ...group];
    return all.length > 1 ? FAIR_COSTS.uneven * unevenness(all, limit / FAIR_COSTS.uneven) : 0;
  };
}

/** The `count` sites that cost the least together, or nothing if no such number of them are far enough apart. */
function cheapestGroup(
  overview: Overview,
  candidates: Candidate[],
  count: number,
  costOfGroup?: GroupCost,
): SpawnSite[] | undefined {
  let best: SpawnSite[] | undefined;
  let bestCost = Infinity;
  function extend(group: SpawnSite[], cost: number, from: number): void {
    if (group.length === count) {
      const total = cost + (costOfGroup?.(group, bestCost - cost) ?? 0);
      if (total < bestCost) [best, bestCost] = [group, total];
      return;
    }
    // The candidates only get dearer, so once one cannot beat the best, no later one can.
    for (let i = from; i < candidates.length && cost + (count - group.length) * candidates[i].cost < bestCost; i++) {
      const { site } = candidates[i];
      const total = group.reduce((sum, other) => sum + crowding(overview, site, other), cost + candidates[i].cost);
      if (total < bestCost) extend([...group, site], total, i + 1);
    }
  }
  extend([], 0, 0);
  return best;
}

/** Up to `most` good sites, away from each other and from those `taken`. The best is first. `isFair` is the rule "fair spawns". */
export function chooseSites(
  overview: Overview,
  most: number,
  isFair: boolean,
  taken: readonly Point[] = [],
): SpawnSite[] {
  const candidates = shortlist(overview, taken, isFair);
  const costOfGroup = isFair ? unevenShares(overview, taken) : undefined;
  let sites: SpawnSite[] | undefined;
  // This ends at 0 at the latest, since a group of none is always to be had.
  for (let count = most; !sites; count--) sites = cheapestGroup(overview, candidates, count, costOfGroup);
  return sites;
}

/** Tiles in a straight line, or Infinity if the map has none. The overview says which few cells have to be read. */
function distanceTo(material: Material, from: Point, overview: Overview, meshes: Layers): number {
  const { side, across, cells } = overview;
  const bit = bitOf(material);
  let best = Infinity;
  for (let ring = 0; ring < across && (ring - 1) * side < best; ring++) {
    for (const { x, y } of ringAround(cellOf(overview, from), ring)) {
      if (Math.min(x, y) < 0 || Math.max(x, y) >= across || !(cells.materials[y * across + x] & bit)) continue;
      const cell = { x: x * side, y: y * side, ...square(side) };
      if (gap(from, cell) < best) best = Math.min(best, withArena(() => distanceWithin(cell, bit, from, meshes)));
    }
  }
  return best;
}

/** The outline of the square that reaches `ring` from its middle. */
function* ringAround({ x, y }: Point, ring: number): Generator<Point> {
  for (let dy = -ring; dy <= ring; dy++) {
    for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) yield { x: x + dx, y: y + dy };
  }
}

function gap(from: Point, { x, y, width, height }: Rect): number {
  return distance(from, { x: clamp(from.x, x, x + width - 1), y: clamp(from.y, y, y + height - 1) });
}

function distanceWithin(cell: Rect, bit: number, from: Point, meshes: Layers): number {
  const [top, rock, cave] = [meshes.top, meshes.rock, meshes.cave].map((layer) => read(layer, cell).data);
  let best = Infinity;
  for (let i = 0; i < top.length; i++) {
    if (!(materialsAt(top[i], rock[i], cave[i]) & bit)) continue;
    best = Math.min(best, distance(from, { x: cell.x + i % cell.width, y: cell.y + Math.floor(i / cell.width) }));
  }
  return best;
}

type FootedSpawn = Spawn & Footing;

function cartReach({ kingdom, region }: FootedSpawn, all: readonly FootedSpawn[]): CartReach {
  if (!region) return { land: 0, resources: [], joins: [] };
  const joined = all.filter((other) => other.region === region && other.kingdom !== kingdom);
  return {
    land: region.land,
    resources: RESOURCES.filter((resource) => region.materials & bitOf(resource)),
    joins: [...new Set(joined.map((other) => other.kingdom))],
  };
}

export function describeSpawns(spawns: readonly FootedSpawn[], overview: Overview, meshes: Layers): SpawnPoint[] {
  const shares = nearestLand(spawns, overview, meshes.top);
  return spawns.map((spawn, i) => {
    const { kingdom, x, y, landMass } = spawn;
    const height = heightOf(read(meshes.top, { x, y, ...square(1) }).data[0]);
    const ways = RESOURCES.map((resource) => {
      const tiles = distanceTo(resource, { x, y }, overview, meshes);
      return [resource, tiles === Infinity ? null : Math.round(tiles)];
    });
    const distances = Object.fromEntries(ways);
    return { kingdom, x, y, height, landMass, distances, nearestLand: shares[i], byCart: cartReach(spawn, spawns) };
  });
}

export const SPAWN_COLUMNS = KINGDOM_NAMES.flatMap(spawnColumns);

/** The values of SPAWN_COLUMNS. A server may use any kingdom's point, so a kingdom with none shares the first. */
export function spawnValues(points: readonly Spawn[]): number[] {
  return KINGDOM_NAMES.flatMap((kingdom) => {
    const { x, y } = points.find((point) => point.kingdom === kingdom) ?? points[0];
    return [x, y];
  });
}

/**
 * POLLTILE is an index into the old map, and stops the server if the new one is smaller. The rows of linked servers are
 * left alone.
 */
export function spawnSql(points: readonly SpawnPoint[]): string | null {
  if (points.length === 0) return null;
  const values = spawnValues(points).map((value, i) => `${SPAWN_COLUMNS[i]} = ${value}`);
  return `UPDATE SERVERS SET ${values.join(", ")}, POLLTILE = 0 WHERE LOCAL = 1;`;
}
