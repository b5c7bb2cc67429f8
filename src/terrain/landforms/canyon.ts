// A canyon: a winding floor at the water's level, between stepped walls with side ravines. There is one water level, so
// its depth comes from an upland that is raised around it wherever the land is too low.
import { clamp, smoothstep } from "../../base/numbers.ts";
import type { Mark } from "../../design/marks.ts";
import { lengthOf } from "../../design/memory.ts";
import { inTiles } from "../../design/outline.ts";
import { distanceField } from "../../grid/distance.ts";
import type { Random } from "../../grid/random.ts";
import { distance, type Point } from "../../grid/rect.ts";
import { evenlySpaced, lineOf, smooth } from "../rivers/line.ts";
import type { Course } from "../rivers/river.ts";
import type { Mass, Phases, Planned, Site } from "./landform.ts";
import {
  type Area,
  boundsAround,
  filled,
  noiseOver,
  type Patch,
  smoothMax,
  type Survey,
  survey,
  valueAt,
} from "./patch.ts";
import { type Bend, type Floors, floorsOf, LEAST_STRETCH, partsNear, ravine, shortenBy, turned } from "./ravines.ts";
import { fallOf, type Wall, wallOf } from "./strata.ts";

export interface Canyon extends Planned {
  kind: "canyon";
  /** Absent if it is all at sea. */
  course?: Course;
  /** Tiles from the middle to the rim, and to the foot of the wall. */
  half: number;
  floor: number;
  wall: Wall;
  /** Its own floor, and its ravines'. */
  floors: Floors;
  /** The same without the ravines, in long stretches. */
  spine: Floors;
  upland: Upland;
}

interface Upland {
  height: number;
  /** Tiles from the spine to where it starts to fall, and to where it ends. */
  level: number;
  reach: number;
  /** In tiles. */
  toSea: Survey;
}

/** A left-out width, as a share of the side. On a larger map than this it grows only as the land's heights do. */
const USUAL = { width: 0.045, side: 2048 };
const LEAST_HALF = 6;
/** In widths: the way from one bend of its floor to the next, how far that swings aside, and the length of a swing. */
const BENDS = { step: 1 / 6, swing: 0.5, wavelength: 2.1 };
const MOST_BENDS = 1500, MOST_COURSE_POINTS = 10000;
/** Over this many bends, its head comes down from the rim to the floor. */
const HEAD_BENDS = 9;
/** A left-out height is at most this share of that of a landform which it crosses, so that a plateau keeps its wall. */
const UNDER_OTHERS = 0.6;
/** At how many of its bends those are looked for. */
const CROSSINGS_SOUGHT = 32;
/** The heights of the floor, and of the bed of the stream that a run with no rivers shows. */
const FLOOR = 12, BED = -30;
/** The upland's mean fall in a tile, at its margin and toward the sea. */
const FALL = { margin: 6.5, shore: 24 };

function resampled(points: readonly Point[], step: number, smoothing: number): Point[] {
  const line = evenlySpaced([lineOf(points.map((point) => ({ ...point, size: 0 })))], step);
  smooth(line, smoothing);
  return Array.from(line.x, (x, k) => ({ x, y: line.y[k] }));
}

/** The unit vector along a line at one of its points. */
function headingAt(line: readonly Point[], k: number): Point {
  const from = line[Math.max(0, k - 2)], to = line[Math.min(line.length - 1, k + 2)];
  const length = distance(from, to);
  return length > 0 ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : { x: 1, y: 0 };
}

/** `size` is the width that its bends are to suit. */
function windingLine(mark: Mark<"canyon">, size: number, { side, random }: Site): Point[] {
  const step = Math.max(BENDS.step * size, lengthOf(mark, side) / MOST_BENDS);
  const line = resampled(mark.points.map((point) => inTiles(point, side)), step, 12);
  const noise = random.noise();
  return line.map(({ x, y }, k) => {
    const phase = k * BENDS.step / BENDS.wavelength;
    const freedom = smoothstep(0, 5, Math.min(k, line.length - 1 - k));
    const swing = freedom * BENDS.swing * size * (noise(phase, 0.4) + 0.25 * noise(2.3 * phase, 7));
    const heading = headingAt(line, k);
    return { x: x - swing * heading.y, y: y + swing * heading.x };
  });
}

/** They join from either side in turn, pointing a little upstream. */
function ravinesOf(line: readonly Bend[], half: number, floor: number, random: Random): Bend[][] {
  const ravines: Bend[][] = [];
  let side = random.sign();
  for (let k = random.whole(3, 6); k < line.length - 2; k += random.whole(4, 8)) {
    const { x, y } = headingAt(line, k);
    const size = random.between(0, 1);
    side = random.odds(0.8) ? -side : side;
    const heading = turned({ x: -side * y, y: side * x }, side * random.between(0, 0.6));
    const mouth = { ...line[k], offset: Math.max(line[k].offset, floor) };
    ravines.push(...ravine(random, mouth, heading, half * (1.9 + 2.6 * size * size), 0.92 * half));
  }
  return ravines;
}

/** `topAt` gives the top of any other landform that will stand on a place. */
export function planCanyon(mark: Mark<"canyon">, site: Site, topAt: (point: Point) => number | undefined): Canyon {
  const { side, room, random } = site;
  const size = Math.max(2 * LEAST_HALF, (mark.width ?? USUAL.width) * side);
  const half = mark.width ? size / 2 : size / 2 * Math.min(1, Math.sqrt(USUAL.side / side));
  const floor = clamp(0.15 * half, 3, 16);
  const points = windingLine(mark, size, site);
  const head = Math.min(HEAD_BENDS, points.length >> 2);
  const line = points.map((point, k) => ({ ...point, offset: k < head ? 0.75 * half * (1 - k / head) : 0 }));

  const stride = Math.ceil(line.length / CROSSINGS_SOUGHT);
  const tops = points.map((point, k) => k % stride === 0 ? topAt(point) : undefined);
  const ceiling = UNDER_OTHERS * Math.min(...tops.map((top) => top ?? Infinity));
  const height = Math.min(room, mark.height ?? Math.min(100 + 30 * half, 0.2 * room, ceiling));
  const level = 1.9 * half, reach = level + height / FALL.margin;
  const bounds = boundsAround(line, Math.max(1.35 * reach + half, 6.2 * half));
  const ground = survey(site, bounds, 96);
  const toSea = distanceField(ground, (cell) => ground.data[cell] < 0).map((cells) => (cells - 1) * ground.cell);
  const lastOnLand = line.findLastIndex(({ x, y }, k) => valueAt(ground, x, y) > 0 || tops[k] !== undefined);
  const wet = lastOnLand < 0 ? [] : line.slice(head, Math.max(head, lastOnLand) + stride + 1);
  const step = Math.max(3, lengthOf(mark, side) / MOST_COURSE_POINTS);
  return {
    kind: "canyon",
    bounds,
    course: wet.length > 1 ? { points: resampled(wet, step, 2), width: 1.4 * floor } : undefined,
    half,
    floor,
    wall: wallOf(random, half - floor, height, 0.7),
    floors: floorsOf([line, ...ravinesOf(line, half, floor, random)]),
    spine: floorsOf([line.filter((_, k) => k % 4 === 0 || k === line.length - 1).map((at) => ({ ...at, offset: 0 }))]),
    upland: { height, level, reach, toSea: { ...ground, data: toSea } },
  };
}

/** `weight` gives that of a node, from a share that falls from 1 to 0 across the upland's margin. */
function uplandOver({ spine, upland }: Canyon, nodes: Area, weight: (share: number) => number): Mass | undefined {
  const { height, level, reach, toSea } = upland;
  if (partsNear(spine, nodes, reach).length === 0) return undefined;
  const { width, spacing } = nodes;
  const weights = filled(nodes, reach);
  const lobes = noiseOver(nodes, 3, reach, 3), heights = noiseOver(nodes, 6, 170, 3);
  for (let i = 0; i < lobes.length; i++) lobes[i] = 1 + 0.22 * clamp(lobes[i], -1, 1);
  shortenBy(spine, { area: nodes, data: weights, most: reach }, lobes);
  for (let i = 0; i < heights.length; i++) {
    const inland = valueAt(toSea, (nodes.x + i % width) * spacing, (nodes.y + Math.floor(i / width)) * spacing);
    heights[i] = -smoothMax(-height * (1 + 0.08 * heights[i]), -FALL.shore * inland, 0.4 * height);
    weights[i] = weight(smoothstep(reach, level, weights[i])) * smoothstep(0, 40, heights[i]);
  }
  return { heights, weights };
}

function carve(canyon: Canyon, patch: Patch): void {
  const { half, floors } = canyon;
  if (partsNear(floors, patch, half).length === 0) return;
  const { nodes } = patch;
  const bays = patch.spread(noiseOver(nodes, 1, 2.6 * half, 2)), stretch = noiseOver(patch, 4, 14 + 0.6 * half, 2);
  // At the most, the foot of the wall is on the river's bank.
  for (let i = 0; i < stretch.length; i++) {
    stretch[i] = clamp(1.1 + 0.22 * (bays[i] - Math.abs(stretch[i])), LEAST_STRETCH, 1.4);
  }
  const ways = filled(patch, half);
  shortenBy(floors, { area: patch, data: ways, most: half }, stretch);
  const first = noiseOver(nodes, 9, 20 + 1.3 * half, 2), second = noiseOver(nodes, 7, 16 + 0.8 * half, 2);
  cutWalls(canyon, patch.heights(), ways, patch.spread(first), patch.spread(second));
}

function cutWalls(
  canyon: Canyon,
  ground: Float32Array,
  ways: Float32Array,
  first: Float32Array,
  second: Float32Array,
): void {
  const { half, floor, wall } = canyon;
  const rim = Math.fround(half);
  for (let i = 0; i < ground.length; i++) {
    if (ways[i] >= rim) continue;
    const bottom = BED + (FLOOR - BED) * smoothstep(0.25 * floor, 0.75 * floor, ways[i]);
    if (ground[i] > bottom) ground[i] += fallOf(wall, rim - ways[i], first[i], second[i]) * (bottom - ground[i]);
  }
}

export const CANYON: Phases<Canyon> = {
  // Water erosion keeps the mean height, so it would make peaks of a full upland.
  bulk: (canyon, nodes) => uplandOver(canyon, nodes, (share) => 0.7 * share),
  form: (canyon, nodes) => uplandOver(canyon, nodes, (share) => share * share * share),
  carve,
};
