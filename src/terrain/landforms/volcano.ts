// A volcano: a concave cone with radial gullies, an apron that runs on under the sea, and a crater.
import { clamp, smoothstep } from "../../base/numbers.ts";
import type { Mark, Titled } from "../../design/marks.ts";
import { inTiles } from "../../design/outline.ts";
import { indexIn } from "../../grid/grid.ts";
import type { Random } from "../../grid/random.ts";
import { rangeOf } from "../../grid/range.ts";
import { distance, type Point } from "../../grid/rect.ts";
import type { Drawn, Mass, Phases, Planned, Site } from "./landform.ts";
import { type Area, boundsAround, eased, filled, medianAt, noiseOver, type Patch, survey } from "./patch.ts";
import { fallOf, type Wall, wallOf } from "./strata.ts";

/** Values round a circle, by `bearingOf`. Its last value is its first again. */
type Ring = Float32Array;

export interface Volcano extends Planned, Point {
  kind: "volcano";
  drawn: Drawn;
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
  /** From the broadest set to the finest. */
  gullies: Gullies[];
}

interface Gullies {
  ring: Ring;
  /** The angle from one to the next. */
  apart: number;
  /** How far down the flank they start, and the most that they are deep. */
  from: number;
  deepest: number;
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
const USUAL_WIDTH = 0.2;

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
  const radius = hasLake ? clamp(top / 38, 0.2 * cone, 0.45 * cone) : clamp(0.115 * cone, 3, 1.2 * Math.sqrt(cone));
  const depth = hasLake ? top : Math.min(0.35 * (top - foot), 30 * radius);
  const wall = wallOf(random, (hasLake ? 0.46 : 0.6) * radius, depth, hasLake ? 0.4 : 0.25);
  return { radius, floor: top - depth, hasLake, wall };
}

export function planVolcano(mark: Mark<"volcano">, site: Site): Volcano {
  const { side, room, random } = site;
  const middle = inTiles(mark.points[0], side);
  const radius = Math.max(LEAST_RADIUS, (mark.width ?? USUAL_WIDTH) * side / 2);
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
    drawn: { points: mark.points, width: 2 * radius / side },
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
    gullies: GULLIES.map(({ count, from }, k) => ({
      ring: gullyRing(random, count),
      apart: 2 * Math.PI / count,
      from,
      deepest: 0.22 * (top - foot) / (k + 1),
    })),
  };
}

/** Where the samples of an area are on a volcano. */
interface Places {
  /** Tiles from the middle, and which way. */
  ways: Float32Array;
  bearings: Float32Array;
  /** From 0 on the rim to 1 at the foot. In the crater it is negative. */
  downs: Float32Array;
}

function rimAt({ crater, bays }: Volcano, bearing: number): number {
  return crater.radius * (1 + 0.1 * around(bays, bearing));
}

/** `bends` is noise that turns each place a little about the middle, which makes the gullies wind. */
function placesIn(volcano: Volcano, area: Area, bends: Float32Array): Places {
  const places = { ways: filled(area, 0), bearings: filled(area, 0), downs: filled(area, 0) };
  for (let y = area.y; y < area.y + area.height; y++) placeRow(volcano, area, y, bends, places);
  return places;
}

function placeRow(
  volcano: Volcano,
  area: Area,
  y: number,
  bends: Float32Array,
  { ways, bearings, downs }: Places,
): void {
  const { radius, lobes } = volcano;
  const south = y * area.spacing - volcano.y;
  for (let x = area.x, i = indexIn(area, x, y); x < area.x + area.width; x++, i++) {
    const east = x * area.spacing - volcano.x;
    const way = ways[i] = Math.sqrt(east * east + south * south);
    const turn = 0.022 * radius / (way + 0.2 * radius) * bends[i];
    const bearing = bearings[i] = bearingOf(east - turn * south, south + turn * east);
    const rim = rimAt(volcano, bearing);
    downs[i] = (way > rim ? eased(way - rim, CREST) : way - rim) / (radius * (1 + 0.12 * around(lobes, bearing)) - rim);
  }
}

function noisesOver({ radius }: Volcano, nodes: Area): Record<"bends" | "roughs", Float32Array> {
  return { bends: noiseOver(nodes, 5, 0.35 * radius, 3), roughs: noiseOver(nodes, 10, 0.35 * radius, 4) };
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

function coneOver(volcano: Volcano, nodes: Area, weight: (down: number) => number): Mass {
  const { bends, roughs } = noisesOver(volcano, nodes);
  const { ways, bearings, downs } = placesIn(volcano, nodes, bends);
  const reach = APRON.reach * volcano.radius;
  const heights = filled(nodes, 0), weights = filled(nodes, 0);
  for (let i = 0; i < ways.length; i++) {
    heights[i] = coneAt(volcano, downs[i], bearings[i], roughs[i]);
    weights[i] = weight(downs[i]) * smoothstep(reach, 0.85 * reach, ways[i]);
  }
  return { heights, weights };
}

function gullyDepth({ gullies }: Volcano, down: number, way: number, bearing: number): number {
  let depth = 0;
  for (let k = 0; k < gullies.length; k++) {
    const { ring, apart, from, deepest } = gullies[k];
    const width = apart * way;
    // A narrower one would only scratch the ground.
    if (width <= 3.5) break;
    const share = smoothstep(3.5, 8, width) * smoothstep(from - 0.02, from + 0.16, down);
    depth += share * Math.min(GULLY_DEPTH * width, deepest) * around(ring, bearing);
  }
  return depth;
}

/** The height in the crater, under a rim of some height. */
function craterAt(volcano: Volcano, height: number, way: number, bearing: number, rough: number): number {
  const { radius, floor, wall, hasLake } = volcano.crater;
  const ribs = around(volcano.gullies[0].ring, bearing);
  const out = radius * (1 - way / rimAt(volcano, bearing)) * (1 + 0.1 * rough + 0.15 * (ribs - 0.3));
  const sunk = hasLake ? LAKE_DEPTH * smoothstep(0.95, 1.4, out / wall.width) : 0;
  return height + (floor - height) * fallOf(wall, out, around(volcano.lobes, bearing), rough) - sunk;
}

function carveCone(
  volcano: Volcano,
  ground: Float32Array,
  { ways, bearings, downs }: Places,
  roughs: Float32Array,
): void {
  for (let i = 0; i < ground.length; i++) {
    const down = downs[i], bearing = bearings[i];
    if (down >= 1) continue;
    let height = ground[i];
    if (down < 0.5) height += (coneAt(volcano, down, bearing, roughs[i]) - height) * smoothstep(0.5, 0.1, down);
    if (height <= 0) continue;
    const depth = gullyDepth(volcano, Math.max(0, down), ways[i], bearing) * (1 + 0.4 * roughs[i]) *
      smoothstep(1, 0.5, down);
    // So that no gully is cut below the water.
    height -= depth * height / (height + depth);
    ground[i] = down > 0 ? height : craterAt(volcano, height, ways[i], bearing, roughs[i]);
  }
}

function carve(volcano: Volcano, patch: Patch): void {
  const { bends, roughs } = noisesOver(volcano, patch.nodes);
  const flank = volcano.radius - volcano.crater.radius;
  if (rangeOf(placesIn(volcano, patch.nodes, bends).downs).lowest > 1 + 4 * patch.nodes.spacing / flank) return;
  carveCone(volcano, patch.heights(), placesIn(volcano, patch, patch.spread(bends)), patch.spread(roughs));
}

export const VOLCANO: Phases<Volcano> = {
  bulk: (volcano, nodes) => coneOver(volcano, nodes, () => 1),
  // The lower flanks stay as the water left them.
  form: (volcano, nodes) => coneOver(volcano, nodes, (down) => smoothstep(0.85, 0.3, down)),
  carve,
};

/** The lava on a dry crater's floor. */
export function lavaOf({ drawn: { points }, crater: { radius, wall } }: Volcano, side: number): Titled<"ground"> {
  const width = 1.7 * (radius - wall.width) / side;
  return { kind: "ground", type: "lava", points, width, title: "a volcano's lava", isBuiltIn: true };
}
