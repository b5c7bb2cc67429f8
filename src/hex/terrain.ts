// Each hex's terrain, by a vote among points spread evenly over it.
import { clamp } from "../base/numbers.ts";
import type { Point, Rect } from "../grid/rect.ts";
import { type Cover, type HexTerrain, isWater, TERRAINS } from "./cover.ts";
import { hexNeighbours, type Lattice, sampleAt, samplePitch } from "./lattice.ts";
import type { Stepwise } from "./samples.ts";

/** A cell has one vote, unless it is listed. Even a thick wood has grass between its trees, and a town its gardens. */
const VOTES: Partial<Record<HexTerrain, number>> = { forest: 2.5, marsh: 1.5, farmland: 2, town: 3 };
const WEIGHTS = TERRAINS.map((name) => VOTES[name] ?? 1);

/** A hex votes with at least the tiles this near its centre, so that a single tree is no forest. */
const LEAST_RADIUS = 4;
/** Rings of points round a hex's centre: 19 to 469 points. */
const RINGS = { least: 2, most: 12 };

/**
 * Worlds differ in how high and how steep they are, so relief is judged against their own. An `altitude` is a share of
 * the height of the high ground. A `slope` is the least, in height units a tile, of which 40 is 45°: the ground must also
 * be `steeperThan` a share of the land.
 */
const MOUNTAINS = { altitude: 0.55, bareAltitude: 0.3, slope: 20, steeperThan: 0.65 };
const HILLS = { altitude: 0.2, slope: 14, steeperThan: 0.5 };
/** The share of the land that is below the high ground. */
const BELOW_HIGH_GROUND = 0.97;
/** Every so many cells are enough to find those shares. */
const RELIEF_STRIDE = 7;

/** The least length of a bay's mouth, against that of its shore. */
const BAY_MOUTH = 0.2;

/** What MOUNTAINS and HILLS come to in one world. */
interface Relief {
  highGround: number;
  mountainSlope: number;
  hillSlope: number;
}

/** What some points of the plan have. */
interface Tally {
  /** For each of TERRAINS. */
  counts: Int32Array;
  /** Means over the points that are land. */
  height: number;
  slope: number;
}

/** The world lies on `ground`, in the lattice's sample grid. Beyond it is sea. */
export function* terrainOf(cover: Cover, lattice: Lattice, ground: Rect): Stepwise<HexTerrain[]> {
  const step = { x: (cover.width - 1) / (ground.width - 1), y: (cover.height - 1) / (ground.height - 1) };
  const pitch = samplePitch(lattice);
  // The cells from a hex to its neighbour, were that due east or due south.
  const across = step.x / pitch.x, down = step.y / pitch.y;
  const least = 2 * Math.max(1, LEAST_RADIUS / cover.spacing);
  const own = pointsInHex(lattice, across, down);
  const near = Math.min(across, down) < least && pointsInHex(lattice, Math.max(across, least), Math.max(down, least));
  const relief = reliefOf(cover);

  const terrain: HexTerrain[] = [];
  for (let row = 0; row < lattice.height; row++) {
    for (let column = 0; column < lattice.width; column++) {
      const { x, y } = sampleAt(lattice, column, row);
      const centre = { x: (x - ground.x) * step.x, y: (y - ground.y) * step.y };
      const isBeyond = x < ground.x || y < ground.y || x >= ground.x + ground.width || y >= ground.y + ground.height;
      const within = tally(cover, centre, own);
      const water = isBeyond ? "sea" : waterIn(within);
      terrain.push(water ?? landIn(near ? tally(cover, centre, near) : within, relief));
    }
    yield 1 / lattice.height;
  }
  openBays(terrain, lattice);
  return terrain;
}

/** Rocks and spits shelter water that, at the size of a hex, is plainly a part of the sea. */
function openBays(terrain: HexTerrain[], lattice: Lattice): void {
  const { width } = lattice;
  const unseen = new Set(terrain.keys().filter((i) => terrain[i] === "lake" || terrain[i] === "river"));
  for (const first of unseen) {
    const body = new Set([first]);
    let shore = 0, mouth = 0;
    for (const hex of body) {
      for (const { x, y } of hexNeighbours(lattice, hex % width, Math.floor(hex / width))) {
        const other = y * width + x;
        if (unseen.has(other)) body.add(other);
        else if (terrain[other] === "sea") mouth++;
        else shore++;
      }
    }
    for (const hex of body) {
      unseen.delete(hex);
      if (mouth >= BAY_MOUTH * shore) terrain[hex] = "sea";
    }
  }
}

/** Offsets from a hex's centre, on a triangular lattice that has the hex's own outline. */
function pointsInHex({ orientation }: Lattice, across: number, down: number): Point[] {
  const rings = clamp(Math.ceil(Math.max(across, down) / 2), RINGS.least, RINGS.most);
  const points: Point[] = [];
  for (let q = -rings; q <= rings; q++) {
    for (let r = Math.max(-rings, -rings - q); r <= Math.min(rings, rings - q); r++) {
      const toSide = r / 2 / (rings + 0.5), toCorner = (q + r / 2) / Math.sqrt(3) / (rings + 0.5);
      const [x, y] = orientation === "flat" ? [toCorner, toSide] : [toSide, toCorner];
      points.push({ x: x * across, y: y * down });
    }
  }
  return points;
}

function slopeAt({ width, spacing, heights }: Cover, i: number): number {
  const east = (i + 1) % width > 0 ? heights[i + 1] - heights[i] : 0;
  const south = i + width < heights.length ? heights[i + width] - heights[i] : 0;
  return Math.sqrt(east * east + south * south) / spacing;
}

function tally(cover: Cover, centre: Point, offsets: Point[]): Tally {
  const { width, height, heights, terrain } = cover;
  const counts = new Int32Array(TERRAINS.length);
  let land = 0, heightSum = 0, slopeSum = 0;
  for (const offset of offsets) {
    const x = clamp(Math.round(centre.x + offset.x), 0, width - 1);
    const y = clamp(Math.round(centre.y + offset.y), 0, height - 1);
    const i = y * width + x;
    counts[terrain[i]]++;
    if (isWater(terrain[i])) continue;
    land++;
    heightSum += heights[i];
    slopeSum += slopeAt(cover, i);
  }
  return { counts, height: heightSum / (land || 1), slope: slopeSum / (land || 1) };
}

/** Of the terrains that `stands`, the one with the most votes. */
function winner(counts: Int32Array, stands: (terrain: number) => boolean): HexTerrain | undefined {
  let best = -1, most = 0;
  for (let n = 0; n < counts.length; n++) {
    if (stands(n) && counts[n] * WEIGHTS[n] > most) [best, most] = [n, counts[n] * WEIGHTS[n]];
  }
  return TERRAINS[best];
}

/** The kind of water, if more than half of the points are water. */
function waterIn({ counts }: Tally): HexTerrain | undefined {
  const lead = counts.reduce((lead, count, n) => isWater(n) ? lead + count : lead - count, 0);
  return lead > 0 ? winner(counts, isWater) : undefined;
}

function landIn({ counts, height, slope }: Tally, { highGround, mountainSlope, hillSlope }: Relief): HexTerrain {
  const cover = winner(counts, (n) => !isWater(n)) ?? "grassland";
  const altitude = height / highGround;
  if (cover === "town" || cover === "farmland") return cover;
  // Low rock is a sea cliff or a canyon's wall.
  if (cover === "mountains") return altitude >= MOUNTAINS.bareAltitude ? "mountains" : "hills";
  if (slope >= mountainSlope && altitude >= MOUNTAINS.altitude) return cover === "snow" ? "peaks" : "mountains";
  const isOpen = cover === "grassland" || cover === "steppe";
  return isOpen && slope >= hillSlope && altitude >= HILLS.altitude ? "hills" : cover;
}

function reliefOf(cover: Cover): Relief {
  const land: number[] = [];
  for (let i = 0; i < cover.terrain.length; i += RELIEF_STRIDE) if (!isWater(cover.terrain[i])) land.push(i);
  const heights = Float32Array.from(land, (i) => cover.heights[i]).sort();
  const slopes = Float32Array.from(land, (i) => slopeAt(cover, i)).sort();
  const quantile = (sorted: Float32Array, share: number): number => sorted[Math.floor(share * land.length)] ?? 0;
  return {
    highGround: Math.max(1, quantile(heights, BELOW_HIGH_GROUND)),
    mountainSlope: Math.max(MOUNTAINS.slope, quantile(slopes, MOUNTAINS.steeperThan)),
    hillSlope: Math.max(HILLS.slope, quantile(slopes, HILLS.steeperThan)),
  };
}
