// A volcano: a concave cone with radial gullies, an apron that runs on under the sea, and a crater.
import { clamp, smoothstep } from "../../base/numbers.ts";
import type { Mark } from "../../design/marks.ts";
import { inTiles } from "../../design/outline.ts";
import type { Random } from "../../grid/random.ts";
import { distance, type Point } from "../../grid/rect.ts";
import { ONE } from "../../noise/waves.ts";
import type { Phases, Planned, Site } from "./landform.ts";
import { boundsAround, eased, medianAt, noiseOver, type Patch, smoothMax, survey } from "./patch.ts";
import { fallOf, type Wall, wallOf } from "./strata.ts";

/** Values round a circle, by `bearingOf`. Its last value is its first again. */
type Ring = Float32Array;

export interface Volcano extends Planned, Point {
  kind: "volcano";
  radius: number;
  /** The heights of its rim and its foot. */
  top: number;
  foot: number;
  /** The share of its height that is in a steep upper cone. A broad volcano has more, or it would be a mere swell. */
  steepness: number;
  crater: Crater;
  /** How far its foot and its rim are from round, and its rim from level: about ±1. */
  lobes: Ring;
  bays: Ring;
  crest: Ring;
  /** For each of GULLIES. */
  gullies: Ring[];
}

interface Crater {
  radius: number;
  /** The height of its floor, or of its lake's shore. */
  floor: number;
  hasLake: boolean;
  wall: Wall;
}

/** Each set of gullies: how many there are, and how far down the flank they start. */
const GULLIES = [{ count: 13, from: 0 }, { count: 31, from: 0.02 }, { count: 73, from: 0.06 }, {
  count: 170,
  from: 0.1,
}];
/** A gully's depth for each tile between it and the next. */
const GULLY_DEPTH = 10;
const RING_POINTS = 1024;
/** The apron ends this many radii from the middle, and has fallen this far by then. */
const APRON = { reach: 1.7, fall: 620 };
/** What the upper cone should fall in a tile, which is too steep for soil. */
const SUMMIT_SLOPE = 42;
/** Tiles over which the rim is rounded. */
const CREST = 2;
const LAKE_DEPTH = 70;
const LEAST_RADIUS = 8;

/** From 0 to 1 round a circle, without trigonometry. It is not quite even, which a ring allows for. */
function bearingOf(east: number, south: number): number {
  const share = east / (Math.abs(east) + Math.abs(south) || 1);
  return south >= 0 ? (1 - share) / 4 : (3 + share) / 4;
}

/** The unit vector that has a bearing. */
function headingOf(bearing: number): Point {
  const x = Math.abs(4 * bearing - 2) - 1;
  const y = (bearing <= 0.5 ? 1 : -1) * (1 - Math.abs(x));
  const length = distance({ x, y }, { x: 0, y: 0 });
  return { x: x / length, y: y / length };
}

/** `octaves` are the radii of circles in the noise, each of which counts half as much as the one before. */
function ringMaker(random: Random): (...octaves: number[]) => Ring {
  const noise = random.noise();
  const headings = Array.from({ length: RING_POINTS + 1 }, (_, k) => headingOf(k / RING_POINTS));
  return (...octaves) => {
    const shift = random.between(0, 200);
    const valueOf = ({ x, y }: Point): number =>
      octaves.reduce((sum, radius, k) => sum + noise(shift + radius * x, radius * y) / (1 << k), 0);
    return Float32Array.from(headings, valueOf);
  };
}

/** From 0 on the ribs to at most 1 in the gullies, which are of uneven width and depth. */
function gullyRing(random: Random, count: number): Ring {
  const ring = new Float32Array(RING_POINTS + 1);
  const ribs = Array.from({ length: count }, (_, k) => (k + random.between(0, 0.75)) * RING_POINTS / count);
  for (const [k, from] of ribs.entries()) {
    const to = ribs[k + 1] ?? ribs[0] + RING_POINTS;
    const depth = random.between(0.5, 1) * Math.min(1, (to - from) * count / RING_POINTS);
    for (let point = Math.ceil(from); point < to; point++) {
      const inward = 1 - Math.abs(2 * (point - from) / (to - from) - 1);
      ring[point % RING_POINTS] = depth * inward * (0.6 + 0.4 * inward);
    }
  }
  ring[RING_POINTS] = ring[0];
  return ring;
}

function around(ring: Ring, bearing: number): number {
  const place = bearing * RING_POINTS;
  const k = Math.min(RING_POINTS - 1, place | 0);
  return ring[k] + (place - k) * (ring[k + 1] - ring[k]);
}

function craterOf(hasLake: boolean, cone: number, top: number, foot: number, random: Random): Crater {
  // A lake is at the level of the sea, so its crater is as deep as the volcano is high, and needs room.
  const radius = hasLake ? clamp(top / 38, 0.2 * cone, 0.45 * cone) : Math.max(3, 0.115 * cone);
  const depth = hasLake ? top : Math.min(0.28 * (top - foot), 30 * radius);
  const wall = wallOf(random, (hasLake ? 0.46 : 0.6) * radius, depth, hasLake ? 0.4 : 0.25);
  return { radius, floor: top - depth, hasLake, wall };
}

export function planVolcano(mark: Mark<"volcano">, site: Site): Volcano {
  const { side, room, random } = site;
  const middle = inTiles(mark.points[0], side);
  const radius = Math.max(LEAST_RADIUS, (mark.width ?? 0.2) * side / 2);
  const hasLake = mark.crater === "lake";
  const circle = Array.from({ length: 24 }, (_, k) => headingOf(k / 24))
    .map(({ x, y }) => ({ x: middle.x + radius * x, y: middle.y + radius * y }));
  const base = Math.max(0, medianAt(survey(site, boundsAround([middle], radius), 24), circle));
  const usual = Math.min(14 * radius, 0.5 * room) * (hasLake ? 0.75 : 1);
  const top = Math.min(room, mark.height ?? base + usual);
  const foot = Math.min(base, top / 2);
  const crater = craterOf(hasLake, radius, top, foot, random);
  const meanSlope = (top - foot) / (radius - crater.radius);
  const ringOf = ringMaker(random);
  return {
    kind: "volcano",
    ...middle,
    bounds: boundsAround([middle], APRON.reach * radius),
    radius,
    top,
    foot,
    steepness: clamp((SUMMIT_SLOPE / meanSlope - 1.8) / 4.2, 0, 0.55),
    crater,
    lobes: ringOf(0.55, 1.3, 2.9),
    bays: ringOf(0.5, 1.4, 3.3),
    crest: ringOf(0.6, 1.7, 4),
    gullies: GULLIES.map(({ count }) => gullyRing(random, count)),
  };
}

/** Changes one height. `down` runs from 0 on the rim to 1 at the foot, `way` is from the middle, and `rough` is noise. */
type Shaper = (volcano: Volcano, height: number, down: number, way: number, bearing: number, rough: number) => number;

function rimAt({ crater, bays }: Volcano, bearing: number): number {
  return crater.radius * (1 + 0.1 * around(bays, bearing));
}

function shape(volcano: Volcano, patch: Patch, shaper: Shaper): void {
  const { radius, lobes } = volcano;
  const { data, width, spacing } = patch;
  const bends = noiseOver(patch, 5, 0.35 * radius, 3), roughs = noiseOver(patch, 10, 0.35 * radius, 5);
  const reach = APRON.reach * radius;
  for (let i = 0; i < data.length; i++) {
    const east = (patch.x + i % width) * spacing - volcano.x;
    const south = (patch.y + Math.floor(i / width)) * spacing - volcano.y;
    const way = Math.sqrt(east * east + south * south);
    if (way >= reach) continue;
    // Turning each place a little about the middle makes the gullies wind.
    const turn = 0.022 * radius / (way + 0.2 * radius) * bends[i] / ONE;
    const bearing = bearingOf(east - turn * south, south + turn * east);
    const rim = rimAt(volcano, bearing);
    const down = (way > rim ? eased(way - rim, CREST) : way - rim) /
      (radius * (1 + 0.12 * around(lobes, bearing)) - rim);
    const shaped = shaper(volcano, data[i], down, way, bearing, roughs[i] / ONE);
    data[i] += (shaped - data[i]) * smoothstep(reach, 0.85 * reach, way);
  }
}

/** The height of the cone alone, with its crater filled. */
function coneAt({ top, foot, steepness, crest }: Volcano, down: number, bearing: number, rough: number): number {
  const rise = top - foot;
  const up = 1 - Math.max(0, down + 0.09 * rough * smoothstep(0.1, 1, down));
  if (up < 0) return foot + up * (0.2 * rise - 2.5 * APRON.fall * up);
  const cubed = up * up * up;
  const share = steepness * cubed * cubed + (1 - steepness) * up * (0.2 + 0.8 * up);
  return foot + rise * share + Math.min(100, 0.07 * rise) * around(crest, bearing) * cubed * cubed;
}

const bulk: Shaper = (volcano, height, down, _, bearing, rough) =>
  smoothMax(height, coneAt(volcano, down, bearing, rough), 60);

/** The lower flanks stay as the water left them. */
const form: Shaper = (volcano, height, down, _, bearing, rough) => {
  if (down >= 0.85) return height;
  const cone = coneAt(volcano, down, bearing, rough);
  return height + (cone - height) * (cone > height ? smoothstep(0.85, 0.3, down) : smoothstep(0.6, 0.1, down));
};

function gullyDepth({ gullies, top, foot }: Volcano, down: number, way: number, bearing: number): number {
  let depth = 0;
  for (let k = 0; k < GULLIES.length; k++) {
    const { count, from } = GULLIES[k];
    const apart = 2 * Math.PI * way / count;
    const deepest = Math.min(GULLY_DEPTH * apart, 0.22 * (top - foot) / (k + 1)) * smoothstep(3.5, 8, apart);
    depth += deepest * around(gullies[k], bearing) * smoothstep(from - 0.02, from + 0.16, down);
  }
  return depth;
}

const carve: Shaper = (volcano, height, down, way, bearing, rough) => {
  if (down >= 1.05 || height <= 0) return height;
  const depth = gullyDepth(volcano, Math.max(0, down), way, bearing) * (1 + 0.4 * rough) * smoothstep(1.05, 0.5, down);
  const gullied = height - depth * height / (height + depth);
  if (down > 0) return gullied;
  const { floor, wall, hasLake } = volcano.crater;
  const ribs = around(volcano.gullies[0], bearing);
  const rim = rimAt(volcano, bearing);
  const out = (rim - way) * volcano.crater.radius / rim * (1 + 0.1 * rough + 0.15 * (ribs - 0.3));
  const sunk = hasLake ? LAKE_DEPTH * smoothstep(0.95, 1.4, out / wall.width) : 0;
  return gullied + (floor - gullied) * fallOf(wall, out, around(volcano.lobes, bearing), rough) - sunk;
};

export const VOLCANO: Phases<Volcano> = {
  bulk: (volcano, patch) => shape(volcano, patch, bulk),
  form: (volcano, patch) => shape(volcano, patch, form),
  carve: (volcano, patch) => shape(volcano, patch, carve),
};

/** The lava on a dry crater's floor. */
export function lavaOf({ x, y, crater: { radius, wall } }: Volcano, side: number): Mark<"ground"> {
  return { kind: "ground", type: "lava", points: [[x / side, y / side]], width: 1.7 * (radius - wall.width) / side };
}
